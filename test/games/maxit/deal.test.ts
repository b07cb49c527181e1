import {expect, test, vi} from 'vitest';
import {example, matchOf} from '../../support/matches.js';

const setupOf = (choices, notify) => matchOf('maxit', choices, [], notify).deal.setup;

test('a seed fixes a board of numbers from 1 to 30', () => {
	const {cells, current} = setupOf({size: '10', seed: 'a'});
	expect([cells.length, Math.min(...cells), Math.max(...cells), current]).toEqual([100, 1, 30, null]);
	expect(setupOf({size: '10', seed: 'a'}).cells).toEqual(cells);
	expect(setupOf({size: '10', seed: 'b'}).cells).not.toEqual(cells);
});

test.each(['1', '11', 'abc', '2.5', '-4', '0x5'])('size "%s" becomes 3, with a notice', size => {
	const notify = vi.fn();
	expect(setupOf({size}, notify).size).toBe(3);
	expect(notify.mock.calls).toEqual([[`Size "${size}" is not 2 to 10, so the board is 3×3.`]]);
});

test('a missing size is 3, or what the file has', () => {
	const notify = vi.fn();
	expect([setupOf({}, notify).size, setupOf({board: '1 2\n3 4'}, notify).size]).toEqual([3, 2]);
	expect(notify).not.toHaveBeenCalled();
	expect(setupOf({board: '1 2\n3 4', size: 'abc'}).size).toBe(2);
});

test('the classic deal is 8×8, with the marker and the 63 tiles of 1982', () => {
	const {size, cells, current, reach} = setupOf({rules: 'classic'});
	const count = tile => cells.filter(cell => cell === tile).length;
	expect([size, reach, cells[current], count(null)]).toEqual([8, 'row', null, 1]);
	expect([15, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -7, -9].map(count)).toEqual([
		1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 5, 6, 5, 4, 3, 3, 2, 2, 1, 1,
	]);
	expect(setupOf({rules: 'classic', size: '10'}).cells.filter(Number.isInteger)).toHaveLength(99);
});

test('under classic rules a named start becomes the empty marker', () => {
	expect(setupOf({rules: 'classic', board: example, start: 'b2'})).toMatchObject({
		current: 4,
		cells: [11, 20, 23, 26, null, 15, 29, 8, 22],
	});
});

test('a random start varies, and always leaves a move', () => {
	const starts = Array.from(
		{length: 60},
		(_, seed) => setupOf({board: '5 . .\n. . .\n. . .', start: 'random', seed: `${seed}`}).current,
	);
	expect(new Set(starts)).toEqual(new Set([0, 1, 2, 3, 6]));
});

test.each([
	[{board: example, size: '5'}, 'b.txt: line 1: the board is 3×3, but the size given is 5'],
	[{board: '1 2\n3 **', start: 'a1'}, 'b.txt: line 2: ** marks the start; leave --start out.'],
	[{board: '1 .\n. **'}, 'b.txt: line 2: no move to make: no number in row b or column 2.'],
	[{board: '. .\n. .', rules: 'classic'}, 'no move to make'],
	[{start: 'z9'}, '--start: z9 is off the board'],
	[{rules: 'modern'}, '--rules can\'t be "modern"; use standard or classic.'],
	[{think: '0'}, '--think can\'t be "0"; use a whole number from 1 to'],
	[{opponent: 'clever'}, 'use matched, random, level2, level3, greedy,'],
])('%j is refused', (choices, reason) => {
	expect(() => setupOf(choices)).toThrow(reason);
});
