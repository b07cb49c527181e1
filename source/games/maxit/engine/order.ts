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
/** A deep look is spent only on moves within this factor of the least cost. */
const close = 4;
/** Stands in for the cost of an answer where there is none, and the opponent has had the last word. */
const unanswered = 5;
/** On a usual board, what one more reply counts for in `misereCost`. */
const usualReplyPoints = 150;

let replyPoints = 0;

const {replyFactor, loadFactors, proofCost, deepReplyCost} = withBoard(
	({bitHigh, bitLow, reachHigh, reachLow}) => {
		const takingFactor = new Float64Array(rankLimit);
		const replyFactor = new Float64Array(rankLimit);
		const answerFactor = new Float64Array(rankLimit);

		function loadFactors({scale, ranks, small}: Board): void {
			replyPoints = Math.ceil(usualReplyPoints * scale);
			for (const rank of [...ranks, none]) {
				// The clamp is for stray numbers, and for the 0 of `none`, which can lie far from the rest.
				const size = Math.max(-10, Math.min(10, (numbers[rank]! - small) / (softness * scale)));
				takingFactor[rank] = Math.exp(-ownShare * size);
				replyFactor[rank] = Math.exp(size);
				answerFactor[rank] = Math.exp(-answerShare * size);
			}
		}

		/** The weight of the replies to a move, each less the largest answer to it. */
		function replyCost(high: number, low: number, side: number, rank: number): number {
			high ^= bitHigh[rank]!;
			low ^= bitLow[rank]!;
			let repliesHigh = high & reachHigh[(side ^ otherSide) + rank]!;
			let repliesLow = low & reachLow[(side ^ otherSide) + rank]!;
			let total = 0;
			while ((repliesHigh | repliesLow) !== 0) {
				const reply = largest(repliesHigh, repliesLow);
				repliesHigh ^= bitHigh[reply]!;
				repliesLow ^= bitLow[reply]!;
				const answer = largest(high & reachHigh[side + reply]!, low & reachLow[side + reply]!);
				total += replyFactor[reply]! * answerFactor[answer]!;
			}

			return total;
		}

		/** The same, but each reply is met by the answer with the least cost, `depth` times over. */
		function deepReplyCost(high: number, low: number, side: number, rank: number, depth: number): number {
			if (depth === 0) return replyCost(high, low, side, rank);
			visit();
			high ^= bitHigh[rank]!;
			low ^= bitLow[rank]!;
			let repliesHigh = high & reachHigh[(side ^ otherSide) + rank]!;
			let repliesLow = low & reachLow[(side ^ otherSide) + rank]!;
			let reply = largest(repliesHigh, repliesLow);
			const top = replyFactor[reply]!;
			let total = 0;
			for (
				;
				reply !== none && replyFactor[reply]! * negligible > top;
				reply = largest(repliesHigh, repliesLow)
			) {
				repliesHigh ^= bitHigh[reply]!;
				repliesLow ^= bitLow[reply]!;
				const further = replyFactor[reply]! * minor > top ? depth - 1 : 0;
				total +=
					replyFactor[reply]! *
					leastAnswer(high ^ bitHigh[reply]!, low ^ bitLow[reply]!, side, reply, further);
			}

			return total;
		}

		function leastAnswer(high: number, low: number, side: number, reply: number, depth: number): number {
			let answersHigh = high & reachHigh[side + reply]!;
			let answersLow = low & reachLow[side + reply]!;
			let answer = largest(answersHigh, answersLow);
			const top = replyFactor[answer]!;
			let least = answer === none ? unanswered : Infinity;
			for (
				;
				answer !== none && replyFactor[answer]! * minor > top;
				answer = largest(answersHigh, answersLow)
			) {
				answersHigh ^= bitHigh[answer]!;
				answersLow ^= bitLow[answer]!;
				least = Math.min(least, deepReplyCost(high, low, side, answer, depth) / replyFactor[answer]!);
			}

			return least;
		}

		function proofCost(high: number, low: number, side: number, rank: number): number {
			return replyCost(high, low, side, rank) * takingFactor[rank]!;
		}

		return {replyFactor, loadFactors, proofCost, deepReplyCost};
	},
);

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
	loadFactors as loadOrder,
	/** A guess at the work of proving that taking a rank from a set is good. */
	proofCost,
};

/** A second opinion on the move with the least cost, from `depth` more pairs of moves. */
export function reconsider(
	high: number,
	low: number,
	side: number,
	movesHigh: number,
	movesLow: number,
	choice: number,
	depth: number,
): number {
	const limit = close * proofCost(high, low, side, choice);
	const rivals = ranksIn(movesHigh, movesLow).filter(rank => proofCost(high, low, side, rank) < limit);
	if (rivals.length < 2) return choice;
	const weights = rivals.map(
		rank =>
			(deepReplyCost(high, low, side, rank, depth) / replyFactor[rank]!) *
			Math.sqrt(proofCost(high, low, side, rank)),
	);
	return rivals[weights.indexOf(Math.min(...weights))]!;
}
