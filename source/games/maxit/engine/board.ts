import {nextReach, type Position} from '../position.js';

// The searches name a number by its rank, largest first, and hold a set of ranks in two 32-bit words: `high`
// for ranks 0-31 and `low` for 32-63, each from the top bit down. Counting leading zeros then finds the largest
// number of a set. The smallest number always has rank 63, so that `high` is empty for most of a search.
// Where more than 64 numbers are left, the smallest get ranks past `none`, and are in no set.

/** The most numbers that a set can hold. */
export const capacity = 64;
/** The rank that an empty set gives as its largest. */
export const none = 64;
/** The side of the player to move in the loaded position is 0. `side ^ otherSide` is the opponent's side. */
export const otherSide = 128;
/** The bit of the first rank in a word. */
export const topBit = 1 << 31;

/** The number of each rank. At `none` it is what the pairing bound sets against a number with no partner. */
export const numbers = new Int32Array(otherSide);
/** At `side + rank`, the high word of the ranks that this side can take after that rank. */
export const reachHigh = new Int32Array(2 * otherSide);
/** The low word of the same sets. */
export const reachLow = new Int32Array(2 * otherSide);
/** The high word of the set that holds one rank. */
export const bitHigh = new Int32Array(otherSide);
/** The low word of the same set. */
export const bitLow = new Int32Array(otherSide);

/** A position in the form that the searches use. */
export type Board = {
	readonly position: Position;
	/** The ranks in use, largest number first. */
	readonly ranks: readonly number[];
	/** The square of each rank in use. */
	readonly squares: readonly number[];
	/** The set of the numbers left. */
	readonly high: number;
	readonly low: number;
	/** The gap between the largest number and the smallest, as a multiple of that on a usual board. */
	readonly scale: number;
};

const usualSpread = 29;

/** The rank of the largest number in a set. */
export function largest(high: number, low: number): number {
	return high === 0 ? 32 + Math.clz32(low) : Math.clz32(high);
}

/** The ranks in a set, largest number first. */
export function ranksIn(high: number, low: number): number[] {
	const rank = largest(high, low);
	return rank === none ? [] : [rank, ...ranksIn(high ^ bitHigh[rank]!, low ^ bitLow[rank]!)];
}

/** Fills one word of the reach sets, and returns that word of the set of all numbers. */
function loadReach(
	{size, reach}: Position,
	ranks: number[],
	squares: number[],
	bits: Int32Array,
	sets: Int32Array,
): number {
	const rows = new Int32Array(size);
	const columns = new Int32Array(size);
	for (const rank of ranks) {
		rows[Math.floor(squares[rank]! / size)]! |= bits[rank]!;
		columns[squares[rank]! % size]! |= bits[rank]!;
	}

	for (const rank of ranks) {
		const row = rows[Math.floor(squares[rank]! / size)]!;
		const column = columns[squares[rank]! % size]!;
		const lines = {row, column, both: row | column};
		sets[rank] = lines[reach];
		sets[otherSide + rank] = lines[nextReach[reach]];
	}

	return rows.reduce((all, row) => all | row);
}

/** Fills this module's arrays from a position. They serve until the next call. */
export function loadBoard(position: Position): Board {
	const {cells, reach} = position;
	const left = [...cells.keys()]
		.filter(square => cells[square] !== null)
		.sort((a, b) => cells[b]! - cells[a]!);
	const first = Math.max(0, capacity - left.length);
	const ranks = left.map((_, index) => (index < capacity ? first + index : index + 1));
	const squares = Array<number>(otherSide).fill(-1);
	for (const [index, rank] of ranks.entries()) {
		squares[rank] = left[index]!;
		numbers[rank] = cells[left[index]!]!;
		bitHigh[rank] = rank < 32 ? topBit >>> rank : 0;
		bitLow[rank] = rank >= 32 && rank < capacity ? topBit >>> rank : 0;
	}

	const smallest = numbers[ranks.at(-1)!]!;
	numbers[none] = reach === 'both' ? Math.min(0, smallest) : 0;
	return {
		position,
		ranks,
		squares,
		high: loadReach(position, ranks, squares, bitHigh, reachHigh),
		low: loadReach(position, ranks, squares, bitLow, reachLow),
		scale: Math.max(1, numbers[first]! - smallest) / usualSpread,
	};
}
