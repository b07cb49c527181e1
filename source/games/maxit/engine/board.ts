// Loads a position into the arrays that the searches read.
import {nextReach, type Position} from '../position.js';
import {capacity, largest, none, otherSide, rankLimit, setWords, sidedLimit, topBit} from './ranks.js';

const reachWords = new Int32Array(setWords * sidedLimit);

/** The loaded board, by rank. */
const arrays = {
	/** The number of each rank. At `none` it is 0. */
	numbers: new Int32Array(rankLimit),
	/** The set that holds just one rank. It is empty from `none` on. */
	bitHigh: new Int32Array(rankLimit).map((_, rank) => (rank >> 5 === 0 ? topBit >>> rank : 0)),
	bitLow: new Int32Array(rankLimit).map((_, rank) => (rank >> 5 === 1 ? topBit >>> rank : 0)),
	/** At `word * sidedLimit + side + rank`, a word of the set that this side could take from after that rank. */
	reachWords,
	/** The first two of those words, at `side + rank`. */
	reachHigh: reachWords.subarray(0, sidedLimit),
	reachLow: reachWords.subarray(sidedLimit, 2 * sidedLimit),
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

/** The rank of each square's number, or `none`. Positions with one ranking can share a transposition table. */
export type Ranking = readonly number[];

/** The loaded board as a whole. */
export type Board = {
	readonly position: Position;
	readonly ranking: Ranking;
	/** The ranks of the numbers left, largest number first. */
	readonly ranks: readonly number[];
	/** The square of each of those ranks. */
	readonly squares: readonly number[];
	/** The first two words of the set of the numbers left. */
	readonly high: number;
	readonly low: number;
	/** The numbers that a tenth of the numbers lie below, and above. */
	readonly small: number;
	readonly large: number;
	/** The spread between those two, as a multiple of that on a usual board. */
	readonly scale: number;
};

const usualSpread = 24;

/** The squares that hold a number, in reading order. */
export function filledSquares(cells: Position['cells']): number[] {
	return [...cells.keys()].filter(square => cells[square] !== null);
}

/** Ranks some numbers. Equal ones keep their reading order, so any two rankings put a set in the same order. */
export function rankNumbers(cells: Position['cells']): Ranking {
	const sorted = filledSquares(cells).sort((a, b) => cells[b]! - cells[a]!);
	const first = Math.max(0, capacity - sorted.length);
	const ranking = Array<number>(cells.length).fill(none);
	for (const [index, square] of sorted.entries())
		ranking[square] = index < capacity ? first + index : index + 1;
	return ranking;
}

/** The ranks in a set, largest number first. */
export function ranksIn(high: number, low: number): number[] {
	const ranks = [];
	for (let rank = largest(high, low); rank !== none; rank = largest(high, low)) {
		ranks.push(rank);
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
	}

	return ranks;
}

/** Fills one word of the reach sets, and returns that word of the set of all numbers. */
function loadReach({size, reach}: Position, ranks: number[], squares: number[], word: number): number {
	const bitOf = (rank: number): number => (rank >> 5 === word ? topBit >>> rank : 0);
	const rows = new Int32Array(size);
	const columns = new Int32Array(size);
	for (const rank of ranks) {
		rows[Math.floor(squares[rank]! / size)]! |= bitOf(rank);
		columns[squares[rank]! % size]! |= bitOf(rank);
	}

	for (const rank of ranks) {
		const row = rows[Math.floor(squares[rank]! / size)]! ^ bitOf(rank);
		const column = columns[squares[rank]! % size]! ^ bitOf(rank);
		const lines = {row, column, both: row | column};
		reachWords[word * sidedLimit + rank] = lines[reach];
		reachWords[word * sidedLimit + otherSide + rank] = lines[nextReach[reach]];
	}

	return rows.reduce((all, row) => all | row);
}

/** Fills the arrays from a position whose numbers are all in the ranking. They serve until the next call. */
export function loadBoard(position: Position, ranking: Ranking): Board {
	const squares = Array<number>(rankLimit).fill(-1);
	const ranks = filledSquares(position.cells).map(square => {
		const rank = ranking[square]!;
		squares[rank] = square;
		numbers[rank] = position.cells[square]!;
		return rank;
	});
	ranks.sort((a, b) => a - b);
	for (let word = 2; word <= ranks.at(-1)! >> 5; word++) loadReach(position, ranks, squares, word);

	const tenth = Math.floor(ranks.length / 10);
	const small = numbers[ranks.at(-1 - tenth)!]!;
	const large = numbers[ranks[tenth]!]!;
	return {
		position,
		ranking,
		ranks,
		squares,
		high: loadReach(position, ranks, squares, 0),
		low: loadReach(position, ranks, squares, 1),
		small,
		large,
		scale: Math.max(1, large - small) / usualSpread,
	};
}
