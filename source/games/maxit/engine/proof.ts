// The exact search: fail-soft null-window alpha-beta, cut short by the pairing bound and the transposition table.
//
// A node is a set of `left` numbers (`high`, `low`) with `side` to move after the rank `at`. Each function here
// asks one question: is the value `target` or more? An answer of `target` or more is a proven lower bound on
// the value, and a smaller answer is a proven upper bound.
import {withBoard, type Board} from './board.js';
import {visit, visits} from './nodes.js';
import {loadOrder, misereCost, moveWeights, reconsider, weighMove} from './order.js';
import {betterBound, greedyBound, loadPairing} from './pairing.js';
import {capacity, largest, none, otherSide, unbounded} from './ranks.js';
import {loadTollProof, proveWithTolls} from './toll-proof.js';
import {loadTolls} from './tolls.js';
import {boundOf, isLowerBound, settles} from './entry.js';
import {checkOf, homeOf, probe, store} from './transposition-table.js';
import {enter, isBusy, isShared} from './abdada.js';

/** On a usual board, a move this far below the largest is seldom the easiest to prove. */
const usualContention = 14;
/** With this many numbers left a subtree is large enough to pay for a deep look at the order. */
const deepFrom = 22;
/** A board of no more numbers than this is proven before the code for that look has been compiled. */
const smallBoard = 28;
/** Until it has been compiled, one look can take most of a search shorter than this. */
const hurriedMs = 30;
/** The look goes a pair of moves deeper for every this many numbers more. */
const deepStep = 9;
const deepest = 3;
/** This near the root every move has an entry, so that the positions that play comes to next are known. */
const tabledLevels = 8;

let contention = 0;
let scale = 0;
/** Added to a move's pairing bound before it weighs on the order, so that a bound near 0 is not all that counts. */
let looseness = 0;
let hasTolls = false;
let looksDeep = false;
let tabledFrom = 0;
/** Whether nearly all the numbers are negative, so that the last move is a loss. */
let isMisere = false;

/** Prepares `proveMove` for the loaded board, and a search of so many milliseconds. */
export function loadProof(board: Board, ms: number): void {
	hasTolls = loadTolls(board);
	if (hasTolls) loadTollProof(board);
	else loadPairing(board, ms);
	loadOrder(board);
	contention = Math.ceil(usualContention * board.scale);
	scale = board.scale;
	looseness = Math.ceil(6 * board.scale);
	looksDeep = board.ranks.length > smallBoard && ms >= hurriedMs;
	tabledFrom = board.ranks.length - tabledLevels;
	isMisere = board.large < 0;
}

/** How deep a look at the order a node deserves. Every three points to spare shrink it like one number less. */
function orderDepth(left: number, spare: number): number {
	return Math.min(deepest, Math.ceil((left - deepFrom - spare / scale / 3) / deepStep)) | 0;
}

