import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseSquare} from '../../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../../source/games/maxit/position.js';
import {seeded} from '../../../source/common/random.js';
import * as support from '../../support/matches.js';

const {example, viewOf} = support;
const choose = (view, level, seed = 'a') => support.choose('maxit', view, level, seeded(seed, 'move'));

test('greedy takes the largest number, and the expert proves its move', () => {
	expect(choose(viewOf('maxit', {board: example}, ['b2']), 'greedy')).toEqual({move: 'b1', proven: false});
	expect(choose(viewOf('maxit', {board: example}), 'expert')).toEqual({move: 'c1', proven: true});
});

test('smart plays a best move of a plain search four moves deep', async () => {
	const gain = (position, square, depth) => {
		const after = take(position, square);
		const replies = depth > 1 ? legalSquares(after).map(reply => gain(after, reply, depth - 1)) : [];
		return position.cells[square] - (replies.length > 0 ? Math.max(...replies) : 0);
	};

	await fc.assert(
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
