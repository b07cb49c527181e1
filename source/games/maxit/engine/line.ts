// The principal variation: the one best line of a position, with every tie broken by the position alone.
import {bitHigh, bitLow, numbers, ranksIn, reachHigh, reachLow, type Board} from './board.js';
import {proveMove} from './proof.js';
import {largest, otherSide} from './ranks.js';

/**
 * Some moves from a set, in the order that breaks ties: by the number less two thirds of the largest reply, and then
 * by rank. Every move before the best one costs a proof that it is worse, so the order has to be a fair guess.
 */
export function inTieOrder(high: number, low: number, side: number, ranks: readonly number[]): number[] {
	const score = (rank: number): number => {
		const replies = (side ^ otherSide) + rank;
		return 3 * numbers[rank]! - 2 * numbers[largest(high & reachHigh[replies]!, low & reachLow[replies]!)]!;
	};

	return ranks.toSorted((a, b) => score(b) - score(a) || a - b);
}

/** The ranks of the best line to the end of the game, from a first move of proven value. */
export function bestLine(board: Board, first: number, firstValue: number): number[] {
	const line: number[] = [];
	let {high, low} = board;
	let side = 0;
	let value = firstValue;
	for (let rank: number | undefined = first; rank !== undefined;) {
		line.push(rank);
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		side ^= otherSide;
		value = (numbers[rank]! - value) | 0;
		const left = board.ranks.length - line.length;
		const moves = inTieOrder(
			high,
			low,
			side,
			ranksIn(high & reachHigh[side + rank]!, low & reachLow[side + rank]!),
		);
		rank = moves.find(move => proveMove(high, low, left, side, move, value) >= value);
	}

	return line;
}
