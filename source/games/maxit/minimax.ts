// Plain alpha-beta to a fixed depth, with no table and no guesswork. Its values are those of minimax, so they stay
// the same however the engine is tuned, and so do the levels' moves, fair deals and puzzles that rest on them.
import {nextReach, type Position, type Reach} from './position.js';
import {largestFirst, sizes} from './rules.js';

const unbounded = 1_000_000;
const lineRoom = 32;
const topBit = -0x8000_0000;
/** A mask for the row and one for the column that a reach allows. */
const masksOf: Readonly<Record<Reach, readonly [number, number]>> = {
	both: [-1, -1],
	row: [-1, 0],
	column: [0, -1],
};

/** What the mover gains within `depth` moves by taking a square. Exact from `floor` up, and below it otherwise. */
export type Gain = (square: number, depth: number, floor?: number) => number;

// The tables live in a closure, where the compiler can treat them as constants even after bundling.
const {load, gain} = (() => {
	// Rows and columns are both lines. A line's numbers are bits, largest first from the top bit down.
	const lines = new Int32Array(2 * sizes.most);
	const squareAt = new Int32Array(2 * sizes.most * lineRoom);
	const [numbers, rowOf, columnOf, rowBit, columnBit] = Array.from(
		{length: 5},
		() => new Int32Array(sizes.most ** 2),
	) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];
	/** By the parity of the moves made: the masks of the player who is then to move. */
	const masks = new Int32Array(4);

	/** Adds a square to a line, after those that it has, and gives its bit. */
	function place(line: number, square: number): number {
		const index = Math.clz32(~lines[line]!);
		squareAt[line * lineRoom + index] = square;
		lines[line]! |= topBit >>> index;
		return topBit >>> index;
	}

	function load(position: Position): void {
		const {size, cells, reach} = position;
		lines.fill(0);
		masks.set([...masksOf[reach], ...masksOf[nextReach[reach]]]);
		for (const square of largestFirst({...position, current: null})) {
			numbers[square] = cells[square]!;
			const row = Math.floor(square / size);
			const column = size + (square % size);
			rowOf[square] = row;
			columnOf[square] = column;
			rowBit[square] = place(row, square);
			columnBit[square] = place(column, square);
		}
	}

	/** The gain of taking a square: exact between `alpha` and `beta`, and a bound beyond them. */
	function search(square: number, depth: number, side: number, alpha: number, beta: number): number {
		const number = numbers[square]!;
		if (depth === 1) return number;
		const row = rowOf[square]!;
		const column = columnOf[square]!;
		lines[row]! ^= rowBit[square]!;
		lines[column]! ^= columnBit[square]!;
		let inRow = lines[row]! & masks[side]!;
		let inColumn = lines[column]! & masks[side + 1]!;
		let best = (inRow | inColumn) === 0 ? 0 : -unbounded;
		while ((inRow | inColumn) !== 0 && best < number - alpha) {
			// The replies are tried largest first. An empty line gives any square here, which is never used.
			const across = squareAt[row * lineRoom + (Math.clz32(inRow) & 31)]!;
			const down = squareAt[column * lineRoom + (Math.clz32(inColumn) & 31)]!;
			const isAcross = inColumn === 0 || (inRow !== 0 && numbers[across]! >= numbers[down]!);
			if (isAcross) inRow ^= rowBit[across]!;
			else inColumn ^= columnBit[down]!;
			const reply = search(
				isAcross ? across : down,
				depth - 1,
				side ^ 2,
				Math.max(best, number - beta),
				number - alpha,
			);
			best = Math.max(best, reply);
			// The last move of all is simply the largest number.
			if (depth === 2) break;
		}

		lines[row]! ^= rowBit[square]!;
		lines[column]! ^= columnBit[square]!;
		return number - best;
	}

	const gain: Gain = (square, depth, floor = -unbounded) => search(square, depth, 2, floor - 1, unbounded);
	return {load, gain};
})();

/** Looks ahead from a position. The result serves until the next call. */
export function lookAhead(position: Position): Gain {
	load(position);
	return gain;
}

/** The most that the mover gains within some moves, and the squares that gain it, largest number first. */
export function bestWithin(position: Position, depth: number): {value: number; squares: number[]} {
	const gainOf = lookAhead(position);
	let best = {value: -unbounded, squares: [] as number[]};
	for (const square of largestFirst(position)) {
		const value = gainOf(square, depth, best.value);
		if (value > best.value) best = {value, squares: []};
		if (value === best.value) best.squares.push(square);
	}

	return best;
}
