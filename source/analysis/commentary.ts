import {joined, message, type Message} from '../common/message.js';
import {reasonInWords, type Grade} from '../games/coach.js';
import {marginOf, type Game, type Step} from '../games/game.js';
import {does, forSeat0, type Players} from '../games/seats.js';
import {isPerson} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';
import {pathOf, type Node, type Path} from '../match/tree.js';
import type {Evaluation} from '../search/engine.js';
import {gradeInWords, gradesOf, mistakesOf, outlookInWords} from './grades.js';
import type {Detour, Review} from './review.js';

/** What a move comes to for the mover: a word or a number, and whether that is a win (1), a draw (0) or a loss (-1). */
export type Worth = {readonly text: string; readonly sign: number};

const detourNames: Readonly<Record<Detour['kind'], string>> = {
	refutation: 'After the move',
	better: 'A better line',
	best: 'The best line',
	own: 'What if',
};
const longestPath = 6;

/** The worth of each evaluated move of a position, best first. */
export function worthsOf(game: Game, {view, evaluations}: Node): Map<string, Worth> {
	const lead = forSeat0(game.turn(view) ?? 0, marginOf(game, view));
	function worthOf({value, exact}: Evaluation): Worth {
		// Estimates of different ages can disagree on which move is best.
		const final = lead + Math.min(value, evaluations[0]!.value);
		return {text: `${exact ? '' : '~'}${game.wording.worth(final)}`, sign: Math.sign(final)};
	}

	return new Map(evaluations.map(one => [one.move, worthOf(one)]));
}

/** Some moves, one after another. An answer to a guess has a comma of its own. */
export function movesInWords({wording, hidesSecret}: Game, moves: Path): Message {
	return joined(
		moves.map(move => wording.move(move)),
		hidesSecret ? ' ' : ', ',
	);
}

/** The evaluation of the move that the game went on with from the position on show, if there is one. */
export function playedEvaluation(review: Review): Evaluation | undefined {
	const {node, detour} = review.snapshot();
	if (detour) return undefined;
	return node.evaluations.find(({move}) => move === review.match.moves[review.at]);
}

/** Where a review is, in parts that matter less toward the end. */
export function placeInWords(review: Review, players: Players): Message[] {
	const {match, steps, at} = review;
	const {node, detour} = review.snapshot();
	if (detour) {
		const moves = pathOf(node).slice(at);
		const name = steps.length > 0 ? detourNames[detour.kind] : 'So far';
		const gap = moves.length > longestPath ? '… ' : '';
		return [message`${name}: ${gap}${movesInWords(match.game, moves.slice(-longestPath))}`];
	}

	const step = steps[at];
	if (!step) return [steps.length > 0 ? 'The end' : 'The start'];
	const player = players[step.seat];
	const played = message`${does(player, 'play')} ${match.game.wording.move(step.move)}`;
	return [
		`Move ${at + 1} of ${steps.length}`,
		[played, costliestNote(review, player.alone ? 'your' : 'the')],
	];
}

/** Says so if the move on show is the dearest of those that could be seen. */
function costliestNote(review: Review, whose: string): string {
	const {match, steps, at} = review;
	const grades = review.grades();
	if (grades.includes(undefined) || mistakesOf(match, steps, grades)[0] !== at) return '';
	const isDearer = (step: Step, index: number): boolean =>
		isPerson(match, step.seat) && grades[index]!.cost > grades[at]!.cost;
	return steps.some(isDearer) ? ', the one to learn from' : `, ${whose} costliest move`;
}

/** A grade and its reason, a line each. */
export function gradeLines(grade: Grade): Message[] {
	return grade.reason ? [gradeInWords(grade), reasonInWords(grade.reason)] : [gradeInWords(grade)];
}

/** The best move of a position that the game did not reach, and what is wrong with the move that led to it. */
function adviceLines(review: Review, players: Players): Message[] {
	const {match} = review;
	const {game} = match;
	const {root, node, detour} = review.snapshot();
	const [best] = node.evaluations;
	if (!best) return [];
	// A hint speaks to the mover, who in a game for two may be the reader's opponent.
	const advice = game.hidesSecret
		? game.coach.hint(node.view, best).text
		: message`The best move is ${game.wording.move(best.move)}. ${outlookInWords(match, node, players)}`;
	const path = pathOf(node);
	const reason = detour && gradesOf({game, moves: path}, root).at(-1)?.reason;
	if (!reason) return [advice];
	return [advice, message`As for ${game.wording.move(path.at(-1)!)}: ${reasonInWords(reason)}`];
}

/** What the coach says of the position on show, a sentence or two each. Nothing until the engine has spoken. */
export function commentaryOf(review: Review, players: Players): Message[] {
	const {match, steps, at} = review;
	const {game} = match;
	const {node, detour} = review.snapshot();
	if (!detour && at < steps.length) {
		const grade = review.grades()[at];
		if (grade === null) return ['An answer is not graded.'];
		return grade ? gradeLines(grade) : [];
	}

	// Whoever resigned did so only in the game itself.
	const verdict = detour
		? verdictOf({...match, resigned: undefined}, node.view, players)
		: verdictOf(match, lastView(match, node), players);
	if (verdict.length > 0) return verdict;
	if (game.coach.noDecision?.(node.view) !== undefined) return [game.wording.instruction(node.view)];
	return adviceLines(review, players);
}
