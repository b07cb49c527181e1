import {nextReach, type Position} from '../position.js';
import {capacity, largest, none, otherSide, rankLimit, topBit} from './ranks.js';

/** The loaded board, by rank. */
const arrays = {
	/** The number of each rank. At `none` it is 0. */
	numbers: new Int32Array(rankLimit),
	/** The set that holds just one rank. It is empty at `none`. */
	bitHigh: new Int32Array(rankLimit),
	bitLow: new Int32Array(rankLimit),
	/** At `side + rank`, the set that this side could take from after that rank, were it all still there. */
	reachHigh: new Int32Array(otherSide + rankLimit),
	reachLow: new Int32Array(otherSide + rankLimit),
};

/** The arrays of the loaded board, for code that need not be fast. */
export const {numbers, bitHigh, bitLow, reachHigh, reachLow} = arrays;

/**
 * Builds a hot function around the arrays of the loaded board. A bundler turns a module's constants into
 * variables, which V8 checks at every use; what a closure captures, it builds into the machine code.
 */
export function withBoard<Made>(make: (captured: typeof arrays) => Made): Made {
	return make(arrays);
}

/** The loaded board as a whole. */
export type Board = {
	readonly position: Position;
	/** The ranks in use, largest number first. */
	readonly ranks: readonly number[];
	/** The square of each rank in use. */
	readonly squares: readonly number[];
	/** The set of the numbers left. */
	readonly high: number;
	readonly low: number;
	/** The number that a tenth of the numbers lie below. */
	readonly small: number;
	/** The spread of the numbers, but for a tenth at each end, as a multiple of that on a usual board. */
	readonly scale: number;
};

const usualSpread = 24;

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
		const row = rows[Math.floor(squares[rank]! / size)]! ^ bits[rank]!;
		const column = columns[squares[rank]! % size]! ^ bits[rank]!;
		const lines = {row, column, both: row | column};
		sets[rank] = lines[reach];
		sets[otherSide + rank] = lines[nextReach[reach]];
	}

	return rows.reduce((all, row) => all | row);
}

/** Fills the arrays from a position. They serve until the next call. */
export function loadBoard(position: Position): Board {
	const {cells} = position;
	const left = [...cells.keys()]
		.filter(square => cells[square] !== null)
		.sort((a, b) => cells[b]! - cells[a]!);
	const first = Math.max(0, capacity - left.length);
	const ranks = left.map((_, index) => (index < capacity ? first + index : index + 1));
	const squares = Array<number>(rankLimit).fill(-1);
	for (const [index, rank] of ranks.entries()) {
		squares[rank] = left[index]!;
		numbers[rank] = cells[left[index]!]!;
		bitHigh[rank] = rank < 32 ? topBit >>> rank : 0;
		bitLow[rank] = rank >= 32 && rank < capacity ? topBit >>> rank : 0;
	}

	const tenth = Math.floor(ranks.length / 10);
	const small = numbers[ranks.at(-1 - tenth)!]!;
	return {
		position,
		ranks,
		squares,
		high: loadReach(position, ranks, squares, bitHigh, reachHigh),
		low: loadReach(position, ranks, squares, bitLow, reachLow),
		small,
		scale: Math.max(1, numbers[ranks[tenth]!]! - small) / usualSpread,
	};
}
