import type {Effort} from '../../effort.js';
import {legalSquares, type Position} from '../position.js';
import {
	bitHigh,
	bitLow,
	capacity,
	loadBoard,
	numbers,
	otherSide,
	ranksIn,
	reachHigh,
	reachLow,
	type Board,
} from './board.js';
import {runUntil} from './clock.js';
import {breakTie, ceiling, decide, openContests, type Test} from './contest.js';
import {estimate, glance} from './estimate.js';
import {burden, loadOrder} from './order.js';
import {prove} from './proof.js';
import {openTable} from './table.js';

/** The best move found, and what is known of its value to the mover. */
export type Analysis = {
	move: number;
	value: number;
	exact: boolean;
	line: number[];
	nodes: number;
	lower: number;
	upper: number;
};

function bestLine(board: Board, first: number, value: number): number[] {
	let {high, low} = board;
	const line = [];
	let side = 0;
	for (let rank: number | undefined = first; rank !== undefined;) {
		line.push(board.squares[rank]!);
		high ^= bitHigh[rank]!;
		low ^= bitLow[rank]!;
		side ^= otherSide;
		value = numbers[rank]! - value;
		rank = ranksIn(high & reachHigh[side + rank]!, low & reachLow[side + rank]!).find(
			next =>
				numbers[next]! -
					prove(
						high ^ bitHigh[next]!,
						low ^ bitLow[next]!,
						side ^ otherSide,
						next,
						numbers[next]! - value + 1,
					) >=
				value,
		);
	}

	return line;
}

function study(position: Position, squares: number[][], effort: Effort): Analysis[] {
	const started = performance.now();
	const until = (share: number) => (): boolean =>
		performance.now() > started + share * effort.ms || effort.cancelled();
	const board = loadBoard(position);
	loadOrder(board);
	const groups = squares.map(group =>
		group
			.map(square => board.squares.indexOf(square))
			.sort((a, b) => burden(board.high, board.low, 0, a) - burden(board.high, board.low, 0, b)),
	);
	const count = board.ranks.length;
	const expected = 3 * 1.45 ** (count - 25);
	const provable = count <= capacity && expected < 20 * effort.ms;
	let guessed = provable ? glance(groups) : estimate(board, groups, effort.ms, until(1));
	const contests = openContests(
		groups,
		guessed.guesses.map(guess => guess.rank),
	);
	const lines: number[][] = [];
	let {nodes} = guessed;
	if (provable) {
		openTable(4000 * Math.min(effort.ms, 2 * expected + 2));
		const test: Test = (rank, target) =>
			numbers[rank]! -
			prove(
				board.high ^ bitHigh[rank]!,
				board.low ^ bitLow[rank]!,
				otherSide,
				rank,
				numbers[rank]! - target + 1,
			);
		nodes += runUntil(until(0.8), () => {
			for (const [index, contest] of contests.entries()) {
				decide(contest, guessed.guesses[index]!.value, board.scale / 2, test);
				breakTie(contest, test);
				lines.push(bestLine(board, contest.leader.rank, contest.leader.lower));
			}
		});
		if (lines.length < groups.length) {
			guessed = estimate(board, groups, effort.ms / 5, until(1));
			nodes += guessed.nodes;
		}
	}

	return contests.map((contest, index) => {
		const guess = guessed.guesses[index]!;
		const {lower, rank} = contest.leader;
		const upper = ceiling(contest);
		const move = board.squares[lower > -Infinity ? rank : guess.rank]!;
		const value = Math.max(lower, Math.min(upper, guess.value));
		return {move, value, exact: index < lines.length, line: lines[index] ?? [move], nodes, lower, upper};
	});
}

/** The best move of a position that has one. */
export function analyse(position: Position, effort: Effort): Analysis {
	return study(position, [legalSquares(position)], effort)[0]!;
}

/** The value to the mover of taking each of some legal squares. */
export function valueMoves(
	position: Position,
	squares: number[],
	effort: Effort,
): Array<{square: number; value: number; exact: boolean}> {
	return study(
		position,
		squares.map(square => [square]),
		effort,
	).map(({move, value, exact}) => ({square: move, value, exact}));
}

/** The best move and its value, beside the value of the move played. */
export function compareMove(
	position: Position,
	square: number,
	effort: Effort,
): {best: number; bestValue: number; value: number; exact: boolean} {
	const [played, best] = study(position, [[square], legalSquares(position)], effort) as [Analysis, Analysis];
	const better = best.value > played.value && best.move !== square ? best : played;
	return {best: better.move, bestValue: better.value, value: played.value, exact: played.exact && best.exact};
}

/** What the second thread runs. */
export function assist(task: unknown): void {
	void task;
}
