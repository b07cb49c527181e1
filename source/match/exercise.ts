import type {Grade, Hint} from '../games/coach.js';
import type {MatchSnapshot} from './controller.js';
import {gradesOf} from './grades.js';
import type {Match} from './match.js';
import {playersOf, seatsOf} from './players.js';
import {personWon} from './result.js';
import type {Node} from './tree.js';

/** A position with something to find, played against the best defence. */
export type Exercise = {
	readonly match: Match;
	/** To keep the win until the game is over, or only to make one good move. */
	readonly goal: 'win' | 'improve';
	readonly caption: string;
	/** What to say in a position, by the moves that lead to it with commas between. */
	readonly notes: Readonly<Record<string, Hint>>;
	/** What to say once it is solved. */
	readonly praise: string;
	/** Takes the outcome of the first try: whether it was solved with no slip and no help. */
	readonly record?: (clean: boolean) => void;
};

/** Exercises, one after another. `next` rejects with a `Refusal` when there are no more. */
export type Course = {readonly title: string; next(): Promise<Exercise>};

/** How an exercise stands. `wrong` lasts until the move with that index is undone. */
export type Verdict = Hint &
	(
		| {readonly status: 'open' | 'judging' | 'solved'}
		| {readonly status: 'wrong'; readonly index: number; readonly headline: string}
	);

function isRight({goal, match}: Exercise, {rank, cost}: Grade): boolean {
	if (goal === 'improve') return cost === 0 || rank === 'good';
	// Where there is a margin, any move that keeps the win will do.
	return match.game.margin ? rank !== 'blunder' : cost === 0;
}

/** Why a move was wrong, and the reply to it once that has been made. */
function refutation(match: Match, {steps}: Node, {reason}: Grade): string {
	const players = playersOf(match, 'You');
	const last = steps.at(-1)!;
	const reply = players[last.seat].human
		? []
		: match.game.wording.narrate(last, players).map(line => `${line}.`);
	return [reason, ...reply].filter(Boolean).join(' ');
}

/** Judges the moves that have been made so far. It gives away no better move. */
export function verdictOn(exercise: Exercise, {match, root, node, result}: MatchSnapshot): Verdict {
	const grades = gradesOf(match, root);
	const own = [...node.steps.keys()].filter(index => seatsOf(match)[node.steps[index]!.seat] === 'human');
	for (const index of own) {
		const grade = grades[index];
		if (!grade) return {status: 'judging', text: ''};
		const move = match.game.wording.move(match.moves[index]!);
		if (!isRight(exercise, grade))
			return {status: 'wrong', index, headline: `${move} is not it.`, text: refutation(match, node, grade)};
		if (exercise.goal === 'improve') return {status: 'solved', text: exercise.praise};
	}

	if (personWon(match, result)) return {status: 'solved', text: exercise.praise};
	return {status: 'open', ...(exercise.notes[match.moves.join()] ?? {text: 'Right. Keep going.'})};
}

/** Passes on the outcome of an exercise's first try, once. Call the result with each verdict. */
export function recorder({record}: Exercise): (verdict: Verdict, match: Match) => void {
	let done = false;
	return ({status}, {assisted}) => {
		if (done || (status !== 'solved' && status !== 'wrong')) return;
		done = true;
		record?.(status === 'solved' && !assisted);
	};
}
