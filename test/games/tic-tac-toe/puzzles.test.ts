import {expect, test} from 'vitest';
import {freeCells, mark, mover, parseCell, winner} from '../../../source/games/tic-tac-toe/rules.js';
import {puzzlesOf} from '../../support/puzzles.js';

/** What a cell brings the mover, by minimax: 1, 0 or -1. */
function worth(grid, cell) {
	const next = mark(grid, cell);
	if (winner(next) !== undefined) return 1;
	const replies = freeCells(next).map(reply => worth(next, reply));
	return replies.length > 0 ? 0 - Math.max(...replies) : 0;
}

const puzzles = await puzzlesOf('tictactoe', 1);

test('some moves force a win and some do not, with no line to complete or block', () => {
	for (const {view} of puzzles) {
		const free = freeCells(view);
		expect(new Set(free.map(cell => worth(view, cell) === 1)).size).toBe(2);
		expect(free.flatMap(cell => [0, 1].flatMap(seat => winner(mark(view, cell, seat)) ?? []))).toEqual([]);
	}
});

test('the solution is best play to the win', () => {
	for (const {view, solution} of puzzles) {
		const end = solution.map(parseCell).reduce((grid, cell) => {
			expect(freeCells(grid)).toContain(cell);
			expect(worth(grid, cell)).toBe(mover(grid) === mover(view) ? 1 : -1);
			return mark(grid, cell);
		}, view);
		expect(winner(end)).toBe(mover(view));
	}
});

test('there is one level, whichever is asked for', async () => {
	expect(puzzles.map(({level}) => level)).toEqual(Array(20).fill(1));
	expect(await puzzlesOf('tictactoe', 4)).toEqual(puzzles);
});
