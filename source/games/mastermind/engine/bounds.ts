/**
 * For each number of codes up to `largest`, the fewest guesses that they can take in all, if no guess has more
 * than `branches` answers apart from a win. One code can be found by the first guess, `branches` by the second,
 * `branches` squared by the third, and so on; no strategy beats filling these levels in order.
 */
export function floorsBySize(largest: number, branches: number): Int32Array {
	const floors = new Int32Array(largest + 1);
	for (let size = 1, depth = 1, level = 1; size <= largest; depth++, level *= branches) {
		for (let room = level; room > 0 && size <= largest; room--, size++)
			floors[size] = floors[size - 1]! + depth;
	}

	return floors;
}

/**
 * The fewest guesses that `size` codes can take, when the first guess splits them into `parts` and wins against
 * `wins` of them, 0 or 1. Each code takes three or more, but one in each part may take two, and a win takes one.
 */
export function floorByParts(size: number, parts: number, wins: number): number {
	return 3 * size - parts - 2 * wins;
}

/** More than any strategy costs, and still a small integer when added to. */
export const unlimited = 1 << 28;
