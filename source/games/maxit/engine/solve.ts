import {loadBoard, ranksIn, reachHigh, reachLow, type Board} from './board.js';
import {runUntil, visits} from './clock.js';
import {breakTie, decide, type Contest, type Guess, type Test} from './contest.js';
import {followLine, type Step} from './line.js';
import {byBurden} from './order.js';
import type {Stint} from './pace.js';
import {loadProof, proveMove} from './proof.js';
import {capacity, none} from './ranks.js';
import {openTable, useTable} from './table.js';
import {announce, dismiss, follow, lead, share, type Task} from './team.js';

/** A proof that is expected to take this long, or has taken this many nodes, outlasts the start of a thread. */
const longMs = 100;
const longNodes = 250_000;
const entriesPerMs = 4000;
/** How many times longer than expected a proof can take and still find room in its table. */
const headroom = 16;

/**
 * A rough guess at the milliseconds that a proof takes, fitted to positions from play. Each number multiplies the
 * work, a larger board spreads the numbers thinner, and classic rules leave half the moves.
 */
export function expectedMs({ranks, position: {size, reach}}: Board): number {
	const left = ranks.length;
	if (left > capacity) return Infinity;
	return Math.exp(reach === 'both' ? 0.4 * left - 0.45 * size - 5.9 : 0.3 * left - 0.15 * size - 6.5);
}

function rootTest({high, low, ranks}: Board): Test {
	return (rank, target) => proveMove(high, low, ranks.length, 0, rank, target);
}

/** A move that keeps the value of a step, or `none` at the end of the game. */
function bestMove({high, low, left, side, at, value}: Step): number {
	const moves = byBurden(high, low, side, ranksIn(high & reachHigh[side + at]!, low & reachLow[side + at]!));
	return moves.find(rank => proveMove(high, low, left, side, rank, value | 0) >= value) ?? none;
}

/** Decides one contest after another by proof, and returns a best line for each that it finishes in the stint. */
export function solve(
	board: Board,
	contests: readonly Contest[],
	guesses: readonly Guess[],
	stint: Stint,
): {lines: number[][]; nodes: number} {
	const expected = expectedMs(board);
	const task = lead(board, openTable(entriesPerMs * Math.min(stint.ms, headroom * expected)));
	let {recruit} = stint;
	const over = (): boolean => {
		if (stint.over()) return true;
		if (recruit && (expected > longMs || visits() > longNodes)) {
			share(board);
			recruit(task);
			recruit = undefined;
		}

		return false;
	};

	const testAlone = rootTest(board);
	const test: Test = (rank, target) => {
		stint.report(`proving whether the best move is worth ${target}`);
		announce(rank, target);
		return testAlone(rank, target);
	};

	const lines: number[][] = [];
	try {
		const nodes = runUntil(over, () => {
			for (const [index, contest] of contests.entries()) {
				decide(contest, guesses[index]!.value, board.scale, test);
				breakTie(contest, test);
				lines.push(followLine(board, {rank: contest.leader.rank, value: contest.leader.lower}, bestMove));
			}
		});
		return {lines, nodes};
	} finally {
		dismiss();
	}
}

/** What the second thread runs: it helps with the proof that recruited it, and returns when that ends. */
export function assist(task: unknown): void {
	const {position, table, signals} = task as Task;
	const board = loadBoard(position);
	loadProof(board);
	useTable(table);
	follow(signals, board, rootTest(board));
}
