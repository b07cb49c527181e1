import {describe, expect, test} from 'vitest';
import {findGame} from '../../source/games/registry.js';
import {analyse, example, searchOf, viewOf} from '../support/matches.js';

const work = {nodes: 1234, ms: 5};

function setUp(id, choices, flags) {
	return findGame(id).solver.setUp(viewOf(id, choices), name => [flags[name] ?? []].flat());
}

function solved(id, choices, flags = {}) {
	const {solver} = findGame(id);
	const view = setUp(id, choices, flags);
	const {fields, rows} = solver.solution(view, analyse(id, view)[0], work);
	return {heading: solver.heading(view), fields, ...Object.fromEntries(rows)};
}

describe('Maxit', () => {
	test('is solved from the start, or after some moves', () => {
		expect(solved('maxit', {board: example})).toMatchObject({
			heading: 'Maxit, taking from any square',
			fields: {move: 'c1', value: 17, exact: true, ...work},
			Worth: '+17 to the mover, proven',
			Searched: '1,234 positions in 5 ms',
		});
		expect(solved('maxit', {board: example}, {moves: 'c1, B1'}).heading).toContain('row b or column 1');
	});

	test.each([
		[-Infinity, Infinity, ''],
		[-2, 9, '; at least -2 is proven; at most +9 is proven'],
	])('gives an estimate with the bounds %d and %d', (lower, upper, bounds) => {
		const best = {move: 'a1', value: 3, exact: false, line: [], lower, upper};
		expect(findGame('maxit').solver.solution(viewOf('maxit', {board: example}), best, work).rows[1][1]).toBe(
			`about +3 to the mover, an estimate${bounds}`,
		);
	});

	test('refuses moves that are illegal or end the game', () => {
		expect(() => setUp('maxit', {board: example}, {moves: 'a1 b2'})).toThrow('--moves, move 2: b2 is not in');
		expect(() => setUp('maxit', {board: '1 .\n. 2'}, {moves: 'a1'})).toThrow('--moves ends the game');
	});
});

test.each([
	[undefined, 'X', 'a draw, proven'],
	['(1, 1) 1 0', 'X', 'X wins, proven'],
	['b2,a2 0,0', 'O', 'X wins, proven'],
])('tic-tac-toe after %j', (moves, mover, Worth) => {
	expect(solved('tictactoe', {}, {moves})).toMatchObject({heading: `Tic-tac-toe, ${mover} to move`, Worth});
});

describe('Mastermind', () => {
	const small = {pegs: '3', colours: '4'};
	const tenClues = Array(10).fill('111=0,0');

	test('counts the clues among the guesses', () => {
		expect(solved('mastermind', {...small, guesses: '4'}, {clue: '111=0,0', guesses: '4'})).toMatchObject({
			heading: 'Mastermind',
			fields: {remaining: 27, exact: true},
			Remaining: expect.stringMatching(/^27 codes; this guess leaves at most \d+$/),
			Found: expect.stringMatching(/^\d+ within the 3 guesses left$/),
		});
		expect(solved('mastermind', small, {clue: ['111=0,0', '222=0,0', '333=0,0']})).toMatchObject({
			'Best guess': '444, proven optimal',
			Remaining: '1 code',
		});
	});

	test('holds clues to a limit only if one was given', () => {
		expect(solved('mastermind', small, {clue: tenClues}).fields).toMatchObject({remaining: 27, wins: 27});
		expect(() => setUp('mastermind', small, {clue: tenClues, guesses: '10'})).toThrow(
			'use up all 10 guesses',
		);
	});

	test('names the clue that no code fits', () => {
		expect(() => setUp('mastermind', small, {clue: ['111=0,0', '111=1,0']})).toThrow(
			'--clue "111=1,0": no code fits',
		);
	});

	async function strategy(choices, flags, json, limits) {
		const view = setUp('mastermind', choices, {all: 'yes', ...flags});
		const {lines, warning} = await findGame('mastermind').solver.strategy(
			view,
			searchOf('mastermind', [], limits),
			json,
		);
		return {lines: [...lines], warning};
	}

	test('plays every code, and its summary adds up the games', async () => {
		const {lines, warning} = await strategy(small, {}, true);
		const games = lines.map(line => JSON.parse(line));
		expect([new Set(games.map(({secret}) => secret)).size, warning]).toEqual([64, undefined]);
		expect(games.filter(({secret, guesses}) => guesses.at(-1) !== secret)).toEqual([]);
		expect(games.flatMap(({guesses}) => guesses)).toHaveLength(206);
		expect((await strategy(small, {}, false)).lines.slice(0, 3)).toEqual([
			'Mastermind, 64 codes',
			'  Total  206 guesses, proven optimal',
			'  Mean   3.2188',
		]);
	});

	test('says when codes are missed, and when the strategy is not proven', async () => {
		const {lines} = await strategy({pegs: '3', colours: '6', guesses: '4'}, {guesses: '4'}, false);
		expect(lines[1]).toMatch(/^ {2}Found {2}\d+ in time$/);
		expect((await strategy({colours: '5'}, {}, true, {nodes: 1})).warning).toContain('not proven optimal');
	});
});
