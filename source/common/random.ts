import fnv1a from '@sindresorhus/fnv1a';
import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plus} from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** A stream of numbers fixed by a seed and a purpose, so that one use never disturbs another. */
export function seeded(seed: string, purpose: string): Random {
	const generator = xoroshiro128plus(Number(fnv1a(`${purpose}:${seed}`, {size: 32})));
	// The generator's first numbers follow its seed closely; a jump mixes the state.
	generator.jump();
	return count => uniformInt(generator, 0, count - 1);
}

/** One item of a list that is not empty. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
	return items[random(items.length)]!;
}

/** The same items in a random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const rest = [...items];
	const drawn: Item[] = [];
	while (rest.length > 0) {
		const index = random(rest.length);
		drawn.push(rest[index]!);
		rest.splice(index, 1);
	}

	return drawn;
}

/** One of the items with the highest score. */
export function pickBest<Item>(items: readonly Item[], score: (item: Item) => number, random: Random): Item {
	const scores = items.map(score);
	const top = Math.max(...scores);
	const best = items.filter((_, index) => scores[index] === top);
	return pick(best, random);
}

/** A seed that is short enough to pass on. */
export function newSeed(random: Random = count => Math.floor(Math.random() * count)): string {
	return Array.from({length: 7}, () => random(36).toString(36)).join('');
}
