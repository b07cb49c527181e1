import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {floorsBySize} from '../../../../source/games/mastermind/engine/bounds.js';
import {advise, compareGuess, playAll} from '../../../../source/games/mastermind/engine/index.js';
import {exhaustive, fitting, partsOf, positions, shapeOf} from './reference.js';
import {ample, totalOf} from './support.js';

test.each([
	[4, 4, true, 905],
	[4, 5, true, 2463],
	[5, 4, true, 3954],
	[4, 6, true, 5625],
	[4, 6, false, 1446],
	[4, 7, false, 3639],
])(
	'%i pegs, %i colours, repeats %s: the published optimum of %i guesses',
	(pegs, colours, repeats, total) => {
		const shape = shapeOf(pegs, colours, {repeats});
		const {exact, games} = playAll(shape, [], ample);
		expect(exact).toBe(true);
		expect(totalOf(shape, [], games)).toBe(total);
	},
);

test('advice, comparisons and strategies agree with an exhaustive search', () => {
	fc.assert(
		fc.property(positions(16), ({shape, clues, secrets, anyGuess}) => {
			const {total, totalAfter} = exhaustive(shape, secrets);
			const remaining = secrets.length;
			const {guess, ...advice} = advise(shape, clues, ample);
			const worst = Math.max(1, ...partsOf(shape, secrets, guess).map(part => part.length));
			expect(advice).toEqual({remaining, expected: total / remaining, worst, exact: true});
			expect(totalAfter(guess)).toBe(total);
			expect(compareGuess(shape, clues, anyGuess, ample)).toEqual({
				best: totalAfter(anyGuess) === total ? anyGuess : guess,
				bestExpected: total / remaining,
				expected: totalAfter(anyGuess) / remaining,
				exact: true,
			});
			expect(totalOf(shape, clues, playAll(shape, clues, ample).games)).toBe(total);
		}),
		{seed: 1, numRuns: 60},
	);
});

test('solves six pegs, whose scores fill a word', () => {
	const shape = shapeOf(6, 4);
	const clues = [
		{guess: '111112', answer: '5,0'},
		{guess: '444444', answer: '0,0'},
	];
	const {total} = exhaustive(shape, fitting(shape, clues));
	expect(totalOf(shape, clues, playAll(shape, clues, ample).games)).toBe(total);
});

test('a guess that tells nothing costs one guess more', () => {
	const clues = [{guess: '1122', answer: '1,1'}];
	const {expected, bestExpected} = compareGuess(shapeOf(4, 5), clues, '1122', ample);
	expect(expected).toBeCloseTo(bestExpected + 1);
});

test('the last code is simply guessed', () => {
	const advice = advise(shapeOf(6, 10), [{guess: '102938', answer: '6,0'}], ample);
	expect(advice).toEqual({guess: '102938', remaining: 1, expected: 1, worst: 1, exact: true});
});

test('the guess does not depend on earlier questions', async () => {
	const shape = shapeOf(4, 5);
	const clues = [{guess: '1234', answer: '1,1'}];
	playAll(shape, [], ample);
	vi.resetModules();
	const fresh = await import('../../../../source/games/mastermind/engine/index.js');
	expect(advise(shape, clues, ample)).toEqual(fresh.advise(shape, clues, ample));
});

test('floors fill the levels of a tree in order', () => {
	expect([...floorsBySize(8, 2)]).toEqual([0, 1, 3, 5, 8, 11, 14, 17, 21]);
});