const proveWithPairing = withBoard(({numbers, bitHigh, bitLow, reachHigh, reachLow}) => {
	/** The pairing bound after each move of the node in hand. A move with none takes that of the move before. */
	const bounds = new Int32Array(capacity);
	const weights = moveWeights;

	function proveMove(
		high: number,
		low: number,
		left: number,
		side: number,
		rank: number,
		target: number,
	): number {
		const number = numbers[rank]!;
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		return number - prove(high, low, left - 1, side ^ otherSide, rank, number - target + 1);
	}

	/** Half of all nodes end here, on the bound of their largest number, so the rest of the work is kept apart. */
	function prove(high: number, low: number, left: number, side: number, at: number, target: number): number {
		visit();
		const movesHigh = high & reachHigh[side + at]!;
		const movesLow = low & reachLow[side + at]!;
		const top = largest(movesHigh, movesLow);
		if (top === none) return 0;
		if (numbers[top]! < target) return proveBehind(high, low, left, side, movesHigh, movesLow, target);
		// A move is worth at least its number less the bound on what it leaves.
		const bound = greedyBound(high ^ bitHigh[top]!, low ^ bitLow[top]!, side);
		const least = numbers[top]! - bound;
		return least >= target ? least : proveAhead(high, low, left, side, movesHigh, movesLow, target, bound);
	}

	/** A node whose numbers all fall short of the target. */
	function proveBehind(
		high: number,
		low: number,
		left: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		target: number,
	): number {
		// Where every move loses, a mover with an even count left can make it up by not moving last.
		if (isMisere && (left & 1) === 0) {
			const first = narrowest(high, low, left, side, movesHigh, movesLow, target);
			return tryMoves(high, low, left, side, movesHigh, movesLow, first, target);
		}

		// Otherwise the moves mostly all fail, and their order is of no account.
		if (left >= tabledFrom || isShared(left))
			return tryMoves(high, low, left, side, movesHigh, movesLow, largest(movesHigh, movesLow), target);

		// The table would have little to add to what it holds of the answers to them.
		let best = -unbounded;
		do {
			const rank = largest(movesHigh, movesLow);
			movesHigh ^= bitHigh[rank]!;
			movesLow ^= bitLow[rank]!;
			best = Math.max(best, proveMove(high, low, left, side, rank, target));
		} while (best < target && (movesHigh | movesLow) !== 0);

		return best;
	}

	/** A node whose largest number reaches the target, but not by as much as the greedy `bound` on what it leaves. */
	function proveAhead(
		high: number,
		low: number,
		left: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		target: number,
		bound: number,
	): number {
		const top = largest(movesHigh, movesLow);
		const least = numbers[top]! - contention;
		let restHigh = movesHigh;
		let restLow = movesLow;
		let rivals = 0;
		for (let rank = top; rank !== none && numbers[rank]! >= least; rank = largest(restHigh, restLow)) {
			const spare = numbers[rank]! - target;
			// A bound is seldom negative, so a move short of the target gets none of its own.
			if (spare >= 0) {
				const leftHigh = high ^ bitHigh[rank]!;
				const leftLow = low ^ bitLow[rank]!;
				if (rank !== top) bound = greedyBound(leftHigh, leftLow, side);
				bound = betterBound(leftHigh, leftLow, bound, spare);
				if (bound <= spare) return numbers[rank]! - bound;
			}

			bounds[rank] = bound;
			restHigh ^= bitHigh[rank]!;
			restLow ^= bitLow[rank]!;
			rivals++;
		}

		const first =
			rivals === 1 ? top : easiest(high, low, left, side, movesHigh ^ restHigh, movesLow ^ restLow, target);
		return tryMoves(high, low, left, side, movesHigh, movesLow, first, target);
	}

	/** Of some moves, one that the table shows to reach the target, or else the one that looks easiest to prove. */
	function easiest(
		high: number,
		low: number,
		left: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		target: number,
	): number {
		const check = checkOf(high, low);
		const home = homeOf(check, left);
		let choice = largest(movesHigh, movesLow);
		let lightest = Infinity;
		for (let restHigh = movesHigh, restLow = movesLow; (restHigh | restLow) !== 0;) {
			const rank = largest(restHigh, restLow);
			restHigh ^= bitHigh[rank]!;
			restLow ^= bitLow[rank]!;
			const entry = probe(home, high, check, rank);
			if (settles(entry, target)) {
				if (isLowerBound(entry)) return rank;
				movesHigh ^= bitHigh[rank]!;
				movesLow ^= bitLow[rank]!;
			} else {
				weighMove(high, low, side, rank, looseness + bounds[rank]!);
				if (weights[rank]! < lightest) {
					lightest = weights[rank]!;
					choice = rank;
				}
			}
		}

		const depth = looksDeep && left >= deepFrom ? orderDepth(left, (numbers[choice]! >> 1) - target) : 0;
		return depth > 0 ? reconsider(high, low, side, movesHigh, movesLow, choice, depth) : choice;
	}

	/** Of some moves, one that the table shows to reach the target, or else the one that leaves the least choice. */
	function narrowest(
		high: number,
		low: number,
		left: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		target: number,
	): number {
		const check = checkOf(high, low);
		const home = homeOf(check, left);
		let choice = largest(movesHigh, movesLow);
		let least = unbounded;
		for (let rank = choice; rank !== none; rank = largest(movesHigh, movesLow)) {
			movesHigh ^= bitHigh[rank]!;
			movesLow ^= bitLow[rank]!;
			const entry = probe(home, high, check, rank);
			if (settles(entry, target)) {
				if (isLowerBound(entry)) return rank;
			} else {
				const cost = misereCost(high, low, side, rank);
				if (cost < least) {
					least = cost;
					choice = rank;
				}
			}
		}

		return choice;
	}

	/** Searches a node's moves, `first` and then from the largest down, until one reaches the target. */
	function tryMoves(
		high: number,
		low: number,
		left: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		first: number,
		target: number,
	): number {
		const shared = isShared(left);
		const check = checkOf(high, low);
		const home = homeOf(check, left);
		let best = -unbounded;
		for (let rank = first; rank !== none;) {
			const entry = probe(home, high, check, rank);
			let value = boundOf(entry);
			if (!settles(entry, target)) {
				if (shared) enter(left, check ^ rank);
				const before = visits();
				value = proveMove(high, low, left, side, rank, target);
				// An entry weighs the logarithm of the work that it saves. A single node is quicker to do again.
				const work = (visits() - before) | 0;
				if (work > 1) store(home, high, check, rank, value, value >= target, 31 - Math.clz32(work));
			}

			if (value >= target) return value;
			best = Math.max(best, value);
			movesHigh ^= bitHigh[rank]!;
			movesLow ^= bitLow[rank]!;
			rank = largest(movesHigh, movesLow);
			if (shared && isBusy(left, check ^ rank)) {
				const another = largest(movesHigh ^ bitHigh[rank]!, movesLow ^ bitLow[rank]!);
				if (another !== none) rank = another;
			}
		}

		return best;
	}

	return proveMove;
});

/** Proves on which side of `target` the value of taking a rank from a set lies. */
export function proveMove(
	high: number,
	low: number,
	left: number,
	side: number,
	rank: number,
	target: number,
): number {
	return (hasTolls ? proveWithTolls : proveWithPairing)(high, low, left, side, rank, target);
}
