import fc from 'fast-check';
import {expect, test} from 'vitest';
import {pack} from '../../../../source/games/mastermind/engine/codes.js';
import {Fingerprint} from '../../../../source/games/mastermind/engine/fingerprint.js';
import {Subset} from '../../../../source/games/mastermind/engine/subset.js';
import {Symmetry} from '../../../../source/games/mastermind/engine/symmetry.js';
import {allCodes, exhaustive, partsOf, positions, shapeOf} from './reference.js';
import {endless} from './support.js';

function guessesKept(shape, secrets) {
	const symmetry = new Symmetry(shape, Int32Array.from(secrets, pack), endless);
	return allCodes(shape).filter(guess => !symmetry.hasEarlierTwin(pack(guess)));
}

function keyOf(shape, secrets) {
	const subset = new Subset(Int32Array.from(secrets.keys()));
	subset.end = secrets.length;
	new Fingerprint(shape, Int32Array.from(secrets, pack)).stamp(subset);
	return [subset.keyLow, subset.keyHigh];
}

test('leaves five first guesses of the usual game', () => {
	const shape = shapeOf(4, 6);
	expect(guessesKept(shape, allCodes(shape))).toEqual(['1111', '1112', '1122', '1123', '1234']);
});

test('every guess has a kept twin with parts of the same sizes and the same cost', () => {
	fc.assert(
		fc.property(positions(14), ({shape, secrets}) => {
			const {totalAfter} = exhaustive(shape, secrets);
			const sizes = guess => partsOf(shape, secrets, guess).map(part => part.length);
			const effects = guesses =>
				new Set(guesses.map(guess => [totalAfter(guess), sizes(guess).sort()].join()));
			expect(effects(guessesKept(shape, secrets))).toEqual(effects(allCodes(shape)));
		}),
		{seed: 1, numRuns: 25},
	);
});

test('does not trust colours that are merely on the same pegs equally often', () => {
	// Swapping 1 and 2 keeps every count, but turns 1134 into 2234, which is not in the set.
	expect(guessesKept(shapeOf(4, 4), ['1134', '2233', '3334'])).toEqual(
		expect.arrayContaining(['1111', '2222']),
	);
});

test('a set has the same key with its pegs reordered and its colours renamed', () => {
	const shape = shapeOf(4, 6);
	const secrets = ['1123', '1145', '1163', '1525', '1425'];
	const disguised = secrets.map(code =>
		[...code]
			.reverse()
			.map(colour => 7 - Number(colour))
			.join(''),
	);
	expect(keyOf(shape, disguised.reverse())).toEqual(keyOf(shape, secrets));
});

test('other sets, and the same set under other rules, have other keys', () => {
	const secrets = ['1234', '1243', '2134'];
	const shapes = [
		shapeOf(4, 6),
		shapeOf(4, 7),
		shapeOf(4, 6, {repeats: false}),
		shapeOf(4, 6, {feedback: 'pegs'}),
	];
	const keys = [...shapes.map(shape => keyOf(shape, secrets)), keyOf(shapes[0], ['1234', '1243', '2135'])];
	expect(new Set(keys.flat()).size).toBe(2 * keys.length);
});
