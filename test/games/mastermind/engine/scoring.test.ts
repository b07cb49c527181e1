import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {answerTo, colourLabels} from '../../../../source/games/mastermind/code.js';
import {pack, tallyOf, unpack} from '../../../../source/games/mastermind/engine/codes.js';
import {
	answerCount,
	score,
	scoreLimit,
	scoreOf,
	win,
} from '../../../../source/games/mastermind/engine/scoring.js';
import {allCodes, shapeOf} from './reference.js';

// Few colours make the long runs of one colour that a tally cannot hold.
const pairs = fc
	.tuple(fc.integer({min: 3, max: 6}), fc.constantFrom(2, 3, 10), fc.constantFrom('counts', 'pegs'))
	.chain(([pegs, used, feedback]) => {
		const unit = fc.constantFrom(...colourLabels.slice(-used));
		const code = fc.string({unit, minLength: pegs, maxLength: pegs});
		return fc.tuple(fc.constant(shapeOf(pegs, 10, {feedback})), code, code);
	});

test('a score stands for the answer that the rules give', async () => {
	await fc.assert(
		fc.property(pairs, ([shape, secret, guess]) => {
			const shared = tallyOf(pack(guess), shape.pegs) & tallyOf(pack(secret), shape.pegs);
			const found = score(shape, pack(guess), pack(secret), shared);
			expect(found).toBe(scoreOf(shape, answerTo(shape, secret, guess)));
			expect(found).toBeLessThan(scoreLimit(shape));
			expect(found === win).toBe(secret === guess);
			expect(unpack(pack(secret), shape.pegs)).toBe(secret);
		}),
		{seed: 1, numRuns: 3000},
	);
});

test.each([3, 4, 5, 6])('different counts have different scores with %i pegs', pegs => {
	const scores = [];
	for (let exact = 0; exact <= pegs; exact++) {
		for (let misplaced = 0; exact + misplaced <= pegs; misplaced++) {
			scores.push(scoreOf(shapeOf(pegs, 6), `${exact},${misplaced}`));
		}
	}
	expect(new Set(scores).size).toBe(scores.length);
});

test.each([shapeOf(3, 6), shapeOf(4, 6), shapeOf(4, 6, {feedback: 'pegs'})])(
	'counts the answers of %o',
	shape => {
		const guess = '1234'.slice(0, shape.pegs);
		expect(answerCount(shape)).toBe(new Set(allCodes(shape).map(code => answerTo(shape, code, guess))).size);
	},
);
