// The exact search where tolls apply. It asks the same question as `proof.ts`, but this bound is tight enough to be
// worth finding for nearly every move, and says much about which to search first.
//
// A move's shortfall is how far its number, less the bound on what it leaves, lies below the target. One with none
// reaches the target.
import {enter, isBusy, isShared} from './abdada.js';
import {withBoard, type Board} from './board.js';
import {visit, visits} from './nodes.js';
import {moveWeights, weighMove} from './order.js';
import {capacity, largest, none, otherSide, unbounded} from './ranks.js';
import {mostLines} from './toll-tables.js';
import {tollBound} from './tolls.js';
import {boundOf, heaviest, isLowerBound, settles} from './entry.js';
import {checkOf, homeOf, probe, store} from './transposition-table.js';

/** The tries at the tolls for a node's largest number, which is the likeliest to end it, and for each other move. */
const topTries = 4;
const otherTries = 3;
/** This many moves, the first in the order, get more tries. That takes a fifth less work than treating all alike. */
const favourites = 3;
const favouriteTries = 6;
/** On a usual board, more tries seldom make up a shortfall greater than this. */
const usualReach = 26;
/** On a usual board, a move this far below the largest is seldom worth a bound. */
const usualContention = 30;
/** Added to a shortfall before it weighs on the order, so that one near 0 is not all that counts. */
const usualLooseness = 4;
/** Where the largest number falls short by this many times as much as the move before, all the moves mostly fail. */
const hopeless = 3;
/** A move that has reached a lower target has much of its proof in the table, so it weighs this share of another. */
const provenShare = 0.3;
/** The shortfall of a move that has been given no bound. */
const unknown = unbounded;

let reach = 0;
let contention = 0;
let looseness = 0;

/** Prepares `proveWithTolls` for the loaded board, once its tolls and its order are loaded. */
export function loadTollProof({scale}: Board): void {
	reach = Math.ceil(usualReach * scale);
	contention = Math.ceil(usualContention * scale);
	looseness = Math.ceil(usualLooseness * scale);
}

/** Proves on which side of `target` the value of taking a rank from a set lies. */
export const proveWithTolls = withBoard(({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
	/** From `left * mostLines` on, the moves that the node with so many numbers has to search, and their shortfalls. */
	const moves = new Int32Array(capacity * mostLines);
	const shortfalls = new Int32Array(capacity * mostLines);
	const weights = new Float64Array(capacity * mostLines);
	const weighed = moveWeights;

	function proveMove(
		high: number,
		low: number,
		left: number,
		side: number,
		rank: number,
		target: number,
		shortfall = unknown,
	): number {
		const number = numbers[rank]!;
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		return number - prove(high, low, left - 1, side ^ otherSide, rank, number - target + 1, shortfall);
	}

	function shortfallOf(
		high: number,
		low: number,
		side: number,
		rank: number,
		target: number,
		tries: number,
	): number {
		const spare = numbers[rank]! - target;
		return tollBound(high ^ bitHigh[rank]!, low ^ bitLow[rank]!, side, rank, spare, tries) - spare;
	}

	/** `lastShortfall` is that of the move that led here. */
	function prove(
		high: number,
		low: number,
		left: number,
		side: number,
		at: number,
		target: number,
		lastShortfall: number,
	): number {
		visit();
		let movesHigh = high & reachHigh[side + at]!;
		let movesLow = low & reachLow[side + at]!;
		const top = largest(movesHigh, movesLow);
		if (top === none) return 0;
		// This ends many nodes, and for less than a trip to the table.
		const topShortfall = shortfallOf(high, low, side, top, target, topTries);
		if (topShortfall <= 0) return target - topShortfall;

		const isHopeful = topShortfall <= hopeless * lastShortfall;
		const check = checkOf(high, low);
		const home = homeOf(check, left);
		const start = left * mostLines;
		let end = start;
		let best = -unbounded;
		for (let rank = top; rank !== none; rank = largest(movesHigh, movesLow)) {
			movesHigh ^= bitHigh[rank]!;
			movesLow ^= bitLow[rank]!;
			const entry = probe(home, high, check, rank);
			if (settles(entry, target)) {
				if (isLowerBound(entry)) return boundOf(entry);
				best = Math.max(best, boundOf(entry));
				continue;
			}

			let shortfall = unknown;
			if (rank === top) shortfall = topShortfall;
			else if (isHopeful && numbers[top]! - numbers[rank]! <= contention)
				shortfall = shortfallOf(high, low, side, rank, target, otherTries);
			if (shortfall <= 0) return target - shortfall;
			moves[end] = rank;
			weights[end] = isLowerBound(entry) ? provenShare : 1;
			shortfalls[end++] = shortfall;
		}

		if (isHopeful && end - start > 1) {
			sortMoves(high, low, side, start, end);
			for (let index = start; index < Math.min(end, start + favourites); index++) {
				if (shortfalls[index]! > reach) continue;
				const shortfall = shortfallOf(high, low, side, moves[index]!, target, favouriteTries);
				if (shortfall <= 0) return target - shortfall;
			}
		}

		return Math.max(best, tryMoves(high, low, left, side, end, target));
	}

	/** Exchanges a move with the next. */
	function postpone(index: number): void {
		const rank = moves[index]!;
		const shortfall = shortfalls[index]!;
		moves[index] = moves[index + 1]!;
		shortfalls[index] = shortfalls[index + 1]!;
		moves[index + 1] = rank;
		shortfalls[index + 1] = shortfall;
	}

	/** Puts first the moves that look easiest to prove, by insertion. `weights` holds a factor for each. */
	function sortMoves(high: number, low: number, side: number, start: number, end: number): void {
		for (let index = start; index < end; index++) {
			weighMove(high, low, side, moves[index]!, looseness + shortfalls[index]!);
			const weight = weights[index]! * weighed[moves[index]!]!;
			let place = index;
			for (; place > start && weights[place - 1]! > weight; place--) {
				weights[place] = weights[place - 1]!;
				postpone(place - 1);
			}

			weights[place] = weight;
		}
	}

	/** Searches a node's moves in their order, until one reaches the target. */
	function tryMoves(
		high: number,
		low: number,
		left: number,
		side: number,
		end: number,
		target: number,
	): number {
		const shared = isShared(left);
		const check = checkOf(high, low);
		const home = homeOf(check, left);
		const start = left * mostLines;
		let best = -unbounded;
		for (let index = start; index < end && best < target; index++) {
			if (shared && index > start && index + 1 < end && isBusy(left, check ^ moves[index]!)) postpone(index);
			const rank = moves[index]!;
			if (shared) enter(left, check ^ rank);
			const before = visits();
			const value = proveMove(high, low, left, side, rank, target, shortfalls[index]);
			// An entry weighs the logarithm of the work that it saves. Here even a single node is worth saving.
			const weight = Math.min(heaviest, 32 - Math.clz32(visits() - before));
			store(home, high, check, rank, value, value >= target, weight);
			best = Math.max(best, value);
		}

		return best;
	}

	return proveMove;
});
