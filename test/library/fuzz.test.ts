import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {Refusal} from '../../source/common/refusal.js';
import {analyse, deal, guess, play} from '../../source/index.js';
import {anyJunk} from '../support/mutate.js';
import {anyPosition, positions} from '../support/positions.js';

/** Calls the library, which must give a value or one printable line of refusal. */
async function valueOf(call) {
	try {
		return await call();
	} catch (error) {
		expect(error).toBeInstanceOf(Refusal);
		expect(error.message).toMatch(/^\P{Cc}+$/u);
	}
}

test('any position is analysed or refused, and its best move can be made', async () => {
	await fc.assert(
		fc.property(anyPosition, async position => {
			const best = (await valueOf(async () => analyse(position, {nodes: 100})))?.moves[0];
			if (!best) return;
			expect(best.value).toSatisfy(Number.isFinite);
			const next = position.clues ? guess(position, best.move, best.move) : play(position, best.move);
			expect(next.game).toBe(position.game);
		}),
		{numRuns: 300},
	);
});

test('any move in any position is made or refused', async () => {
	await fc.assert(
		fc.property(anyPosition, anyJunk, anyJunk, async (position, move, secret) => {
			await valueOf(() => play(position, move));
			await valueOf(() => guess(position, move, secret));
		}),
		{numRuns: 300},
	);
});

test('any setting is dealt or refused', async () => {
	const name = fc.constantFrom('size', 'rules', 'start', 'pegs', 'colours', 'repeats', 'seed', '__proto__');
	await fc.assert(
		fc.property(fc.constantFrom(...positions), name, anyJunk, async ({game}, setting, value) => {
			expect((await valueOf(async () => deal(game, {[setting]: value})))?.game ?? game).toBe(game);
		}),
		{numRuns: 300},
	);
});
