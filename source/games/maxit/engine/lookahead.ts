import {numbers, reachHigh, reachLow, withBoard, type Board} from './board.js';
import {visit} from './nodes.js';
import {capacity, largest, none, otherSide, rankLimit, unbounded} from './ranks.js';
import {boundOf, checkOf, homeOf, isLowerBound, placeOf, probe, settles, store, weightOf} from './table.js';

// The selective search asks the same question as a proof: is the value `target` or more? But it stops at a
// depth, and sooner the further a move falls short of the target, so its answers prove nothing.

/** How much of a point on the largest number in reach the mover keeps in the end. */
const keptShare = 0.65;
/** The numbers in reach shrink as a line goes on, to about this share of what they are at its start. */
const shrinkage = 0.85;
/** On a usual board, a move this far below the largest is not worth trying first. */
const usualContention = 12;
/** Nearer the horizon than this, a search is quicker than the table. */
const tableDepth = 4;

let contention = 0;
/** The shortfall that costs a move two plies of depth, as a reciprocal in 1024ths. */
let reduction = 0;

const {worths, promise, favourite, estimateMove} = withBoard(
	({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
		/** What a position is taken to be worth at the horizon, by the rank of the largest number in reach. */
		const worths = new Int32Array(rankLimit);

		function promise(high: number, low: number, side: number, rank: number): number {
			const replies = (side ^ otherSide) + rank;
			return numbers[rank]! - worths[largest(high & reachHigh[replies]!, low & reachLow[replies]!)]!;
		}

		function favourite(
			high: number,
			low: number,
			side: number,
			at: number,
			target: number,
			useTable: boolean,
		): number {
			const check = checkOf(high, low);
			const place = placeOf(high, check);
			const home = homeOf(place, capacity);
			let movesHigh = high & reachHigh[side + at]!;
			let movesLow = low & reachLow[side + at]!;
			let choice = largest(movesHigh, movesLow);
			let best = -unbounded;
			const least = numbers[choice]! - contention;
			for (let rank = choice; rank !== none && numbers[rank]! >= least; rank = largest(movesHigh, movesLow)) {
				movesHigh ^= bitHigh[rank]!;
				movesLow ^= bitLow[rank]!;
				let score = promise(high, low, side, rank);
				if (useTable) {
					// A move that came near the target before goes first, the more so the deeper that search was.
					const entry = probe(home, place, check, rank);
					if (isLowerBound(entry) && 3 * (target - boundOf(entry)) <= contention)
						score = weightOf(entry) * unbounded + boundOf(entry);
				}

				if (score > best) {
					best = score;
					choice = rank;
				}
			}

			return choice;
		}

		function estimateMove(
			high: number,
			low: number,
			side: number,
			rank: number,
			target: number,
			depth: number,
		): number {
			if (depth <= 1) return promise(high, low, side, rank);
			const number = numbers[rank]!;
			return (
				number -
				lookAhead(
					high ^ bitHigh[rank]!,
					low ^ bitLow[rank]!,
					side ^ otherSide,
					rank,
					number - target + 1,
					depth - 1,
				)
			);
		}

		function lookAhead(
			high: number,
			low: number,
			side: number,
			at: number,
			target: number,
			depth: number,
		): number {
			visit();
			const useTable = depth >= tableDepth;
			const first = favourite(high, low, side, at, target, useTable);
			if (first === none) return worths[none]!;
			if (depth === 1) return promise(high, low, side, first);

			const check = checkOf(high, low);
			const place = placeOf(high, check);
			const home = homeOf(place, capacity);
			const weight = (depth + 1) >> 1;
			let movesHigh = high & reachHigh[side + at]!;
			let movesLow = low & reachLow[side + at]!;
			let best = -unbounded;
			for (let rank = first; rank !== none && best < target; rank = largest(movesHigh, movesLow)) {
				movesHigh ^= bitHigh[rank]!;
				movesLow ^= bitLow[rank]!;
				let value = promise(high, low, side, rank);
				const reduced = depth - 2 * ((Math.max(0, target - value) * reduction) >> 10);
				if (reduced > 1 || (rank === first && useTable)) {
					const entry = useTable ? probe(home, place, check, rank) : 0;
					value = boundOf(entry);
					if (weightOf(entry) < weight || !settles(entry, target)) {
						// A move that did well before gets the full depth at once, and any other once it surprises.
						const tried = rank === first && isLowerBound(entry) ? depth : reduced;
						value = estimateMove(high, low, side, rank, target, tried);
						if (tried < depth && value >= target) value = estimateMove(high, low, side, rank, target, depth);
						if (useTable) store(home, place, check, rank, value, value >= target, weight);
					}
				}

				best = Math.max(best, value);
			}

			return best;
		}

		return {worths, promise, favourite, estimateMove};
	},
);

export {
	/** The value of taking a rank from a set, as it looks with no search. */
	promise,
	/** The move to try first after the rank `at`, or `none`. */
	favourite,
	/** Estimates on which side of `target` the value of taking a rank from a set lies, `depth` moves deep. */
	estimateMove,
};

/** Prepares the selective search for the loaded board. With more time it can afford to be less selective. */
export function loadLookahead({ranks, high, low, scale}: Board, ms: number): void {
	const tops = ranks.map(rank => numbers[largest(high & reachHigh[rank]!, low & reachLow[rank]!)]!);
	const typical = (shrinkage * tops.reduce((sum, top) => sum + top)) / tops.length;
	// With a typical number in reach the mover is half of it ahead, since either player may have the last move.
	for (const rank of ranks) worths[rank] = Math.round(typical / 2 + keptShare * (numbers[rank]! - typical));
	// Where the smallest numbers are in no set, a set with no move in it is not yet the end of the game.
	worths[none] = ranks.length > capacity ? worths[ranks[capacity]!]! : 0;
	contention = Math.ceil(usualContention * scale);
	reduction = Math.round(1024 / (scale * (1.3 + Math.log10(1 + ms) / 2)));
}
