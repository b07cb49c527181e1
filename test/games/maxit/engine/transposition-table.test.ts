import {expect, onTestFinished, test, vi} from 'vitest';
import {
	boundOf,
	heaviest,
	isLowerBound,
	missing,
	settles,
	weightOf,
} from '../../../../source/games/maxit/engine/entry.js';
import {
	checkOf,
	homeOf,
	probe,
	store,
	TranspositionTable,
	useEntries,
} from '../../../../source/games/maxit/engine/transposition-table.js';
import {sizeOf} from '../../../../source/games/maxit/engine/ranks.js';

function opened(size = 0, mostBits = 22) {
	const table = new TranspositionTable(mostBits);
	table.clear();
	table.growTo(size);
	useEntries(table.entries);
	return table;
}

function keyOf(high, low) {
	const check = checkOf(high, low);
	return [homeOf(check, sizeOf(high, low)), high, check];
}

test.each([
	[-99_900, false, 1],
	[0, false, 1],
	[0, true, 7],
	[99_900, true, heaviest],
])('an entry keeps the bound %i', (bound, isLower, weight) => {
	opened();
	store(...keyOf(1, 2), 100, bound, isLower, weight);
	const entry = probe(...keyOf(1, 2), 100);
	expect([boundOf(entry), isLowerBound(entry), weightOf(entry)]).toEqual([bound, isLower, weight]);
});

test('an entry settles only the targets on its own side', () => {
	opened();
	const key = keyOf(1, 2);
	store(...key, 1, 5, true, 1);
	store(...key, 2, 5, false, 1);
	const settled = rank => [4, 5, 6].filter(target => settles(probe(...key, rank), target));
	expect([1, 2, 3].map(settled)).toEqual([[4, 5], [6], []]);
});

test('no other move or set finds an entry', () => {
	opened();
	store(...keyOf(1, 2), 40, 5, true, 1);
	for (let rank = 0; rank < 128; rank++) expect(probe(...keyOf(1, 2), rank) === missing).toBe(rank !== 40);
	for (let bit = 0; bit < 32; bit++) {
		expect(probe(...keyOf(1 ^ (1 << bit), 2), 40)).toBe(missing);
		expect(probe(...keyOf(1, 2 ^ (1 << bit)), 40)).toBe(missing);
	}
});

test('a cleared table uses the same memory, and a late helper cannot write to it', () => {
	const table = opened();
	const old = table.entries;
	table.clear();
	store(...keyOf(1, 2), 40, 5, true, 1);
	useEntries(table.entries);
	expect(table.entries.words).toBe(old.words);
	expect(probe(...keyOf(1, 2), 40)).toBe(missing);
});

test('of three moves that share two slots, the lighter of the first two gives way', () => {
	opened();
	const key = keyOf(1, 2);
	store(...key, 0, 0, true, 9);
	store(...key, 16, 0, true, 3);
	store(...key, 32, 0, true, 1);
	expect([0, 16, 32].map(rank => weightOf(probe(...key, rank)))).toEqual([9, 0, 1]);
	store(...key, 0, 0, true, 2);
	expect([0, 16, 32].map(rank => weightOf(probe(...key, rank)))).toEqual([2, 0, 1]);
});

test.each([1, 2])('part of one write beside part of another is no entry: word -%i', back => {
	const {words} = opened().entries;
	const key = keyOf(1, 2);
	store(...key, 40, 5, true, 1);
	const word = words.indexOf(probe(...key, 40)) - back;
	const stale = words[word];
	store(...key, 40, 6, true, 1);
	words[word] = stale;
	expect(probe(...key, 40)).toBe(missing);
});

test('a table keeps its entries as it grows, up to its limit', () => {
	const table = opened();
	const sets = Array.from({length: 32}, (_, bits) => [(-1 >>> bits) | 0, -1 << bits]).concat([[0, 7]]);
	for (const [index, set] of sets.entries()) store(...keyOf(...set), index, index + 1, true, 1);
	table.growTo(Infinity);
	expect(table.size).toBe(2 ** 22);
	expect(sets.map((set, index) => boundOf(probe(...keyOf(...set), index)))).toEqual(
		sets.map((_, index) => index + 1),
	);
});

test('where memory is refused, the table is as large as it can be, and does not ask again', () => {
	const Real = SharedArrayBuffer;
	const allocate = vi.fn(function (bytes) {
		if (bytes > 4_000_000) throw new RangeError('Array buffer allocation failed');
		return new Real(bytes);
	});
	vi.stubGlobal('SharedArrayBuffer', allocate);
	onTestFinished(() => vi.unstubAllGlobals());
	const table = opened(2 ** 22);
	allocate.mockClear();
	table.growTo(2 ** 22);
	expect([table.size, allocate.mock.calls]).toEqual([2 ** 18, []]);
});

test('in a large table small sets keep to a part, and large ones use all of it', () => {
	opened(2 ** 22);
	const homes = left => Array.from({length: 200}, (_, low) => homeOf(checkOf(0, low), left));
	expect(Math.max(...homes(10))).toBeLessThan(2 ** 21);
	expect(Math.max(...homes(40))).toBeGreaterThan(2 ** 21);
	expect(Math.max(...homes(40))).toBeLessThan(2 ** 22);
});
