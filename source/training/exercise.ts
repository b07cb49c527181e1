import {message, type Message} from '../common/message.js';
import type {Grade, Hint} from '../games/coach.js';
import {forSeat0, type Seat} from '../games/seats.js';
import type {MatchSnapshot} from '../match/controller.js';
import {gradesOf, isError} from '../analysis/grades.js';
import type {Match} from '../match/match.js';
import {isPerson} from '../match/players.js';
import {personWon} from '../match/result.js';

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
	/** Is told when it has been solved, at whichever try. */
	readonly finish?: () => void;
};

/** Exercises, one after another. `next` rejects with a `Refusal` when there are no more. */
export type Course = {
	readonly title: string;
	/** It has only one exercise. */
	readonly single?: boolean;
	next(): Promise<Exercise>;
	/** Passes over the exercise on show, which is a miss unless it has been tried. `next` does so too. */
	skip?(): void;
	/** The score of a round, once its last exercise has been tried. `next` then starts another. */
	closing?(): string | undefined;
	/** Starts on what `next` will give, while the player is busy. */
	prepare?(): void;
};

/** How an exercise stands. `wrong` lasts until the move with that index is undone. */
export type Verdict = Hint &
	(
		| {readonly status: 'open' | 'judging' | 'solved'}
		| {readonly status: 'wrong'; readonly index: number; readonly headline: Message}
	);

function isRight({goal, match}: Exercise, grade: Grade, seat: Seat): boolean {
	if (goal === 'improve') return !isError(grade);
	if (match.game.scoring.kind === 'guesses') return grade.cost === 0;
	// Any move that keeps the win will do.
	return forSeat0(seat, grade.height) > 0;
}

/** What is wrong with a move. A fault keeps back only its own better move, so it is of no use if the answer is another. */
function faultOf({visible, best, better = best, reason, text}: Grade): Message {
	return visible && better === best ? reason!.fault : text;
}

/** Judges the moves that have been made so far. It gives away no better move. */
export function verdictOn(exercise: Exercise, now: MatchSnapshot): Verdict {
	const {match, root, node, result} = now;
	const grades = gradesOf(match, root);
	const own = [...node.steps.keys()].filter(index => isPerson(match, node.steps[index]!.seat));
	for (const index of own) {
		const grade = grades[index];
		if (!grade) return {status: 'judging', text: ''};
		if (!isRight(exercise, grade, node.steps[index]!.seat)) {
			const headline = message`${match.game.wording.move(match.moves[index]!)} is not it.`;
			return {status: 'wrong', index, headline, text: faultOf(grade)};
		}

		if (exercise.goal === 'improve') return {status: 'solved', text: exercise.praise};
	}

	if (personWon(match, result)) return {status: 'solved', text: exercise.praise};
	return {status: 'open', ...(exercise.notes[match.moves.join()] ?? {text: 'Right. Keep going.'})};
}

/** Passes on the outcome of an exercise's first try, and that it is solved, once each. Call the result with each verdict. */
export function recorder({record, finish}: Exercise): (verdict: Verdict, match: Match) => void {
	let recorded = false;
	let finished = false;
	return ({status}, {assisted, resigned}) => {
		const isSolved = status === 'solved';
		if (!recorded && (isSolved || status === 'wrong' || resigned !== undefined)) {
			recorded = true;
			record?.(isSolved && !assisted);
		}

		if (isSolved && !finished) {
			finished = true;
			finish?.();
		}
	};
}
