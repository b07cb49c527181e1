import {expect, test} from 'vitest';
import {Memo, memoMemory} from '../../../../source/games/mastermind/engine/memo.js';

function recalled(memo, keyHigh) {
	const subset = {keyLow: 7, keyHigh, floor: 5, exact: false};
	memo.recall(subset);
	return [subset.floor, subset.exact];
}

test('keeps the most that is known of a set', () => {
	const memo = new Memo(memoMemory(0));
	expect(recalled(memo, 1)).toEqual([5, false]);
	memo.remember({keyLow: 7, keyHigh: 1, floor: 9, exact: false});
	memo.remember({keyLow: 7, keyHigh: 1, floor: 8, exact: false});
	expect(recalled(memo, 1)).toEqual([9, false]);
	memo.remember({keyLow: 7, keyHigh: 1, floor: 9, exact: true});
	expect(recalled(memo, 1)).toEqual([9, true]);
});

test('a full bucket gives up its cheapest set', () => {
	const memo = new Memo(memoMemory(0));
	const floors = [30, 10, 40, 20, 15];
	for (const [keyHigh, floor] of floors.entries()) memo.remember({keyLow: 7, keyHigh, floor, exact: false});
	expect(floors.map((_, keyHigh) => recalled(memo, keyHigh)[0])).toEqual([30, 5, 40, 20, 15]);
});

test('a slot that is half written by another thread is not believed', () => {
	const memory = memoMemory(0);
	const memo = new Memo(memory);
	memo.remember({keyLow: 7, keyHigh: 1, floor: 9, exact: true});
	new Int32Array(memory)[2] = 99;
	expect(recalled(memo, 1)).toEqual([5, false]);
});

test('memory is used again, and grows only up to a limit', () => {
	const small = memoMemory(0);
	expect(memoMemory(100, small)).toBe(small);
	expect(memoMemory(Infinity, small).byteLength).toBe(32 * 2 ** 20);
});
