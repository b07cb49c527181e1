// What is proven of one position's moves. It outlives a call, so that a proof goes on where it stopped.
import {legalSquares} from '../position.js';
import {bitHigh, bitLow, numbers, type Board} from './board.js';
import {inTieOrder} from './line.js';
import {ceilingOf, floorOf, untested, type RootMove, type RootSearch} from './mtdf.js';
import {none, sizeOf} from './ranks.js';
import {boundOf, isLowerBound, missing} from './entry.js';
import {checkOf, homeOf, probe} from './transposition-table.js';

/** What a search is to find: the value of the move with this rank, or `bestMove`. */
export type Question = number;

/** The question of which move is best, and what it is worth. */
export const bestMove: Question = none;

/** A value, and the ranks of the line that leads to it. */
export type ValuedLine = {readonly value: number; readonly line: readonly number[]};

/** A position that has been searched. */
export type Root = {
	readonly high: number;
	readonly low: number;
	readonly current: number | null;
	/** The legal moves with their proven bounds, in the order that breaks ties. */
	readonly rootMoves: readonly RootMove[];
	/** The proofs that were broken off. */
	readonly unfinished: Map<Question, RootSearch>;
	/** The proofs that are finished, with lines to the end of the game. */
	readonly proven: Map<Question, ValuedLine>;
};

/** The loaded position, with nothing proven. */
export function newRoot({position, ranking, high, low}: Board): Root {
	const ranks = legalSquares(position).map(square => ranking[square]!);
	const rootMoves = inTieOrder(high, low, 0, ranks).map(untested);
	return {high, low, current: position.current, rootMoves, unfinished: new Map(), proven: new Map()};
}

/** The moves that a question is about. */
export function movesOf({rootMoves}: Root, question: Question): readonly RootMove[] {
	return question === bestMove ? rootMoves : rootMoves.filter(({rank}) => rank === question);
}

/** By how many numbers two positions differ. */
export function distance(one: Root, another: Root): number {
	return sizeOf(one.high ^ another.high, one.low ^ another.low);
}

/** Adds to a root what the table in use says of its moves, and what is proven of the positions that they lead to. */
export function recallProofs({high, low, ranks, squares}: Board, root: Root, known: readonly Root[]): void {
	const check = checkOf(high, low);
	const home = homeOf(check, ranks.length);
	const near = known.filter(other => distance(root, other) === 1);
	for (const move of root.rootMoves) {
		const {rank} = move;
		const entry = probe(home, high, check, rank);
		if (isLowerBound(entry)) move.lower = Math.max(move.lower, boundOf(entry));
		else if (entry !== missing) move.upper = Math.min(move.upper, boundOf(entry));

		const next = near.find(
			other =>
				other.current === squares[rank] &&
				other.high === (high ^ bitHigh[rank]!) &&
				other.low === (low ^ bitLow[rank]!),
		);
		if (!next) continue;
		move.lower = Math.max(move.lower, numbers[rank]! - ceilingOf(next.rootMoves));
		move.upper = Math.min(move.upper, numbers[rank]! - floorOf(next.rootMoves));
		const reply = next.proven.get(bestMove);
		if (reply) root.proven.set(rank, {value: numbers[rank]! - reply.value, line: [rank, ...reply.line]});
	}
}
