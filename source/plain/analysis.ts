import {wholeNumber} from '../games/options.js';
import {attempt, Refusal} from '../common/refusal.js';
import {does} from '../games/seats.js';
import {commentaryOf, placeInWords, worthsOf} from '../analysis/commentary.js';
import type {Match} from '../match/match.js';
import type {Review} from '../analysis/review.js';
import {retryFrom} from '../match/sequel.js';
import {pathOf} from '../match/tree.js';
import {helpWords, type Dialogue} from './dialogue.js';
import {advise, askUntilDone} from './questions.js';
import {Voice} from './voice.js';

/** The time for the moves of one position. What is printed can't be improved later. */
export const lookMs = 1000;
/** The room for what a game shows beside a position. */
export const insightRoom = {columns: 74, rows: 7, charts: false};
const mostListed = 12;

/** What the moves of the position on show come to. */
function choices(review: Review, voice: Voice): string[] {
	const {match, at} = review;
	const {game} = match;
	const {node, detour} = review.snapshot();
	const [best] = node.evaluations;
	if (!best) return [];
	const played = detour ? undefined : node.evaluations.find(({move}) => move === match.moves[at]);
	if (game.insight) return game.insight(node.view, best, played, insightRoom);
	const worths = [...worthsOf(game, node)]
		.slice(0, mostListed)
		.map(([move, worth]) => `${game.wording.move(move)} ${worth}`);
	return [`${does(voice.players[game.turn(node.view)!], 'end')} with: ${worths.join(', ')}.`];
}

function describe(review: Review, voice: Voice): string[] {
	return [
		`${placeInWords(review, voice.players).join(': ')}.`,
		...voice.board(review.snapshot().node.view),
		...choices(review, voice),
		...commentaryOf(review, voice.players),
	];
}

/** The whole of the line that has just been stepped into. */
function lineAhead(review: Review, voice: Voice): string {
	let {node} = review.snapshot();
	const first = node.steps.length - 1;
	while (node.children[0]) node = node.children[0];
	return `The line: ${voice.line(pathOf(node).slice(first))}.`;
}

function goTo(review: Review, number: string): void {
	const {length} = review.steps;
	review.show((wholeNumber(number, 1, length) ?? advise(`Type go and a move from 1 to ${length}.`)) - 1);
}

/** Carries out a line that goes somewhere, and returns what to say before the new position. Throws a `Refusal`. */
function walk(line: string, review: Review, voice: Voice): string[] {
	const word = line.toLowerCase();
	if (review.steps.length === 0 && /^(go\b.*|worst|why)$/.test(word))
		advise('No game lies behind this position; type a move, or best.');
	if (word === '' || word === 'next') review.forward();
	else if (word === 'back' || word === 'undo') review.back();
	else if (word === 'game') review.show(review.at);
	else if (word === 'worst') review.showMistake();
	else if (word === 'why') review.followRefutation();
	else if (word === 'best') review.followBest();
	else if (/^go\b/.test(word)) goTo(review, word.slice('go'.length).trim());
	else review.play(line);
	return word === 'why' || word === 'best' ? [lineAhead(review, voice)] : [];
}

/** Lets the player walk through a match or a position. Resolves to a match to retry, or to nothing once they are done. */
export async function analyse(review: Review, dialogue: Dialogue): Promise<Match | undefined> {
	const {match, steps} = review;
	const {game} = match;
	const voice = new Voice(dialogue, match);
	const inGame = steps.length > 0 ? 'go 5, worst, why, game, ' : '';
	const retry = match.kind === 'position' && !game.legalMoves ? '' : 'retry, ';
	const help = `Type a move for either side, or: next (or Enter), back, best, ${inGame}${retry}${voice.questions}, done.`;
	dialogue.say(help);
	for (let moved = true; ;) {
		await review.look(lookMs);
		const {node} = review.snapshot();
		const {view} = node;
		if (moved) voice.say(view, describe(review, voice));
		moved = false;
		const line = await askUntilDone(
			dialogue,
			game.turn(view) === undefined ? 'move' : game.wording.prompt(view),
		);
		if (line === undefined) return undefined;
		const reply = attempt(() => {
			if (/^retry$/i.test(line)) return retryFrom(match, node);
			const answer = helpWords.test(line) ? [help] : voice.answer(view, line);
			if (answer) return answer;
			const lines = walk(line, review, voice);
			moved = true;
			return lines;
		});
		if (reply instanceof Refusal) voice.say(view, [reply.message]);
		else if (Array.isArray(reply)) voice.say(view, reply);
		else return reply;
	}
}
