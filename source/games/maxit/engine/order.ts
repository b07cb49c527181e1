import {
	bitHigh,
	bitLow,
	largest,
	none,
	numbers,
	otherSide,
	reachHigh,
	reachLow,
	type Board,
} from './board.js';

// A proof grows about e-fold with every `softness` points that the opponent wins back.
const softness = 6;
const ownShare = 1.3;
const answerShare = 0.7;

const takingFactor = new Float64Array(otherSide);
const replyFactor = new Float64Array(otherSide);
const answerFactor = new Float64Array(otherSide);

/** Prepares `burden` for the loaded board. */
export function loadOrder({scale, ranks}: Board): void {
	const smallest = numbers[ranks.at(-1)!]!;
	for (const rank of [...ranks, none]) {
		// The clamp is for `none`, which can lie far from the numbers.
		const size = Math.max(
			-10,
			Math.min(10, ((rank === none ? 0 : numbers[rank]!) - smallest) / (softness * scale)),
		);
		takingFactor[rank] = Math.exp(-ownShare * size);
		replyFactor[rank] = Math.exp(size);
		answerFactor[rank] = Math.exp(-answerShare * size);
	}
}

/**
 * A guess at the work of proving a move good, on no fixed scale. Every reply has to be refuted, which is
 * harder the larger the reply, and easier the larger the move and the best answer to that reply.
 */
export function burden(high: number, low: number, side: number, rank: number): number {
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

	return total * takingFactor[rank]!;
}
