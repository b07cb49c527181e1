import type {Deadline} from '../../../search/deadline.js';
import {Team, type Helpers, type HelperTask} from '../../../search/parallel.js';
import type {Position} from '../position.js';
import {loadBoard, ranksIn, reachHigh, reachLow, type Board} from './board.js';
import {nodesPerMs, runUntil, visits} from './nodes.js';
import {breakTie, decide, type Contest, type Guess, type Test} from './contest.js';
import {followLine, type Step} from './line.js';
import {byBurden} from './order.js';
import {loadProof, proveMove} from './proof.js';
import {capacity, none} from './ranks.js';
import {openTable, useTable, type Table} from './table.js';
import {share, stopSharing} from './team.js';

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

type Work = {readonly position: Position; readonly table: Table};

/** Decides one contest after another by proof, and returns a best line for each that it finishes in time. */
export function solve(
	board: Board,
	contests: readonly Contest[],
	guesses: readonly Guess[],
	deadline: Deadline,
	helpers: Helpers,
): number[][] {
	const expected = expectedMs(board);
	const table = openTable(entriesPerMs * Math.max(0, Math.min(deadline.left(), headroom * expected)));
	const team = new Team();
	let alone = helpers.count > 0;
	const callHelpers = (): void => {
		if (!alone || (expected <= longMs && visits() <= longNodes)) return;
		alone = false;
		share(team, board.ranks.length);
		team.startHelpers(helpers, {position: board.position, table} satisfies Work);
	};

	const testAlone = rootTest(board);
	const test: Test = (rank, target) => {
		team.announce(rank, target);
		return testAlone(rank, target);
	};

	const lines: number[][] = [];
	try {
		runUntil(
			deadline,
			() => {
				for (const [index, contest] of contests.entries()) {
					decide(contest, guesses[index]!.value, board.scale, test);
					breakTie(contest, test);
					lines.push(followLine(board, {rank: contest.leader.rank, value: contest.leader.lower}, bestMove));
				}
			},
			callHelpers,
		);
		return lines;
	} finally {
		team.dismiss();
		stopSharing();
	}
}

/** Helps with the proof that sent the task, and returns when that ends. */
export function runHelper(task: HelperTask): void {
	const {position, table} = task.work as Work;
	const board = loadBoard(position);
	loadProof(board);
	useTable(table);
	const team = new Team(task);
	const test = rootTest(board);
	share(team, board.ranks.length);
	team.follow(nodesPerMs, (deadline, rank, target) => runUntil(deadline, () => test(rank, target)));
	stopSharing();
}
