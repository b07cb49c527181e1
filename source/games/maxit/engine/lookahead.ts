// Depth-limited null-window search with late-move reductions. It asks the same question as a proof: is the value
// `target` or more? But it stops at a depth, and sooner the further a move falls short of the target, so its answers
// prove nothing.
import {withBoard, type Board} from './board.js';
import {loadHorizon} from './horizon.js';
import {visit} from './nodes.js';
import {loadOverflow, overflowHash, overflowMove, toggleOverflow} from './overflow.js';
import {capacity, largest, none, otherSide, sidedLimit, unbounded} from './ranks.js';
import {boundOf, isLowerBound, missing, settles, weightOf} from './entry.js';
import {checkOf, homeOf, probe, store} from './transposition-table.js';

/** On a usual board, a move this far below the largest is not worth trying first. */
const usualContention = 12;
/** Nearer the horizon than this, a search is quicker than the table. */
const tableDepth = 4;
/** Further on than this, an estimated line is mostly chance. */
const lineLength = 6;
/** The home of a node that does without the table. */
const homeless = -1;

let contention = 0;
/** The shortfall that costs a move two plies of depth, as a reciprocal in 1024ths. */
let reduction = 0;

const {worths, staticValue, estimateMove, estimateRival, likelyLine} = withBoard(
	({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
		const worths = new Int32Array(sidedLimit);

		/** The largest of some moves, or else the next in the overflow. */
		function nextMove(movesHigh: number, movesLow: number, from: number, after: number): number {
			return (movesHigh | movesLow) !== 0 ? largest(movesHigh, movesLow) : overflowMove(from, after);
		}

		function staticValue(high: number, low: number, side: number, rank: number): number {
			const answerer = side ^ otherSide;
			const from = answerer + rank;
			return (
				numbers[rank]! -
				worths[answerer + nextMove(high & reachHigh[from]!, low & reachLow[from]!, from, none)]!
			);
		}

		/** The move to try first after the rank `at`, or `none`. */
		function favourite(
			high: number,
			low: number,
			side: number,
			at: number,
			target: number,
			check: number,
			home: number,
		): number {
			const from = side + at;
			let movesHigh = high & reachHigh[from]!;
			let movesLow = low & reachLow[from]!;
			let choice = nextMove(movesHigh, movesLow, from, none);
			let best = -unbounded;
			const least = numbers[choice]! - contention;
			for (
				let rank = choice;
				rank !== none && numbers[rank]! >= least;
				rank = nextMove(movesHigh, movesLow, from, rank)
			) {
				movesHigh ^= bitHigh[rank]!;
				movesLow ^= bitLow[rank]!;
				let score = staticValue(high, low, side, rank);
				if (home !== homeless) {
					// A move that came near the target before goes first, the more so the deeper that search was.
					const entry = probe(home, high, check, rank);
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
			const number = numbers[rank]!;
			toggleOverflow(rank);
			const reply = lookAhead(
				high ^ bitHigh[rank]!,
				low ^ bitLow[rank]!,
				side ^ otherSide,
				rank,
				number - target + 1,
				depth - 1,
			);
			toggleOverflow(rank);
			return number - reply;
		}

		/** The depth that a move deserves, if at first sight it falls so many points short of the target. */
		function reducedDepth(depth: number, shortfall: number): number {
			return depth - 2 * ((Math.max(0, shortfall) * reduction) >> 10);
		}

		/** Estimates a move at a reduced depth, and again at the full one if it reaches the target after all. */
		function estimateReduced(
			high: number,
			low: number,
			side: number,
			rank: number,
			target: number,
			depth: number,
			reduced: number,
		): number {
			const value =
				reduced > 1
					? estimateMove(high, low, side, rank, target, reduced)
					: staticValue(high, low, side, rank);
			return reduced < depth && value >= target ? estimateMove(high, low, side, rank, target, depth) : value;
		}

		function estimateRival(
			high: number,
			low: number,
			side: number,
			rank: number,
			target: number,
			depth: number,
		): number {
			const reduced = reducedDepth(depth, target - staticValue(high, low, side, rank));
			return estimateReduced(high, low, side, rank, target, depth, reduced);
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
			const check = useTable ? checkOf(high, low ^ overflowHash()) : 0;
			const home = useTable ? homeOf(check, capacity) : homeless;
			const first = favourite(high, low, side, at, target, check, home);
			if (first === none) return 0;
			if (depth === 1) return staticValue(high, low, side, first);

			const from = side + at;
			let movesHigh = high & reachHigh[from]!;
			let movesLow = low & reachLow[from]!;
			const weight = (depth + 1) >> 1;
			let best = -unbounded;
			let last = none;
			for (let rank = first; rank !== none;) {
				movesHigh ^= bitHigh[rank]!;
				movesLow ^= bitLow[rank]!;
				let value = staticValue(high, low, side, rank);
				const reduced = reducedDepth(depth, target - value);
				if (reduced > 1 || (rank === first && useTable)) {
					const entry = useTable ? probe(home, high, check, rank) : missing;
					if (weightOf(entry) >= weight && settles(entry, target)) value = boundOf(entry);
					else {
						// A move that did well before gets the full depth at once.
						const tried = rank === first && isLowerBound(entry) ? depth : reduced;
						value = estimateReduced(high, low, side, rank, target, depth, tried);
						if (useTable) store(home, high, check, rank, value, value >= target, weight);
					}
				}

				if (value >= target) return value;
				best = Math.max(best, value);
				do rank = last = nextMove(movesHigh, movesLow, from, last);
				while (rank === first);
			}

			return best;
		}

		function likelyLine({high, low}: Board, first: number, firstValue: number): number[] {
			const line = [];
			let side = 0;
			let value = firstValue;
			for (let rank = first; rank !== none && line.length < lineLength;) {
				line.push(rank);
				high ^= bitHigh[rank]!;
				low ^= bitLow[rank]!;
				toggleOverflow(rank);
				side ^= otherSide;
				value = (numbers[rank]! - value) | 0;
				const check = checkOf(high, low ^ overflowHash());
				rank = favourite(high, low, side, rank, value, check, homeOf(check, capacity));
			}

			line.forEach(toggleOverflow);
			return line;
		}

		return {worths, staticValue, estimateMove, estimateRival, likelyLine};
	},
);

export {
	/** The value to a side of taking a rank, as it looks with no search. */
	staticValue,
	/** Estimates on which side of `target` the value of taking a rank lies, `depth` moves deep. */
	estimateMove,
	/** The same for a move that matters only if it beats another, and so may be reduced. */
	estimateRival,
	/** The ranks of the play that the table in use expects from a first move of some value. */
	likelyLine,
};

/** Prepares the look-ahead for the loaded board. */
export function loadLookahead(board: Board): void {
	loadOverflow(board);
	loadHorizon(board, worths);
	contention = Math.ceil(usualContention * board.scale);
}

/**
 * Sets the reductions for a search of so many milliseconds. With more time it can afford to be less selective, and if
 * it were more so than this, a search of an ending would reach the greatest depth with time to spare.
 */
export function loadReductions({scale}: Board, ms: number): void {
	reduction = Math.round(1024 / (scale * (2.3 + Math.log10(1 + ms) / 2)));
}
