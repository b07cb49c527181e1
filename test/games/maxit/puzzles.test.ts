import {describe, expect, test} from 'vitest';
import {legalSquares} from '../../../source/games/maxit/position.js';
import {parseSquare, squareName} from '../../../source/games/maxit/notation.js';
import {lead, rules, start} from '../../../source/games/maxit/rules.js';
import {range} from '../../../source/common/words.js';
import {puzzlesOf} from '../../support/puzzles.js';

/** What a square gains within some moves, by minimax with nothing pruned. */
function minimax({size, cells}) {
	const known = [];
	const lined = cells.map((_, current) => legalSquares({size, cells, current, reach: 'both'}));
	return function gain(square, depth, taken = 0) {
		if (depth === 1) return cells[square];
		const gone = taken | (1 << square);
		// A map for each square and depth keeps the keys small integers, which is several times as quick.
		known[32 * depth + square] ??= new Map();
		const gains = known[32 * depth + square];
		if (gains.has(gone)) return gains.get(gone);

		let best = -Infinity;
		for (const reply of lined[square]) {
			if ((gone & (1 << reply)) === 0) best = Math.max(best, gain(reply, depth - 1, gone));
		}

		const value = best === -Infinity ? cells[square] : cells[square] - best;
		gains.set(gone, value);
		return value;
	};
}

describe.each([
	[1, [2], 8],
	[2, [3, 4], 10],
	[3, [5, 6], 13],
	[4, [7, 8], 15],
	[5, [9, 10], 17],
])('level %i', async (level, looks, mostLeft) => {
	const puzzles = await puzzlesOf('maxit', level);

	test('one move wins, not the largest, and takes the look-ahead of the level', {tags: 'long'}, () => {
		// Plain minimax is slow on the last level's positions.
		for (const {view, solution, ...rest} of puzzles.slice(0, level < 5 ? 20 : 8)) {
			const {size, cells} = view.position;
			const gain = minimax(view.position);
			const answer = parseSquare(size, solution[0]);
			const others = legalSquares(view.position).filter(square => square !== answer);
			const margin = square => lead(view, view.mover) + gain(square, mostLeft);
			const hides = depth => others.some(square => gain(square, depth) >= gain(answer, depth));
			expect(rest).toEqual({level});
			expect(cells.filter(cell => cell !== null).length).toBeLessThanOrEqual(mostLeft);
			expect(legalSquares(view.position).filter(square => margin(square) > 0)).toEqual([answer]);
			expect(others.length).toBeGreaterThan(1);
			expect(others.some(square => cells[square] > cells[answer])).toBe(true);
			expect(solution.length).toBeGreaterThanOrEqual(2 * level);
			expect(looks).toContain(1 + range(1, 9).findLast(hides));

			let state = view;
			let taken = 0;
			for (const move of solution) {
				const square = parseSquare(size, rules.read(state, move));
				const worth = one => gain(one, mostLeft - state.captures.length + view.captures.length, taken);
				expect(worth(square)).toBe(Math.max(...legalSquares(state.position).map(worth)));
				state = rules.play(state, move);
				taken |= 1 << square;
			}

			expect([rules.turn(state), lead(state, view.mover)]).toEqual([undefined, margin(answer)]);
		}
	});

	test('the captures are a legal game that leads to the position and its scores', () => {
		for (const {view} of puzzles) {
			const {size} = view.position;
			const cells = view.captures.reduce(
				(all, {square, value}) => all.with(square, value),
				view.position.cells,
			);
			const names = view.captures.map(({square}) => squareName(size, square));
			const first = start({size, cells, current: null, reach: 'both'});
			expect(names.reduce((state, name) => rules.play(state, rules.read(state, name)), first)).toEqual(view);
		}
	});

	test('each seed has a puzzle of its own, every time', {tags: 'long'}, async () => {
		expect(new Set(puzzles.map(({view}) => String(view.position.cells))).size).toBe(20);
		expect(await puzzlesOf('maxit', level)).toEqual(puzzles);
	});
});
