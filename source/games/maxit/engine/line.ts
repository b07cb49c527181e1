import {bitHigh, bitLow, numbers, type Board} from './board.js';
import type {Guess} from './contest.js';
import {none, otherSide} from './ranks.js';

/** A position along a line: a set of `left` numbers, with `side` to move after the rank `at`, and its value. */
export type Step = {high: number; low: number; left: number; side: number; at: number; value: number};

/** The squares of a line that starts with a move of known value, and goes on as `next` says until that is `none`. */
export function followLine(board: Board, first: Guess, next: (step: Step) => number): number[] {
	const line = [];
	let step: Step = {
		high: board.high,
		low: board.low,
		left: board.ranks.length,
		side: 0,
		at: none,
		value: first.value,
	};
	for (let rank = first.rank; rank !== none; rank = next(step)) {
		line.push(board.squares[rank]!);
		step = {
			high: step.high ^ bitHigh[rank]!,
			low: step.low ^ bitLow[rank]!,
			left: step.left - 1,
			side: step.side ^ otherSide,
			at: rank,
			value: numbers[rank]! - step.value,
		};
	}

	return line;
}
