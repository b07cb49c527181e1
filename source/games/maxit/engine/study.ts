import type {Search} from '../../../search/engine.js';
import type {Position} from '../position.js';
import {loadBoard} from './board.js';
import {ceiling, openContests} from './contest.js';
import {estimate, glance} from './estimate.js';
import {byBurden} from './order.js';
import {loadProof} from './proof.js';
import {expectedMs, solve} from './solve.js';

/** The best move found, and what is known of its value: the mover's gain over the other player from here on. */
export type Analysis = {
	move: number;
	/** An estimate unless `exact`. */
	value: number;
	exact: boolean;
	/** Starts with `move`. When `exact`, it is a best line to the end of the game. */
	line: number[];
	/** `move` is proven to be worth at least this. */
	lower: number;
	/** No move is worth more than this. */
	upper: number;
};

/**
 * Whether a proof is worth trying. Given long, even an unlikely one is: a second thread helps it, and an estimate
 * gains little from the last of its time.
 */
function isWorthTrying(expected: number, ms: number): boolean {
	return expected < ms * (ms < 500 ? 1.3 : 5);
}

/** The milliseconds for the estimate that tells a proof where to start. A short proof is quicker without. */
function msBefore(expected: number, ms: number): number {
	return expected < 30 ? 0 : Math.min(0.03 * expected, 0.2 * ms, 150);
}

/** The milliseconds that a proof leaves for an estimate, should it fail. */
function msAfter(ms: number): number {
	return Math.min(0.3 * ms, 3 + 0.02 * ms, 200);
}

/** Finds the best square of each group of legal squares: by proof where time allows, and else by estimate. */
export function study(
	position: Position,
	squareGroups: readonly number[][],
	{deadline, helpers}: Search,
): Analysis[] {
	const ms = deadline.left();
	const board = loadBoard(position);
	loadProof(board);
	const groups = squareGroups.map(squares =>
		byBurden(
			board.high,
			board.low,
			0,
			squares.map(square => board.squares.indexOf(square)),
		),
	);

	const expected = expectedMs(board) * Math.sqrt(groups.length);
	const provable = isWorthTrying(expected, ms);
	const before = provable ? msBefore(expected, ms) : ms;
	const after = provable && before < msAfter(ms) ? msAfter(ms) : 0;
	let estimated =
		provable && before === 0 ? glance(groups) : estimate(board, groups, deadline.within(before));
	const contests = openContests(groups, estimated.guesses);
	const proven = provable
		? solve(board, contests, estimated.guesses, deadline.reserving(after), helpers)
		: [];
	if (proven.length < groups.length && after > 0) {
		estimated = estimate(board, groups, deadline);
	}

	return contests.map((contest, index) => {
		const guess = estimated.guesses[index]!;
		const {rank, lower} = contest.leader;
		const upper = ceiling(contest);
		// A move with a proven floor is preferred to one that only looks good.
		const likely =
			lower === -Infinity || rank === guess.rank ? estimated.lines[index]! : [board.squares[rank]!];
		const line = proven[index] ?? likely;
		const value = Math.max(lower, Math.min(upper, guess.value));
		return {move: line[0]!, value, exact: index < proven.length, line, lower, upper};
	});
}
