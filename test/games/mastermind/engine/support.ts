import {expect, onTestFinished, vi} from 'vitest';
import {answerTo} from '../../../../source/games/mastermind/code.js';
import {Deadline} from '../../../../source/search/deadline.js';
import {fitting} from './reference.js';

/** A deadline that never comes. */
export const endless = Deadline.start({}, Infinity);

/** An effort that is never cancelled. */
export const effortOf = (ms, more = {}) => ({ms, cancelled: () => false, ...more});

/** More time than any test needs. */
export const ample = effortOf(1e7);

/** For the rest of the test, time passes only by `step` milliseconds each time that it is read. */
export function fakeTime(step) {
	const time = {now: 0};
	const spy = vi.spyOn(performance, 'now').mockImplementation(() => (time.now += step));
	onTestFinished(() => spy.mockRestore());
	return time;
}

/** Checks that the games are one legal strategy played against every code, and returns their guesses in all. */
export function totalOf(shape, clues, games) {
	const legal = new Set(fitting(shape, []));
	const decided = new Map();
	const secrets = [];
	const faults = [];
	let total = 0;
	for (const {secret, guesses} of games) {
		let answers = '';
		for (const guess of guesses) {
			if (!legal.has(guess) || (decided.get(answers) ?? guess) !== guess) faults.push({secret, guess});
			decided.set(answers, guess);
			answers += `${answerTo(shape, secret, guess)} `;
		}
		if (guesses.indexOf(secret) !== guesses.length - 1) faults.push({secret, guesses});
		secrets.push(secret);
		total += guesses.length;
	}
	expect(faults).toEqual([]);
	expect(secrets.sort()).toEqual(fitting(shape, clues).sort());
	return total;
}
