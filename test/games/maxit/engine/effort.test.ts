import {expect, test} from 'vitest';
import {analyse, valueMoves} from '../../../../source/games/maxit/engine/index.js';
import {ample, dealt, fakeClock, playOut} from './support.js';

test('a proof broken off at any point leaves true bounds, and a move that earns the lower one', () => {
	const kinds = new Set();
	for (const seed of [1, 2, 3]) {
		const position = dealt(5, seed);
		const {value} = analyse(position, ample);
		for (let polls = 1; polls < 200; polls = Math.ceil(polls * 1.4)) {
			let left = polls;
			const analysis = analyse(position, {...ample, cancelled: () => --left <= 0});
			const {lower, upper, exact, move} = analysis;
			for (const inside of [value, analysis.value]) expect(lower <= inside && inside <= upper).toBe(true);
			playOut(position, analysis.line);
			if (lower > -Infinity && !exact)
				expect(valueMoves(position, [move], ample)[0].value).toBeGreaterThanOrEqual(lower);
			kinds.add(`${lower > -Infinity} ${upper < Infinity} ${exact}`);
		}
	}

	expect([...kinds]).toEqual(
		expect.arrayContaining(['false false false', 'true false false', 'true true true']),
	);
});

test.each([6, 7, 10])('a cancelled search of size %i stops within a few polls', size => {
	const {nodes, exact} = analyse(dealt(size, 1), {ms: 60_000, cancelled: () => true});
	expect(exact).toBe(false);
	expect(nodes).toBeLessThan(2000);
});

test.each([
	[5, 10],
	[6, 600],
	[7, 10_000],
	[10, 100],
])('a search of size %i uses its %i ms and no more', (size, ms) => {
	const step = ms / 40;
	fakeClock(step);
	expect(analyse(dealt(size, 1), {...ample, ms}).exact).toBe(false);
	// Even the last few looks at the clock move it on.
	expect(performance.now()).toBeGreaterThan(ms);
	expect(performance.now()).toBeLessThan(ms + 16 * step);
});

test("an error of the host's is not taken for the end of the time", () => {
	const cancelled = () => {
		throw new Error('broken');
	};

	expect(() => analyse(dealt(5, 1), {...ample, cancelled})).toThrow('broken');
});
