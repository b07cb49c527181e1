// The tables from which `tolls.ts` adds up its bound without sorting anything.
//
// A side's lines are the rows or the columns, whichever it plays in. A set of squares in one line has a bit for each
// line that crosses it.
import {numbers, type Board} from './board.js';
import {otherSide, sidedLimit} from './ranks.js';

/** The lines that a side has on the largest board. */
export const mostLines = 10;
/** Amounts that include tolls are in sixteenths of a point. */
export const fractionBits = 4;
/** In notches. A larger toll is seldom useful, and every difference of two needs a place in `larger`. */
export const mostToll = 63;
/** The entries of `larger` for one pair of lines. */
export const differences = 256;
/** The low bits of an entry of `sums`, which count its numbers. */
export const countWidth = 8;

/** The tables of the loaded board. Their `line` counts those of both sides: see `firstLineOf`. */
export const tollTables = {
	/** At `side + rank`, the line of that side which holds that number, from 0 up. */
	lineOf: new Int32Array(sidedLimit),
	/**
	 * At `comparisonsOf(line) + other * differences`, plus the other line's toll less this one's: the squares where the
	 * other line has the larger number after tolls. `other` is a line of the same side, from 0 up.
	 */
	larger: new Uint16Array(2 * mostLines * mostLines * differences),
	/** At `(line << mostLines) + squares`, the sum of the numbers in those squares, and below that their count. */
	sums: new Int32Array((2 * mostLines) << mostLines),
};

const {lineOf, larger, sums} = tollTables;

/** Where a side's lines start, when those of both are counted together. */
export function firstLineOf(side: number): number {
	return side === 0 ? 0 : mostLines;
}

/** Where `larger` compares a line with the first of its side, when their tolls are equal. */
export function comparisonsOf(line: number): number {
	return (Math.imul(line, mostLines * differences) + differences / 2) | 0;
}

/**
 * Fills `lineOf`, and gives a bit for each line in which the game can end. Play is a trail through the lines, with the
 * numbers for edges and one more edge into the first line. It can end only where the count of edges is odd.
 */
export function loadLines({position: {size, reach}, ranks, squares}: Board, current: number): number {
	const lineAt = (side: number, square: number): number =>
		(reach === 'row') === (side === 0) ? Math.floor(square / size) : square % size;
	let odd = 1 << lineAt(0, current);
	for (const side of [0, otherSide]) {
		for (const rank of ranks) {
			const line = lineAt(side, squares[rank]!);
			lineOf[side + rank] = line;
			odd ^= 1 << (firstLineOf(side) + line);
		}
	}

	return odd;
}

function loadSums(line: number, own: readonly number[]): void {
	const from = line << mostLines;
	for (let squares = 1; squares < 1 << own.length; squares++) {
		const square = 31 - Math.clz32(squares);
		sums[from + squares] = sums[from + (squares ^ (1 << square))]! + (own[square]! << countWidth) + 1;
	}
}

/** Fills `larger` around an index, from the greatest difference of tolls at which each square is still larger. */
function loadComparisons(middle: number, limits: readonly number[]): void {
	const least = middle - 2 * mostToll;
	const most = middle + 2 * mostToll;
	larger.fill(0, least, most + 1);
	for (const [square, limit] of limits.entries()) {
		if (middle + limit >= least) larger[Math.min(most, middle + limit)]! |= 1 << square;
	}

	for (let index = most; index > least; index--) larger[index - 1]! |= larger[index]!;
}

/** Fills the other tables after `loadLines`, for tolls that are whole notches of so many sixteenths. */
export function loadTollTables({position: {size}, ranks}: Board, notch: number): void {
	for (const side of [0, otherSide]) {
		const lines = Array.from({length: size}, () => Array<number>(size).fill(0));
		for (const rank of ranks)
			lines[lineOf[side + rank]!]![lineOf[(side ^ otherSide) + rank]!] = numbers[rank]!;
		for (const [index, own] of lines.entries()) {
			const line = firstLineOf(side) + index;
			loadSums(line, own);
			for (const [other, others] of lines.entries()) {
				// Of two numbers that are equal after tolls, the earlier line's is the larger. So none is larger than itself.
				const handicap = other < index ? 0 : 1;
				const limits = others.map((number, square) =>
					Math.floor((((number - own[square]!) << fractionBits) - handicap) / notch),
				);
				loadComparisons(comparisonsOf(line) + other * differences, limits);
			}
		}
	}
}
