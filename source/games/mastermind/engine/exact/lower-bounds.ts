// The exact search's measure of an outcome, and the lower bounds on it that come of counting alone.
import type {Outcome} from '../strategy.js';

/**
 * An outcome's cost is its guesses, and this much more for each lost code. That is more than good play takes in
 * all, on as many codes as a score matrix can hold, so the cheapest strategy is one that loses the fewest codes.
 */
export const lossCost = 1 << 17;

/** More than any strategy costs that loses up to 8,191 codes. Twice such a cost still fits in a word. */
export const noCutoff = 1 << 30;

/** An outcome as one number. */
export function costOf({lost, total}: Outcome): number {
	return lost * lossCost + total;
}

/** The outcome that has a cost. */
export function outcomeOf(cost: number): Outcome {
	return {lost: Math.floor(cost / lossCost), total: cost % lossCost};
}

/**
 * For each number of codes up to `largest`, the least that they can cost with `left` guesses, if no guess has more
 * than `branches` answers apart from a win. One code can be found by the first guess, `branches` by the second,
 * `branches` squared by the third, and so on; no strategy beats filling these levels in order, and losing the rest.
 */
export function boundsBySize(largest: number, branches: number, left: number): Int32Array {
	const bounds = new Int32Array(largest + 1);
	for (let size = 1, depth = 1, level = 1; size <= largest; depth++, level *= branches) {
		const each = depth <= left ? depth : left + lossCost;
		for (let room = level; room > 0 && size <= largest; room--, size++)
			bounds[size] = bounds[size - 1]! + each;
	}

	return bounds;
}

/**
 * The most that a first guess can save on three guesses for each code, when it makes `parts` and wins against
 * `wins` codes, 0 or 1. The second guess can find one code in each part, which saves one; a win saves two.
 */
export function mostSaved(parts: number, wins: number): number {
	return parts + 2 * wins;
}
