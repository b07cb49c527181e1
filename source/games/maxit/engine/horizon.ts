// The static evaluation: what a position is taken to be worth where a search stops.
import {numbers, reachHigh, reachLow, type Board} from './board.js';
import {largest, none, otherSide} from './ranks.js';

/** How much of a point on the largest number in reach the mover keeps in the end, fitted to deep searches. */
const keptShare = 0.58;
/** The numbers in reach shrink as a line goes on, to about this share of what they are at its start. */
const shrinkage = 0.85;

function commonDivisor(one: number, another: number): number {
	return another === 0 ? Math.abs(one) : commonDivisor(another, one % another);
}

/** Fills `worths`, at `side + rank`, with the worth of a position to a side whose largest move is that rank. */
export function loadHorizon({ranks, high, low, small, large}: Board, worths: Int32Array): void {
	// Every value is a multiple of this.
	const unit = Math.max(1, ranks.map(rank => numbers[rank]!).reduce(commonDivisor, 0));
	const toUnit = (points: number): number => unit * Math.round(points / unit);
	// What the numbers have in common cancels out between the players, unless one of them has a move more. That is
	// taken to be the one who would have it if every number were taken: an average would be a value that no game has.
	const margin = (large - small) / 8;
	const common = toUnit(Math.max(small - margin, Math.min(large + margin, 0)));
	const oddSide = ranks.length % 2 === 1 ? 0 : otherSide;
	const tops = ranks.map(rank => {
		const top = largest(high & reachHigh[rank]!, low & reachLow[rank]!);
		return (top === none ? small : numbers[top]!) - common;
	});
	const typical = (shrinkage * tops.reduce((sum, top) => sum + top)) / tops.length;
	for (const rank of ranks) {
		// With a typical number in reach the mover is half of it ahead, since the numbers shrink as they are taken.
		const worth = toUnit(typical / 2 + keptShare * (numbers[rank]! - common - typical));
		worths[oddSide + rank] = worth + common;
		worths[(oddSide ^ otherSide) + rank] = worth;
	}
}
