import {wholeNumber} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {commentaryOf, placeInWords, worthsOf} from '../match/commentary.js';
import {factsOf, gradeInWords, outlookInWords} from '../match/grades.js';
import {caption, replay, type Match} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';
import type {Review} from '../match/review.js';
import {retryFrom} from '../match/sequel.js';
import {pathOf} from '../match/tree.js';
import {Quit, quitWords, type Dialogue} from './dialogue.js';
import {advise} from './questions.js';
import {Voice} from './voice.js';

/** The time for the moves of one position. What is printed can't be improved later. */
const lookMs = 1000;
const mostListed = 12;
const insightRoom = {columns: 74, rows: 7, charts: false};

/** Says a review's moves, each with its grade, and a summary. */
export function sayReview(review: Review, dialogue: Dialogue): void {
	const {match, steps} = review;
	const {game} = match;
	const players = playersOf(match, 'Human');
	const voice = new Voice(dialogue, game, players);
	const grades = review.grades();
	const moves = grades.map((grade, index) => {
		const step = steps[index]!;
		const entry = game.wording.entry(step).replace(/ +/, ' ');
		const words = grade ? `: ${[gradeInWords(grade), grade.reason].filter(Boolean).join(' ')}` : '';
		return `${index + 1}. ${players[step.seat].name} ${entry}${words}`;
	});
	const facts = factsOf(match, steps, grades);
	voice.say(steps[0]!.before, [
		`${game.title} · ${caption(game, match.deal.choices)}`,
		...voice.board(steps[0]!.before),
		outlookInWords(match, review.snapshot().root, players),
		...moves,
		...verdictOf(match, lastView(match, replay(match)), players),
		...(facts.length > 0 ? [`${facts.join('. ')}.`] : []),
	]);
}

/** The position on show, what its moves come to, and what the coach says. */
function describe(review: Review, voice: Voice): string[] {
	const {match, at} = review;
	const {game} = match;
	const {node, detour} = review.snapshot();
	const players = playersOf(match, 'Human');
	const [best] = node.evaluations;
	const played = detour ? undefined : node.evaluations.find(({move}) => move === match.moves[at]);
	const worths = [...worthsOf(game, node)]
		.slice(0, mostListed)
		.map(([move, worth]) => `${game.wording.move(move)} ${worth}`);
	const choices =
		best &&
		(game.insight?.(node.view, best, played, insightRoom) ?? [`The mover ends with: ${worths.join(', ')}.`]);
	return [
		`${placeInWords(review, players).join(': ')}.`,
		...voice.board(node.view),
		...(choices ?? []),
		...commentaryOf(review, players),
	];
}

/** Steps into a line, and returns the whole of it in words. */
function followed(review: Review, follow: () => void): string[] {
	follow();
	let {node} = review.snapshot();
	const first = node.steps.length - 1;
	while (node.children[0]) node = node.children[0];
	return [
		`The line: ${pathOf(node)
			.slice(first)
			.map(move => review.match.game.wording.move(move))
			.join(', ')}.`,
	];
}

/** Carries out a line that goes somewhere, and returns what to say before the new position. */
function obey(line: string, review: Review): string[] {
	const {steps, at} = review;
	const [, number] = /^go\s*(.*)$/i.exec(line) ?? [];
	const commands = new Map<string, () => string[] | void>([
		['next', () => review.forward()],
		['back', () => review.back()],
		['undo', () => review.back()],
		['game', () => review.show(at)],
		['worst', () => review.showMistake()],
		['why', () => followed(review, () => review.followRefutation())],
		['best', () => followed(review, () => review.followBest())],
	]);
	const command = commands.get(line.toLowerCase() || 'next');
	if (command) return command() ?? [];
	if (number === undefined) review.play(line);
	else
		review.show((wholeNumber(number, 1, steps.length) ?? advise(`The game has ${steps.length} moves.`)) - 1);
	return [];
}

/** Lets the player walk through a match or a position. Resolves to a match to retry, or to nothing once they are done. */
export async function analyse(review: Review, dialogue: Dialogue): Promise<Match | undefined> {
	const {match, steps} = review;
	const {game} = match;
	const voice = new Voice(dialogue, game, playersOf(match, 'Human'));
	const inGame = steps.length > 0 ? 'go 5, worst, why, game, ' : '';
	const help = `Type a move for either side, or: next (or Enter), back, best, ${inGame}retry, ${voice.questions}, done.`;
	dialogue.say(help);
	for (let described; ;) {
		const {view} = review.snapshot().node;
		await review.look(lookMs);
		if (described !== view) voice.say(view, describe(review, voice));
		described = view;
		const line = await dialogue.ask(`Your ${game.wording.prompt(view)}: `);
		if (line === undefined || /^done$/i.test(line)) return undefined;
		if (quitWords.test(line)) throw new Quit();
		const reply = attempt(() =>
			/^retry$/i.test(line)
				? retryFrom(match, review.snapshot().node)
				: /^(help|\?)$/i.test(line)
					? [help]
					: (voice.answer(view, line) ?? obey(line, review)),
		);
		if (reply instanceof Refusal) dialogue.say(reply.message);
		else if (Array.isArray(reply)) voice.say(view, reply);
		else return reply;
	}
}
