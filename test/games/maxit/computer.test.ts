import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {seeded} from '../../../source/common/random.js';
import {bestWithin, lookAhead} from '../../../source/games/maxit/minimax.js';
import {parseSquare} from '../../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../../source/games/maxit/position.js';
import {choose, example, matchOf, playOut, viewOf} from '../../support/matches.js';

const replyOf = (view, level, seed = 'a') => choose('maxit', view, level, seeded(seed, 'move'));
const rules = fc.constantFrom('standard', 'classic');

/** What a square gains within some moves, by minimax with nothing pruned. */
const plainGain = (position, square, depth) => {
	const after = take(position, square);
	const replies = depth > 1 ? legalSquares(after).map(reply => plainGain(after, reply, depth - 1)) : [];
	return position.cells[square] - (replies.length > 0 ? Math.max(...replies) : 0);
};

test('the look-ahead is minimax to its depth', async () => {
	await fc.assert(
		fc.property(
			fc.string(),
			fc.integer({min: 2, max: 10}),
			rules,
			fc.nat(30),
			fc.integer({min: 1, max: 4}),
			(seed, size, rules, cut, depth) => {
				const {steps} = playOut(
					matchOf('maxit', {seed, size: String(size), rules, start: 'random'}),
					(view, _, random) => choose('maxit', view, 'random', random).move,
				);
				const {position} = steps.at(-1 - (cut % steps.length)).before;
				const squares = legalSquares(position);
				const gains = squares.map(square => plainGain(position, square, depth));
				const gain = lookAhead(position);
				expect(squares.map(square => gain(square, depth))).toEqual(gains);
				const best = bestWithin(position, depth);
				expect(best.squares.toSorted((a, b) => a - b)).toEqual(
					squares.filter((_, index) => gains[index] === Math.max(...gains)),
				);
			},
		),
	);
});

test('greedy takes the largest number, and the expert proves its move', () => {
	expect(replyOf(viewOf('maxit', {board: example}, ['b2']), 'greedy')).toEqual({move: 'b1', proven: false});
	expect(replyOf(viewOf('maxit', {board: example}), 'expert')).toEqual({move: 'c1', proven: true});
});

test('smart plays a best move of a plain search four moves deep', async () => {
	await fc.assert(
		fc.property(fc.string(), fc.constantFrom('2', '3', '4'), rules, (seed, size, rules) => {
			const view = viewOf('maxit', {seed, size, rules});
			const {position} = view;
			const chosen = parseSquare(position.size, replyOf(view, 'smart', seed).move);
			expect(plainGain(position, chosen, 4)).toBe(
				Math.max(...legalSquares(position).map(square => plainGain(position, square, 4))),
			);
		}),
	);
});
