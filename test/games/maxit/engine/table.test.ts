import {expect, test} from 'vitest';
import {
	boundOf,
	checkOf,
	heaviest,
	homeOf,
	isLowerBound,
	missing,
	openTable,
	placeOf,
	probe,
	settles,
	store,
	useTable,
	weightOf,
} from '../../../../source/games/maxit/engine/table.js';

function keyOf(high, low, left = 20) {
	const check = checkOf(high, low);
	const place = placeOf(high, check);
	return [homeOf(place, left), place, check];
}

test.each([
	[-2047, false, 1],
	[0, false, 1],
	[0, true, 7],
	[2047, true, heaviest],
])('an entry keeps the bound %i', (bound, isLower, weight) => {
	openTable(1);
	store(...keyOf(1, 2), 40, bound, isLower, weight);
	const entry = probe(...keyOf(1, 2), 40);
	expect([boundOf(entry), isLowerBound(entry), weightOf(entry)]).toEqual([bound, isLower, weight]);
});

test.each([2048, -2048])('the bound %i, which does not fit, is not kept', bound => {
	openTable(1);
	store(...keyOf(1, 2), 40, bound, true, 1);
	expect(probe(...keyOf(1, 2), 40)).toBe(missing);
});

test('an entry settles only the targets on its own side', () => {
	openTable(1);
	const key = keyOf(1, 2);
	store(...key, 1, 5, true, 1);
	store(...key, 2, 5, false, 1);
	const settled = rank => [4, 5, 6].filter(target => settles(probe(...key, rank), target));
	expect([1, 2, 3].map(settled)).toEqual([[4, 5], [6], []]);
});

test('no other move, set or table finds an entry', () => {
	const table = openTable(2 ** 20);
	store(...keyOf(1, 2), 40, 5, true, 1);
	for (let rank = 0; rank < 64; rank++) expect(probe(...keyOf(1, 2), rank) === missing).toBe(rank !== 40);
	for (let bit = 0; bit < 32; bit++) {
		expect(probe(...keyOf(1 ^ (1 << bit), 2), 40)).toBe(missing);
		expect(probe(...keyOf(1, 2 ^ (1 << bit)), 40)).toBe(missing);
	}

	for (let later = 0; later < 20; later++) {
		openTable(2 ** 20);
		expect(probe(...keyOf(1, 2), 40)).toBe(missing);
	}

	useTable(table);
	expect(boundOf(probe(...keyOf(1, 2), 40))).toBe(5);
});

test('of three moves that share two slots, the lighter of the first two gives way', () => {
	openTable(1);
	const key = keyOf(1, 2);
	store(...key, 0, 0, true, 9);
	store(...key, 16, 0, true, 3);
	store(...key, 32, 0, true, 1);
	expect([0, 16, 32].map(rank => weightOf(probe(...key, rank)))).toEqual([9, 0, 1]);
	store(...key, 0, 0, true, 2);
	expect([0, 16, 32].map(rank => weightOf(probe(...key, rank)))).toEqual([2, 0, 1]);
});

test('half of one write beside half of another is no entry', () => {
	const {words} = openTable(1);
	const key = keyOf(1, 2);
	store(...key, 40, 5, true, 1);
	const slot = words.indexOf(probe(...key, 40));
	const firstHalf = words[slot - 1];
	store(...key, 40, 6, true, 1);
	words[slot - 1] = firstHalf;
	expect(probe(...key, 40)).toBe(missing);
});

test('small sets keep to a small part of the table, and large ones use all of it', () => {
	openTable(2 ** 20);
	const homes = left => Array.from({length: 200}, (_, low) => keyOf(0, low, left)[0]);
	expect(Math.max(...homes(10))).toBeLessThan(2 ** 15);
	expect(Math.max(...homes(40))).toBeGreaterThan(2 ** 19);
	expect(Math.max(...homes(40))).toBeLessThan(2 ** 20);
});
