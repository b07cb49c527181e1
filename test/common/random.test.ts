import {expect, test} from 'vitest';
import {newSeed, pick, pickBest, seeded, shuffled} from '../../source/common/random.js';

const draws = random => Array.from({length: 8}, () => random(1000));

test('a seed and a purpose fix the stream', () => {
	expect(draws(seeded('a', 'deal'))).toEqual(draws(seeded('a', 'deal')));
	expect(draws(seeded('a', 'deal'))).not.toEqual(draws(seeded('b', 'deal')));
	expect(draws(seeded('a', 'deal'))).not.toEqual(draws(seeded('a', 'move')));
});

test('the first draw is even over neighbouring seeds', () => {
	const counts = [0, 0, 0, 0];
	for (let seed = 0; seed < 2000; seed++) counts[pick([0, 1, 2, 3], seeded(String(seed), 'deal'))]++;
	for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test('a shuffle keeps every item', () => {
	const items = [1, 2, 3, 4, 5, 6, 7, 8, 9];
	const mixed = shuffled(items, seeded('a', 'deal'));
	expect(mixed).not.toEqual(items);
	expect(mixed.toSorted()).toEqual(items);
});

test('pickBest varies among the best items only', () => {
	const random = seeded('a', 'move');
	const picked = Array.from({length: 30}, () => pickBest([-3, 1, 3], Math.abs, random));
	expect(new Set(picked)).toEqual(new Set([-3, 3]));
});

test('a new seed is short enough to pass on, and is not the last one again', () => {
	const seeds = [newSeed(), newSeed()];
	expect(seeds.join(' ')).toMatch(/^[\da-z]{7} [\da-z]{7}$/);
	expect(seeds[0]).not.toBe(seeds[1]);
});
