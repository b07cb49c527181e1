import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Deadline, untilOver} from '../../source/search/deadline.js';

beforeEach(() => void vi.useFakeTimers({toFake: ['performance']}));
afterEach(() => void vi.useRealTimers());

function spendAll(deadline) {
	untilOver(() => {
		for (;;) deadline.spend(1);
	});
	return deadline.nodes;
}

test('time runs out, and sooner for a part of it', () => {
	const whole = Deadline.start({ms: 100}, 10);
	const parts = [whole, whole.reserving(30), whole.within(20), whole.within(500), whole.reserving(-Infinity)];
	vi.advanceTimersByTime(50);
	expect(parts.map(part => part.left())).toEqual([50, 20, -30, 50, Infinity]);
	expect(parts.map(part => part.isOver())).toEqual([false, false, true, false, false]);
});

test('a part of an endless deadline has the time that it is given, and a part of a spent one has none', () => {
	const whole = Deadline.start({ms: 100}, 10);
	const endless = whole.reserving(-Infinity);
	const parts = [
		endless.within(20),
		endless.within(500),
		endless.within(Infinity),
		whole.reserving(Infinity).within(20),
	];
	expect(parts.map(part => part.left())).toEqual([20, 500, Infinity, -Infinity]);
});

test('work counts as time, for the whole and for a part', () => {
	const whole = Deadline.start({nodes: 5000}, 100);
	expect([whole.left(), spendAll(whole.within(10)), spendAll(whole)]).toEqual([50, 1001, 5001]);
});

test('a part can end after some work, with its time untouched', () => {
	const whole = Deadline.start({ms: 100}, 10);
	const part = whole.withinNodes(40).reserving(30).withinNodes(500);
	expect([spendAll(part), part.left(), whole.isOver()]).toEqual([40, 70, false]);
});

test('cancelling ends even a search with no limit', () => {
	let polls = 0;
	expect(spendAll(Deadline.start({}, 100, () => ++polls > 3).reserving(-Infinity))).toBe(31);
});

test('a bug is not taken for the end of the time', () => {
	expect(untilOver(() => 7)).toBe(7);
	expect(() => untilOver(() => JSON.parse(''))).toThrow(SyntaxError);
});
