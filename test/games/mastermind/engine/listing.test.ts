import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {answerTo} from '../../../../source/games/mastermind/code.js';
import {unpack} from '../../../../source/games/mastermind/engine/codes.js';
import {
	codesThatFit,
	countCodes,
	fittingCodes,
	usefulGuesses,
} from '../../../../source/games/mastermind/engine/listing.js';
import {allCodes, fitting, positions, shapeOf} from './reference.js';
import {endless} from './support.js';

const labelsOf = ({pegs}, {codes}) => Array.from(codes, code => unpack(code, pegs));

test('lists just the codes that fit, in order', async () => {
	await fc.assert(
		fc.property(positions(60), ({shape, clues, secrets}) => {
			expect(labelsOf(shape, fittingCodes(shape, clues, endless))).toEqual(secrets);
		}),
		{seed: 1, numRuns: 50},
	);
});

test('keeps codes that share a long run of one colour with a guess', () => {
	const shape = shapeOf(6, 4);
	const clues = [{guess: '111111', answer: '5,0'}];
	expect(labelsOf(shape, fittingCodes(shape, clues, endless))).toEqual(fitting(shape, clues));
});

test('gives the first few codes that fit, or all of fewer', () => {
	expect(codesThatFit(shapeOf(3, 3), [], 2)).toEqual(['111', '112']);
	expect(codesThatFit(shapeOf(3, 3), [{guess: '123', answer: '0,3'}], 5)).toEqual(['231', '312']);
	expect(codesThatFit(shapeOf(4, 6), [{guess: '1122', answer: '1,0'}], Infinity)).toHaveLength(256);
	expect(codesThatFit(shapeOf(4, 6), [{guess: '1234', answer: '3,1'}], Infinity)).toEqual([]);
});

test.each([
	[shapeOf(6, 10), 1_000_000],
	[shapeOf(6, 10, {repeats: false}), 151_200],
])('counts and lists all the codes of %o', (shape, count) => {
	expect([countCodes(shape), fittingCodes(shape, [], endless).codes.length]).toEqual([count, count]);
});

test.each([
	[shapeOf(4, 6), '1355', '0,0'],
	[shapeOf(4, 6, {feedback: 'pegs'}), '1356', '--o-'],
	[shapeOf(4, 7, {repeats: false}), '2457', '1,3'],
])('leaves out only guesses that add nothing: %o', (shape, guess, answer) => {
	const list = fittingCodes(shape, [{guess, answer}], endless);
	const secrets = labelsOf(shape, list);
	const effects = guesses =>
		new Set(guesses.map(guess => secrets.map(code => answerTo(shape, code, guess)).join()));
	const useful = labelsOf(shape, usefulGuesses(shape, list, endless));
	expect(useful.length).toBeLessThan(allCodes(shape).length);
	expect(effects(useful)).toEqual(effects(allCodes(shape)));
});
