import {expect, test, vi} from 'vitest';
import {maxit} from '../../../source/games/maxit/index.js';
import {dealOf} from '../../../source/match/match.js';

const position = {
	game: 'maxit',
	board: [
		[1, null],
		[3, 4],
	],
	current: 'a2',
	reach: 'both',
	scores: [0, 0],
};
const setup = {size: 2, cells: [1, null, 3, 4], current: 1, reach: 'both'};

function dealt(data, choices = {}, notify = undefined) {
	const text = typeof data === 'string' ? data : JSON.stringify(data, null, 2);
	return dealOf(maxit, {board: 'b.json', ...choices}, 'seed', {readFile: () => text, notify});
}

test('a board may be a position, in a file or not, or a game of the arena', () => {
	expect(dealt(position, {size: '2'}).setup).toEqual(setup);
	expect(dealt({number: 3, position}).setup).toEqual(setup);
	expect(dealt('', {board: JSON.stringify({...position, game: undefined})}).setup).toEqual(setup);
});

test('a position has its own rules, takes a start if it has none, and says that its scores are dropped', () => {
	expect(dealt({...position, reach: 'row'}).choices.rules).toBe('classic');
	expect(dealt({...position, current: null}, {start: 'b1'}).setup.current).toBe(2);
	const notify = vi.fn();
	dealt({...position, scores: [0, 2]}, {}, notify);
	expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('both players start at 0'));
});

test.each([
	['{"game": ', {}, 'b.json: Not a position: it must be one object'],
	[{game: 'tictactoe'}, {}, 'no position of Maxit'],
	[{game: 'maxit'}, {}, 'board is missing'],
	[position, {size: '3'}, 'the size given is 3'],
	[position, {rules: 'classic'}, 'leave --rules out'],
	[position, {start: 'fair'}, 'leave --start out'],
	[{...position, reach: 'column'}, {}, 'starts with the row player'],
	[
		{
			...position,
			board: [
				[null, null],
				[3, null],
			],
		},
		{},
		'no move to make',
	],
])('refusal %#', (data, choices, reason) => {
	expect(() => dealt(data, choices)).toThrow(reason);
});
