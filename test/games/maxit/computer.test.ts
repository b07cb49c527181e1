import fc from 'fast-check';
import {expect, test} from 'vitest';
import {coach} from '../../../source/games/maxit/coach.js';
import {parseSquare} from '../../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../../source/games/maxit/position.js';
import {seeded} from '../../../source/games/random.js';
import * as support from '../../support/matches.js';

const {example, hintOf, viewOf} = support;
const choose = (view, level, seed = 'a') => support.choose('maxit', view, level, seeded(seed, 'move'));
const gradeOf = (board, moves) => support.gradeOf('maxit', {board}, moves);

test('greedy takes the largest number, and the expert proves its move', () => {
	expect(choose(viewOf('maxit', {board: example}, ['b2']), 'greedy')).toEqual({move: 'b1', proven: false});
	expect(choose(viewOf('maxit', {board: example}), 'expert')).toEqual({move: 'c1', proven: true});
});

test('smart plays a best move of a plain search four moves deep', () => {
	const gain = (position, square, depth) => {
		const after = take(position, square);
		const replies = depth > 1 ? legalSquares(after).map(reply => gain(after, reply, depth - 1)) : [];
		return position.cells[square] - (replies.length > 0 ? Math.max(...replies) : 0);
	};

	fc.assert(
		fc.property(
			fc.string(),
			fc.constantFrom('2', '3', '4'),
			fc.constantFrom('standard', 'classic'),
			(seed, size, rules) => {
				const view = viewOf('maxit', {seed, size, rules});
				const {position} = view;
				const chosen = parseSquare(position.size, choose(view, 'smart', seed).move);
				expect(gain(position, chosen, 4)).toBe(
					Math.max(...legalSquares(position).map(square => gain(position, square, 4))),
				);
			},
		),
	);
});

test('a hint names the move, the reply and the finish', () => {
	const {move, text} = hintOf('maxit', {board: example});
	expect(move).toBe('c1');
	expect(text).toMatch(
		/^Take 29 at c1: their best reply is \d+ at \w\d, and you finish 17 ahead\. Proven\.$/,
	);
	expect(hintOf('maxit', {board: '7 7\n7 7'}, ['a1', 'a2', 'b2']).text).toBe(
		'Take 7 at b1: that ends the game, and you finish level. Proven.',
	);
});

test('an estimate is called one', () => {
	expect(
		coach.hint(viewOf('maxit', {board: example}), {move: 'a1', value: -4, exact: false, line: ['a1']}).text,
	).toBe('Take 11 at a1: you finish 4 behind. An estimate.');
});

test('a1 costs 27 against c1', () => {
	expect(gradeOf(example, ['c1'])).toMatchObject({rank: 'best', cost: 0, height: 17});
	expect(gradeOf(example, ['a1'])).toEqual({
		rank: 'blunder',
		best: 'c1',
		cost: 27,
		exact: true,
		text: 'It costs 27 points: 29 at c1 would finish 17 ahead, not 10 behind.',
		height: -10,
	});
});

test.each([
	['29', 'good'],
	['24', 'inaccuracy'],
	['10', 'mistake'],
])('taking %s for 30 in a won game is ranked %s', (number, rank) => {
	expect(gradeOf(`** 30 .\n${number} . .\n. . 1`, ['b1']).rank).toBe(rank);
});

test("the second player's figures are turned round for the chart", () => {
	expect(gradeOf('1 9\n. .', ['a1', 'a2'])).toMatchObject({rank: 'forced', height: -8});
});
