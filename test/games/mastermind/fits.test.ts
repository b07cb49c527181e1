import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {answerTo} from '../../../source/games/mastermind/code.js';
import {anyCodeFits} from '../../../source/games/mastermind/fits.js';
import {allCodes, fitting, shapeOf, smallShapes} from './engine/reference.js';

test('agrees with trying every code, on true and on mixed-up answers', async () => {
	const turn = fc.record({guess: fc.nat(), secret: fc.nat(), honest: fc.boolean()});
	await fc.assert(
		fc.property(smallShapes, fc.nat(), fc.array(turn, {maxLength: 4}), (shape, hidden, turns) => {
			const codes = allCodes(shape);
			const at = index => codes[index % codes.length];
			const clues = turns.map(({guess, secret, honest}) => ({
				guess: at(guess),
				answer: answerTo(shape, at(honest ? hidden : secret), at(guess)),
			}));
			expect(anyCodeFits(shape, clues)).toBe(fitting(shape, clues).length > 0);
		}),
		{seed: 1, numRuns: 200},
	);
});

test('handles the largest shape', () => {
	const shape = shapeOf(6, 10);
	expect(anyCodeFits(shape, [{guess: '567890', answer: '0,6'}])).toBe(true);
	expect(anyCodeFits(shape, [{guess: '567890', answer: '5,1'}])).toBe(false);
});
