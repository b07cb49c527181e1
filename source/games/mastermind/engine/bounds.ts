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
 * The most that a first guess can save on three guesses for each code, when it makes `parts` and wins against
 * `wins` codes, 0 or 1. The second guess can find one code in each part, which saves one; a win saves two.
 */
export function mostSaved(parts: number, wins: number): number {
	return parts + 2 * wins;
}

/** More than any strategy costs, and still a small integer when added to. */
export const unlimited = 1 << 28;
