import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {seeded} from '../../../source/common/random.js';
import {ticTacToe as game} from '../../../source/games/tic-tac-toe/index.js';
import {
	emptyGrid,
	freeCells,
	mark,
	mover,
	parseCell,
	winner,
} from '../../../source/games/tic-tac-toe/rules.js';
import {choose, matchOf, players, playOut, viewOf} from '../../support/matches.js';

const after = moves => viewOf('tictactoe', {}, moves.split(' ').filter(Boolean));

/** Every move that a level can make, whatever its random numbers. */
const movesOf = (grid, level) =>
	new Set(
		freeCells(grid).map((_, draw) =>
			written(game.wording.move(choose('tictactoe', grid, level, count => draw % count).move)),
		),
	);

test('there are 255,168 games and 5,478 positions', () => {
	const known = new Map();
	const walk = grid => {
		const key = grid.cells.join();
		if (!known.has(key)) {
			const ends = freeCells(grid).map(cell => walk(mark(grid, cell)));
			const count = result =>
				ends.length > 0
					? ends.reduce((sum, end) => sum + end[result], 0)
					: Number(result === (winner(grid) ?? 2));
			known.set(key, [0, 1, 2].map(count));
		}

		return known.get(key);
	};

	expect(walk(emptyGrid)).toEqual([131_184, 77_904, 46_080]);
	expect(known.size).toBe(5478);
});

test.each([
	['smart', 0],
	['smart', 1],
	['expert', 0],
	['expert', 1],
])('%s in seat %i loses no line', (level, seat) => {
	const seen = new Set();
	const walk = grid => {
		if (seen.has(grid.cells.join())) return;
		seen.add(grid.cells.join());
		expect(winner(grid)).not.toBe(1 - seat);
		const cells = mover(grid) === seat ? [...movesOf(grid, level)].map(parseCell) : freeCells(grid);
		for (const cell of cells) walk(mark(grid, cell));
	};

	walk(emptyGrid);
	expect(seen.size).toBeGreaterThan(100);
});

test('smart meets opposite corners with an edge; greedy can fall for the fork', () => {
	expect(movesOf(after('00 11 22'), 'smart')).toEqual(new Set(['1 0', '0 1', '2 1', '1 2']));
	expect(movesOf(after('00 11 22'), 'greedy')).toContain('2 0');
});

test('greedy wins before it blocks', () => {
	expect(movesOf(after('00 01 10 11'), 'greedy')).toEqual(new Set(['2 0']));
	expect(movesOf(after('00 11 10'), 'greedy')).toEqual(new Set(['2 0']));
});

test('smart opens anywhere; the expert opens in a corner, where seven replies lose', () => {
	expect(movesOf(emptyGrid, 'smart').size).toBe(9);
	expect(movesOf(emptyGrid, 'expert')).toEqual(new Set(['0 0', '2 0', '0 2', '2 2']));
});

test('each level does better than the one below', () => {
	const balance = (level, against) =>
		Array.from({length: 300}, (_, index) => {
			const match = matchOf('tictactoe', {seed: `ladder ${index}`});
			const random = seeded(match.seed, 'moves');
			const {view} = playOut(
				match,
				(grid, seat) => choose('tictactoe', grid, seat === index % 2 ? level : against, random).move,
			);
			return winner(view) === undefined ? 0 : winner(view) === index % 2 ? 1 : -1;
		}).reduce((sum, result) => sum + result);
	expect(balance('greedy', 'random')).toBeGreaterThan(100);
	expect(balance('smart', 'greedy')).toBeGreaterThan(20);
	// Two perfect players always draw, so these two are compared on a third.
	expect(balance('expert', 'greedy')).toBeGreaterThan(balance('smart', 'greedy'));
});

test('a line on the ninth move is a win', () => {
	const grid = after('00 10 20 01 11 21 12 02 22');
	expect(game.wording.verdict(grid, players)).toEqual(['Human wins on the diagonal.']);
});

test('cells are x then y, in any of the forms', () => {
	expect(['2 0', '2,0', '(2, 0)', '20'].map(text => game.read(emptyGrid, text))).toEqual(
		Array(4).fill('2,0'),
	);
	expect(after('20').cells[2]).toBe(0);
	expect(() => game.read(emptyGrid, '3 0')).toThrow('"3 0" is not a cell');
	expect(() => game.read(after('11'), '1 1')).toThrow('1 1 is taken');
});

test('a cell also goes by its row letter and column', () => {
	const names = ['a1', 'A3', 'b 2', 'c1', 'c2'];
	expect(names.map(name => game.read(emptyGrid, name))).toEqual(['0,0', '2,0', '1,1', '0,2', '1,2']);
	for (const name of ['d1', 'a0', 'a4', '2b']) expect(() => parseCell(name)).toThrow('or a1 to c3');
});

test.each([
	['02 00 12 10 22', 'in the bottom row'],
	['10 00 11 01 12', 'in the middle column'],
	['20 00 11 01 02', 'on the diagonal'],
])('the line of %s is %s', (moves, where) => {
	expect(game.wording.verdict(viewOf('tictactoe', {}, moves.split(' ')), players)).toEqual([
		`Human wins ${where}.`,
	]);
});
