import {expect, test} from 'vitest';
import {
	TranspositionTable,
	transpositionMemory,
} from '../../../../../source/games/mastermind/engine/exact/transposition-table.js';

function recalled(table, keyHigh) {
	const subset = {keyLow: 7, keyHigh, lowerBound: 5, exact: false};
	table.recall(subset);
	return [subset.lowerBound, subset.exact];
}

test('keeps the most that is known of a set', () => {
	const table = new TranspositionTable(transpositionMemory(0));
	expect(recalled(table, 1)).toEqual([5, false]);
	table.remember({keyLow: 7, keyHigh: 1, lowerBound: 9, exact: false});
	table.remember({keyLow: 7, keyHigh: 1, lowerBound: 8, exact: false});
	expect(recalled(table, 1)).toEqual([9, false]);
	table.remember({keyLow: 7, keyHigh: 1, lowerBound: 9, exact: true});
	expect(recalled(table, 1)).toEqual([9, true]);
});

test('a full bucket gives up its cheapest set', () => {
	const table = new TranspositionTable(transpositionMemory(0));
	const lowerBounds = [30, 10, 40, 20, 15];
	for (const [keyHigh, lowerBound] of lowerBounds.entries())
		table.remember({keyLow: 7, keyHigh, lowerBound, exact: false});
	expect(lowerBounds.map((_, keyHigh) => recalled(table, keyHigh)[0])).toEqual([30, 5, 40, 20, 15]);
});

test('a slot that is half written by another thread is not believed', () => {
	const memory = transpositionMemory(0);
	const table = new TranspositionTable(memory);
	table.remember({keyLow: 7, keyHigh: 1, lowerBound: 9, exact: true});
	new Int32Array(memory)[2] = 99;
	expect(recalled(table, 1)).toEqual([5, false]);
});

test('memory is used again, and grows only up to a limit', () => {
	const small = transpositionMemory(0);
	expect(transpositionMemory(100, small)).toBe(small);
	expect(transpositionMemory(Infinity, small).byteLength).toBe(32 * 2 ** 20);
});
