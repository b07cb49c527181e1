// The cost of the best pairing of every set of the smallest numbers, by dynamic programming. Play takes the large
// numbers first, so most of what is left where a proof ends is in this table.
import {withBoard, type Board} from './board.js';
import {capacity, otherSide, sizeOf} from './ranks.js';

/** With more numbers than this, a look-up misses the cache so often that the better bound does not pay. */
const mostBits = 21;

/** What the entries for each bit of a `low` word were made from. They also depend on those for all lower bits. */
const recipes: string[] = [];

/** The costs, at `partOf(answerer) + low`. Only the part that is filled takes up memory. */
export const pairingCosts = new Uint16Array(2 << mostBits);

/** Where the costs for an answerer start under classic rules. Under standard rules both sides use those of side 0. */
export function partOf(answerer: number): number {
	return (answerer / otherSide) << mostBits;
}

/** Empties the table, so that how much of it the next proof has does not depend on earlier ones. */
export function forgetPairings(): void {
	recipes.length = 0;
}

/** Fills the entries of the sets whose largest number is at one bit, from those of the sets below it. */
const fillBit = withBoard(({numbers, reachLow}) => {
	const costs = pairingCosts;
	return (bit: number, answerer: number, base: number, mayChoose: boolean): void => {
		const rank = capacity - 1 - bit;
		const number = numbers[rank]!;
		const count = 1 << bit;
		const from = partOf(answerer);
		const to = from + count;
		const single = Math.max(0, number - base);
		const extra = Math.max(0, base);
		// The last single of a set leaves an even count, and it alone need pay for the extra move.
		for (let rest = 0; rest < count; rest++)
			costs[to + rest] = costs[from + rest]! + single + (extra & ((sizeOf(0, rest) & 1) - 1));
		for (let other = 0; other < bit; other++) {
			const partner = reachLow[answerer + rank]! & (1 << other);
			if (partner === 0) continue;
			const gap = number - numbers[capacity - 1 - other]!;
			for (let rest = partner; rest < count; rest = (rest + 1) | partner) {
				const cost = gap + costs[from + (rest ^ partner)]!;
				costs[to + rest] = mayChoose ? Math.min(costs[to + rest]!, cost) : cost;
			}
		}
	};
});

/**
 * Makes the table hold the loaded board's smallest numbers, as far as so many entries allow, and returns how many it
 * holds. What is still true from earlier boards is kept, and may be more than was asked for.
 */
export const loadPairingTable = withBoard(
	({numbers, reachLow}) =>
		({position, ranks, low}: Board, base: number, entries: number): number => {
			const isStandard = position.reach === 'both';
			const useful = Math.min(mostBits, capacity - ranks[0]!);
			let bit = 0;
			for (; bit < useful; bit++) {
				const rank = capacity - 1 - bit;
				const isLeft = (low & (1 << bit)) !== 0;
				const below = (1 << bit) - 1;
				const recipe = isLeft
					? `${isStandard} ${base} ${numbers[rank]} ${reachLow[rank]! & below} ${reachLow[otherSide + rank]! & below}`
					: '';
				if (recipe === recipes[bit]) continue;
				if (2 << bit > entries) break;
				recipes.splice(bit, Infinity, recipe);
				if (!isLeft) continue;
				fillBit(bit, 0, base, isStandard);
				if (!isStandard) fillBit(bit, otherSide, base, false);
			}

			return bit;
		},
);
