import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {pack} from '../../../../../source/games/mastermind/engine/codes.js';
import {CanonicalHash} from '../../../../../source/games/mastermind/engine/exact/canonical-hash.js';
import {Subset} from '../../../../../source/games/mastermind/engine/exact/subset.js';
import {Symmetry} from '../../../../../source/games/mastermind/engine/exact/symmetry.js';
import {allCodes, exhaustive, partsOf, positions, shapeOf} from '../reference.js';
import {endless} from '../support.js';

function guessesKept(shape, secrets) {
	const symmetry = new Symmetry(shape, Int32Array.from(secrets, pack), endless);
	return allCodes(shape).filter(guess => !symmetry.hasEarlierTwin(pack(guess)));
}

function keyOf(shape, secrets, left = 10) {
	const subset = new Subset(Int32Array.from(secrets.keys()), 0, left);
	subset.end = secrets.length;
	new CanonicalHash(shape, Int32Array.from(secrets, pack)).stamp(subset);
	return [subset.keyLow, subset.keyHigh];
}

test('leaves five first guesses of the usual game', () => {
	const shape = shapeOf(4, 6);
	expect(guessesKept(shape, allCodes(shape))).toEqual(['1111', '1112', '1122', '1123', '1234']);
});

test('every guess has a kept twin with parts of the same sizes and the same cost', async () => {
	await fc.assert(
		fc.property(positions(14), ({shape, secrets}) => {
			const {totalAfter} = exhaustive(shape, secrets);
			const sizes = guess => partsOf(shape, secrets, guess).map(part => part.length);
			const effects = guesses =>
				new Set(guesses.map(guess => [totalAfter(guess), sizes(guess).sort()].join()));
			expect(effects(guessesKept(shape, secrets))).toEqual(effects(allCodes(shape)));
		}),
		{seed: 1, numRuns: 15},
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

test('no two shapes share a key, even for codes that are packed alike', () => {
	const keys = [];
	for (const pegs of [3, 4, 5, 6]) {
		for (let colours = 3; colours <= 10; colours++) {
			for (const rules of [{}, {repeats: false}, {feedback: 'pegs'}, {repeats: false, feedback: 'pegs'}]) {
				keys.push(keyOf(shapeOf(pegs, colours, rules), ['1'.repeat(pegs)]).join());
			}
		}
	}
	expect(new Set(keys).size).toBe(keys.length);
});

test('the guesses left are part of the key, up to one for each code', () => {
	const [two, three, nine] = [2, 3, 9].map(left => keyOf(shapeOf(4, 6), ['1234', '1243', '2134'], left));
	expect(two).not.toEqual(three);
	expect(nine).toEqual(three);
});
