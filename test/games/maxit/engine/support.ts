import fc from 'fast-check';
import {expect, onTestFinished} from 'vitest';
import {legalSquares, take} from '../../../../source/games/maxit/position.js';
import {seeded} from '../../../../source/games/random.js';

/** An effort with no end in sight. */
export const ample = {ms: 1e9, cancelled: () => false};

/** Makes time pass by a fixed step at each look at the clock, so that a search always stops at the same node. */
export function fakeClock(step) {
	let now = 0;
	// A spy would record each of the many thousand calls.
	performance.now = () => (now += step);
	onTestFinished(() => void delete performance.now);
}

/** A full board before a free first move. */
export function dealt(size, seed, [least, most] = [1, 30]) {
	const random = seeded(String(seed), 'engine');
	const cells = Array.from({length: size * size}, () => least + random(most - least + 1));
	return {size, cells, current: null, reach: 'both'};
}

const ranges = [
	[1, 30],
	[1, 3],
	[7, 7],
	[0, 999],
	[990, 999],
	[-9, 15],
	[-30, -1],
	[-999, 999],
];

/** Positions with a move to make and up to `most` numbers, of every size, range and rule. */
export function positions(most) {
	return fc
		.record({size: fc.integer({min: 2, max: 10}), range: fc.constantFrom(...ranges), seed: fc.nat()})
		.chain(({size, range, seed}) => {
			const {cells} = dealt(size, seed, range);
			// Scattered over a large board, so few numbers would seldom line up.
			const corner = [...cells.keys()].filter(
				square => square % size >= size - 4 && square >= size * (size - 5),
			);
			const count = Math.min(most, corner.length);
			return fc.record({
				size: fc.constant(size),
				cells: fc
					.subarray(corner, {minLength: count >> 1, maxLength: count})
					.map(kept => cells.map((cell, square) => (kept.includes(square) ? cell : null))),
				current: fc.constantFrom(null, ...corner),
				reach: fc.constantFrom('both', 'both', 'row', 'column'),
			});
		})
		.filter(position => legalSquares(position).length > 0);
}

/** The value of a position by plain minimax, with no pruning and no table. */
export function minimax(position) {
	const values = legalSquares(position).map(square => moveValue(position, square));
	return values.length === 0 ? 0 : Math.max(...values);
}

/** The value of one move by plain minimax. */
export function moveValue(position, square) {
	return position.cells[square] - minimax(take(position, square));
}

/** Plays a line, checking each move, and returns the first mover's gain and whether the game is over. */
export function playOut(position, [square, ...rest]) {
	if (square === undefined) return {gain: 0, over: legalSquares(position).length === 0};
	expect(legalSquares(position)).toContain(square);
	const {gain, over} = playOut(take(position, square), rest);
	return {gain: position.cells[square] - gain, over};
}
