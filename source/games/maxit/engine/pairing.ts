// A pairing strategy, which bounds a position's value with no search.
import {numbers, withBoard, type Board} from './board.js';
import {loadPairingTable, pairingCosts, partOf} from './pairing-table.js';
import {largest, none, otherSide, topBit} from './ranks.js';

/** The table gets this many entries for each millisecond of a proof. More cost more to fill than they save. */
const entriesPerMs = 3000;
/** On a usual board, another choice of partner seldom saves more than this. */
const usualSaving = 15;
/** On a usual board, the numbers after a pair seldom cost less than this. */
const usualRest = 8;

/** The bits of a `low` word that the table does not hold. */
let untabled = 0;
/** The base if it is negative, and else 0. */
let debt = 0;
/** Where the table has the costs for the side that is not to move on the loaded board. */
let otherPart = 0;
let mostSaving = 0;
let leastRest = 0;

/** Prepares the bounds for the loaded board, and a proof of so many milliseconds. */
export function loadPairing(board: Board, ms: number): void {
	const isStandard = board.position.reach === 'both';
	const least = numbers[board.ranks.at(-1)!]!;
	// Under classic rules a negative single costs nothing, and no pairing is better than the greedy one.
	const base = isStandard ? least : Math.max(0, least);
	untabled = -1 << loadPairingTable(board, base, entriesPerMs * ms);
	debt = Math.min(0, base);
	otherPart = isStandard ? 0 : partOf(otherSide);
	mostSaving = isStandard ? Math.ceil(usualSaving * board.scale) : 0;
	leastRest = Math.ceil(usualRest * board.scale);
}

const {greedyBound, betterBound} = withBoard(({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
	const costs = pairingCosts;

	/** One term of the sum, never below 0. A single has the partner `none`, whose number is 0. */
	function term(rank: number, partner: number): number {
		const isSingle = (partner << 25) >> 31;
		const excess = (numbers[rank]! - numbers[partner]! - (debt & isSingle)) | 0;
		return excess & ~(excess >> 31);
	}

	/** Pairs the largest number with its largest neighbour, until the table has the rest. */
	function greedyBound(high: number, low: number, answerer: number): number {
		let total = 0;
		while (high !== 0) {
			const rank = Math.clz32(high);
			const partner = largest(high & reachHigh[answerer + rank]!, low & reachLow[answerer + rank]!);
			high ^= (topBit >>> rank) | bitHigh[partner]!;
			low ^= bitLow[partner]!;
			total = (total + term(rank, partner)) | 0;
		}

		// The same for one word, in half the instructions: a proof spends more time here than anywhere.
		while ((low & untabled) !== 0) {
			const rank = Math.clz32(low);
			low ^= topBit >>> rank;
			const partner = Math.clz32(low & reachLow[(answerer + 32 + rank) | 0]!);
			// With no partner the shift wraps round to the top bit, which is clear by now.
			low &= ~(topBit >>> partner);
			total = (total + term(32 + rank, 32 + partner)) | 0;
		}

		return total + costs[(answerer === 0 ? 0 : otherPart) + low]!;
	}

	/** Limited discrepancy search: the same, but one number takes its second largest neighbour. */
	function improve(high: number, low: number, enough: number, best: number): number {
		let total = 0;
		while ((high | (low & untabled)) !== 0 && total + leastRest <= enough) {
			const rank = largest(high, low);
			high ^= bitHigh[rank]!;
			low ^= bitLow[rank]!;
			const nearHigh = high & reachHigh[rank]!;
			const nearLow = low & reachLow[rank]!;
			const partner = largest(nearHigh, nearLow);
			const second = largest(nearHigh ^ bitHigh[partner]!, nearLow ^ bitLow[partner]!);
			const spent = total + term(rank, second);
			if (second !== none && spent + leastRest <= enough) {
				best = Math.min(best, spent + greedyBound(high ^ bitHigh[second]!, low ^ bitLow[second]!, 0));
				if (best <= enough) break;
			}

			high ^= bitHigh[partner]!;
			low ^= bitLow[partner]!;
			total = (total + term(rank, partner)) | 0;
		}

		return best;
	}

	function betterBound(high: number, low: number, bound: number, enough: number): number {
		return bound > enough && bound <= enough + mostSaving ? improve(high, low, enough, bound) : bound;
	}

	return {greedyBound, betterBound};
});

export {
	/**
	 * The most that the mover can gain from a set of numbers, wherever the current square is, against an
	 * `answerer` (a side) who pairs the numbers up and meets each with its partner:
	 *
	 *     the gaps within pairs + each single's excess over the base + the base, if positive and there is a single
	 *
	 * The base is the smallest number of the board. docs/maxit-engine.md has the proof.
	 */
	greedyBound,
	/** If a set's greedy `bound` is a little more than `enough`, tries other pairings. It gives the least bound found. */
	betterBound,
};
