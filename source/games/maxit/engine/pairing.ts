// A pairing strategy, which bounds a position's value with no search.
import {numbers, withBoard, type Board} from './board.js';
import {largest, smallest, topBit} from './ranks.js';

/** The base is never below this: 0 under classic rules, where a negative single costs nothing. */
let leastBase = 0;

/** Prepares `pairingBound` for the loaded board. */
export function loadPairing({position, ranks}: Board): void {
	leastBase = position.reach === 'both' ? numbers[ranks.at(-1)!]! : 0;
}

/**
 * The most that the mover can gain from a set of numbers, wherever the current square is, against an
 * `answerer` (a side) who pairs the numbers up and meets each with its partner:
 *
 *     the gaps within pairs + each single's excess over the base + the base, if positive and there is a single
 *
 * The base is the smallest number of the set. docs/maxit-engine.md has the proof.
 */
export const pairingBound = withBoard(({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
	/** One term of the sum, never below 0. A single has the partner `none`, whose number is 0. */
	function term(rank: number, partner: number, base: number): number {
		const excess = (numbers[rank]! - numbers[partner]! - base) | 0;
		return excess & ~(excess >> 31);
	}

	return (high: number, low: number, answerer: number): number => {
		const base = Math.max(leastBase, numbers[smallest(high, low)]!);
		let total = 0;
		// This and `single` are all ones for true, so that they serve as masks.
		let anySingle = 0;
		while (high !== 0) {
			const rank = Math.clz32(high);
			high ^= topBit >>> rank;
			const partner = largest(high & reachHigh[answerer + rank]!, low & reachLow[answerer + rank]!);
			high &= ~bitHigh[partner]!;
			low &= ~bitLow[partner]!;
			const single = (partner << 25) >> 31;
			anySingle |= single;
			total = (total + term(rank, partner, base & single)) | 0;
		}

		// The same for one word, with no branch to mispredict: a proof spends more time here than anywhere.
		while (low !== 0) {
			const rank = Math.clz32(low);
			low ^= topBit >>> rank;
			const partner = Math.clz32(low & reachLow[(answerer + 32 + rank) | 0]!);
			// With no partner the shift wraps round to the top bit, which is clear by now.
			low &= ~(topBit >>> partner);
			const single = (partner << 26) >> 31;
			anySingle |= single;
			total = (total + term(32 + rank, 32 + partner, base & single)) | 0;
		}

		return (total + (Math.max(base, 0) & anySingle)) | 0;
	};
});
