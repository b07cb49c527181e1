import {bitHigh, bitLow, largest, numbers, reachHigh, reachLow, topBit} from './board.js';

/**
 * The most that the mover can gain from a set of numbers, wherever the current square is, against an
 * `answerer` (a side) who pairs the numbers up and meets each with its partner. docs/maxit-engine.md has the
 * proof. The sum stops once it passes `limit`, so only a result up to `limit` is a bound.
 */
export function pairingBound(high: number, low: number, answerer: number, limit: number): number {
	let total = 0;
	while (high !== 0) {
		const rank = Math.clz32(high);
		high ^= topBit >>> rank;
		const partner = largest(high & reachHigh[answerer + rank]!, low & reachLow[answerer + rank]!);
		high &= ~bitHigh[partner]!;
		low &= ~bitLow[partner]!;
		total = (total + gap(rank, partner)) | 0;
	}

	// The same for one word, with no branch to mispredict: this loop is where a proof spends most time.
	while (low !== 0 && total <= limit) {
		const rank = Math.clz32(low);
		low ^= topBit >>> rank;
		const partner = Math.clz32(low & reachLow[answerer + 32 + rank]!);
		// With no partner the shift wraps round to the top bit, which is clear by now.
		low &= ~(topBit >>> partner);
		total = (total + gap(32 + rank, 32 + partner)) | 0;
	}

	return total;
}

/** What a pair can cost the answerer. A negative number with no partner costs nothing under classic rules. */
function gap(larger: number, smaller: number): number {
	const difference = (numbers[larger]! - numbers[smaller]!) | 0;
	return difference & ~(difference >> 31);
}
