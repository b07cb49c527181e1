// Move ordering for proofs. Almost any sensible move ends a node that can be ended, so the order is not after the
// best move but the one with the smallest proof. A move's proof cost is a guess at that size, on no fixed scale: every
// reply has to be refuted, which is harder the larger the reply, and easier the larger the move and the answer to it.
import {numbers, ranksIn, withBoard, type Board} from './board.js';
import {visit} from './nodes.js';
import {largest, none, otherSide, rankLimit, sizeOf, unbounded} from './ranks.js';

/** On a usual board, a proof grows about e-fold with every this many points that the opponent wins back. */
const softness = 4.5;
/** What a point of the move itself and of the answer count for, beside a point of the reply. */
const ownShare = 1.3;
const answerShare = 0.7;
/** In a deep look, a reply or an answer this many times less weighty than the largest gets less of it. */
const minor = 6;
/** A reply this many times less weighty gets none. */
const negligible = 30;
/** A deep look is spent only on moves within this factor of the lightest. */
const close = 4;
/** Stands in for the cost of an answer where there is none, and the opponent has had the last word. */
const unanswered = 5;
/** On a usual board, what one more reply counts for in `misereCost`. */
const usualReplyPoints = 150;

let replyPoints = 0;

/** What `weighMove` last found for each rank. */
export const moveWeights = new Float64Array(rankLimit);

// Costs are left in arrays, since V8 allocates for every fraction that a call returns.
const {loadOrder, weighMove, reconsider} = withBoard(({bitHigh, bitLow, reachHigh, reachLow}) => {
	const weights = moveWeights;
	const takingFactor = new Float64Array(rankLimit);
	const replyFactor = new Float64Array(rankLimit);
	const answerFactor = new Float64Array(rankLimit);
	/** For each rank, the cost of the replies to taking it that was last added up. */
	const replyCosts = new Float64Array(rankLimit);

	function loadOrder({scale, ranks, small}: Board): void {
		replyPoints = Math.ceil(usualReplyPoints * scale);
		for (const rank of [...ranks, none]) {
			// The clamp is for stray numbers, and for the 0 of `none`, which can lie far from the rest.
			const size = Math.max(-10, Math.min(10, (numbers[rank]! - small) / (softness * scale)));
			takingFactor[rank] = Math.exp(-ownShare * size);
			replyFactor[rank] = Math.exp(size);
			answerFactor[rank] = Math.exp(-answerShare * size);
		}
	}

	/** Adds up the replies to a move, each less the largest answer to it. From the lowest bit up is quickest. */
	function costReplies(high: number, low: number, side: number, rank: number): void {
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		const replier = (side ^ otherSide) + rank;
		let total = 0;
		for (let rest = high & reachHigh[replier]!; rest !== 0; rest &= rest - 1) {
			const reply = Math.clz32(rest & -rest);
			const answer = largest(high & reachHigh[side + reply]!, low & reachLow[side + reply]!);
			total += replyFactor[reply]! * answerFactor[answer]!;
		}

		for (let rest = low & reachLow[replier]!; rest !== 0; rest &= rest - 1) {
			const reply = 32 + Math.clz32(rest & -rest);
			const answer = largest(high & reachHigh[side + reply]!, low & reachLow[side + reply]!);
			total += replyFactor[reply]! * answerFactor[answer]!;
		}

		replyCosts[rank] = total;
	}

	/** The same, but each reply is met by the answer with the least cost, `depth` times over. */
	function costDeeply(high: number, low: number, side: number, rank: number, depth: number): void {
		visit();
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		let repliesHigh = high & reachHigh[(side ^ otherSide) + rank]!;
		let repliesLow = low & reachLow[(side ^ otherSide) + rank]!;
		let reply = largest(repliesHigh, repliesLow);
		const top = replyFactor[reply]!;
		let total = 0;
		while (reply !== none && replyFactor[reply]! * negligible > top) {
			const further = replyFactor[reply]! * minor > top ? depth - 1 : 0;
			const answer = easiestAnswer(high ^ bitHigh[reply]!, low ^ bitLow[reply]!, side, reply, further);
			const cost = answer === none ? unanswered : replyCosts[answer]! / replyFactor[answer]!;
			total += replyFactor[reply]! * cost;
			repliesHigh ^= bitHigh[reply]!;
			repliesLow ^= bitLow[reply]!;
			reply = largest(repliesHigh, repliesLow);
		}

		replyCosts[rank] = total;
	}

	/** The answer to a reply that has the least cost, with the cost of its own replies in place. */
	function easiestAnswer(high: number, low: number, side: number, reply: number, depth: number): number {
		let answersHigh = high & reachHigh[side + reply]!;
		let answersLow = low & reachLow[side + reply]!;
		let answer = largest(answersHigh, answersLow);
		const top = replyFactor[answer]!;
		let easiest = none;
		let least = Infinity;
		while (answer !== none && replyFactor[answer]! * minor > top) {
			if (depth === 0) costReplies(high, low, side, answer);
			else costDeeply(high, low, side, answer, depth);
			const cost = replyCosts[answer]! / replyFactor[answer]!;
			if (cost < least) {
				least = cost;
				easiest = answer;
			}

			answersHigh ^= bitHigh[answer]!;
			answersLow ^= bitLow[answer]!;
			answer = largest(answersHigh, answersLow);
		}

		// The look at a later answer may have come upon this one again.
		replyCosts[easiest] = least * replyFactor[easiest]!;
		return easiest;
	}

	function weighMove(high: number, low: number, side: number, rank: number, slack: number): void {
		costReplies(high, low, side, rank);
		weights[rank] = replyCosts[rank]! * takingFactor[rank]! * slack;
	}

	function reconsider(
		high: number,
		low: number,
		side: number,
		movesHigh: number,
		movesLow: number,
		choice: number,
		depth: number,
	): number {
		const limit = close * weights[choice]!;
		const rivals = ranksIn(movesHigh, movesLow).filter(rank => weights[rank]! < limit);
		if (rivals.length < 2) return choice;
		let lightest = Infinity;
		for (const rank of rivals) {
			costDeeply(high, low, side, rank, depth);
			const weight = (replyCosts[rank]! / replyFactor[rank]!) * Math.sqrt(weights[rank]!);
			if (weight < lightest) {
				lightest = weight;
				choice = rank;
			}
		}

		return choice;
	}

	return {loadOrder, weighMove, reconsider};
});

/**
 * A guess at the work of proving that a move makes the opponent move last: first by its replies, and then by its
 * points. Taking the squares with fewest neighbours also keeps the rest in one piece, so that none is cut off.
 */
export const misereCost = withBoard(
	({numbers, reachHigh, reachLow}) =>
		(high: number, low: number, side: number, rank: number): number => {
			const repliesHigh = high & reachHigh[(side ^ otherSide) + rank]!;
			const repliesLow = low & reachLow[(side ^ otherSide) + rank]!;
			const replies = sizeOf(repliesHigh, repliesLow);
			if (replies === 0) return unbounded;
			return replies * replyPoints - 3 * numbers[rank]! + 2 * numbers[largest(repliesHigh, repliesLow)]!;
		},
);

export {
	/** Prepares the order for the loaded board. */
	loadOrder,
	/**
	 * Puts in `moveWeights` a guess at the work of proving that taking a rank from a set is good. `slack` is the
	 * caller's own factor, for how far the move's bound is from proving that.
	 */
	weighMove,
	/** A second opinion on the lightest of some moves that have just been weighed, from `depth` more pairs of moves. */
	reconsider,
};
