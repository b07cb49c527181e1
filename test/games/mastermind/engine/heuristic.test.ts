import {expect, test} from 'vitest';
import {Heuristic} from '../../../../source/games/mastermind/engine/heuristic.js';
import {advise, compareGuess, playAll} from '../../../../source/games/mastermind/engine/index.js';
import {fittingCodes} from '../../../../source/games/mastermind/engine/listing.js';
import {gamesOf} from '../../../../source/games/mastermind/engine/plan.js';
import {Deadline} from '../../../../source/search/deadline.js';
import {shapeOf} from './reference.js';
import {effortOf, endless, fakeTime, totalOf} from './support.js';

const largest = shapeOf(6, 10);

test.each([
	[shapeOf(4, 5), 2463],
	[shapeOf(4, 7, {repeats: false}), 3639],
	[shapeOf(4, 6, {feedback: 'pegs'}), 4211],
])('improving a draft comes within a hundredth of the optimum: %o', (shape, optimum) => {
	const secrets = fittingCodes(shape, [], endless);
	const heuristic = new Heuristic(shape, secrets.codes.length, {tries: 32, width: 6}, endless);
	const draft = heuristic.draft(secrets);
	const plan = heuristic.improve(secrets, draft);
	expect(totalOf(shape, [], gamesOf(shape, secrets, plan))).toBe(plan.total);
	expect(plan.total).toBeLessThanOrEqual(draft.total);
	expect(plan.total).toBeLessThan(1.01 * optimum);
});

test.each([1, 3, 12])('an improvement that is broken off at poll %i leaves a whole strategy', polls => {
	const shape = shapeOf(4, 5);
	const secrets = fittingCodes(shape, [], endless);
	const draft = new Heuristic(shape, 625, {tries: 4, width: 1}, endless).draft(secrets);
	const plan = new Heuristic(
		shape,
		625,
		{tries: 16, width: 3},
		Deadline.start({}, 400_000, () => polls-- <= 0),
	).improve(secrets, draft);
	expect(totalOf(shape, [], gamesOf(shape, secrets, plan))).toBe(plan.total);
	expect(plan.total).toBeLessThanOrEqual(draft.total);
});

test('plays every code even with no time, and better with more', () => {
	fakeTime(1);
	const shape = shapeOf(4, 8);
	const [hurried, careful] = [1, 500].map(ms => playAll(shape, [], effortOf(ms)));
	expect([hurried.exact, careful.exact]).toEqual([false, false]);
	const total = totalOf(shape, [], careful.games);
	expect(total).toBeLessThan(totalOf(shape, [], hurried.games));
	expect(total / 8 ** 4).toBeLessThan(5.0525);
});

test('advises on a million codes from a sample', () => {
	fakeTime(1);
	const {guess, remaining, expected, worst, exact} = advise(largest, [], effortOf(1));
	expect({remaining, exact}).toEqual({remaining: 1_000_000, exact: false});
	expect(guess).toMatch(/^\d{6}$/);
	expect(expected).toBeCloseTo(6.7, 0);
	expect(worst).toBeLessThan(300_000);
});

test('its estimate is near the optimum', () => {
	fakeTime(1);
	for (const ms of [1, 60]) {
		const {expected, exact} = advise(shapeOf(4, 6), [], effortOf(ms));
		expect(exact).toBe(false);
		expect(Math.abs(expected - 5625 / 1296)).toBeLessThan(0.12);
	}
});

test('stops early when more time would not help', () => {
	const time = fakeTime(1);
	// These codes use every colour, so a proof would need too large a table.
	const clues = [{guess: '123456', answer: '5,0'}];
	expect(advise(largest, clues, effortOf(60_000))).toMatchObject({remaining: 54, exact: false});
	expect(time.now).toBeLessThan(6000);
});

test.each([1, 60])('compares guesses by like estimates in %i ms', ms => {
	fakeTime(1);
	const compare = guess => compareGuess(shapeOf(4, 6), [], guess, effortOf(ms));
	const poor = compare('1111');
	expect(poor.exact).toBe(false);
	expect(poor.expected).toBeGreaterThan(poor.bestExpected + 0.3);

	const renamed = [...poor.best].map(colour => 7 - Number(colour)).join('');
	for (const guess of [poor.best, renamed]) {
		const {best, expected, bestExpected} = compare(guess);
		expect({best, expected}).toEqual({best: guess, expected: bestExpected});
	}
});
