// Runs proofs from the root: grows the table as the work mounts, and shares the work with the helper threads.
import type {Deadline} from '../../../search/deadline.js';
import {mostThreads, Team, type Helpers, type HelperTask} from '../../../search/parallel.js';
import type {Position} from '../position.js';
import {share, stopSharing} from './abdada.js';
import {loadBoard, type Board, type Ranking} from './board.js';
import {expectedMs} from './duration.js';
import {bestLine} from './line.js';
import type {Recalled} from './memory.js';
import {firstBest, searchRoot, type NullWindowTest, type RootSearch} from './mtdf.js';
import {nodesPerMs, runUntil} from './nodes.js';
import {loadProof, proveMove} from './proof.js';
import type {ValuedLine} from './root.js';
import {noEntries, useEntries, type Entries} from './transposition-table.js';

/** The table grows when the deal's proofs have visited this many nodes for each entry. */
const nodesPerEntry = 4;

/** What a helper needs. */
type Work = {readonly position: Position; readonly ranking: Ranking; readonly entries: Entries};

function rootTest({high, low, ranks}: Board): NullWindowTest {
	return (rank, target) => proveMove(high, low, ranks.length, 0, rank, target);
}

/** Runs a search with a test that the helpers join in, and tells whether it finished. */
function runWithHelpers(
	{board, table}: Recalled,
	deadline: Deadline,
	helpers: Helpers,
	search: (test: NullWindowTest) => void,
): boolean {
	const test = rootTest(board);
	if (helpers.count === 0) return runUntil(deadline, () => search(test));
	const team = new Team();
	const work: Work = {position: board.position, ranking: board.ranking, entries: table.entries};
	try {
		share(team, board.ranks.length);
		team.startHelpers(helpers, work);
		return runUntil(deadline, () =>
			search((rank, target) => {
				team.announce(rank, target);
				return test(rank, target);
			}),
		);
	} finally {
		team.dismiss();
		stopSharing();
	}
}

/**
 * Proves the value and the line of a search's best move, or gives nothing if the deadline comes first. `onNarrowed` is
 * called each time that a target is settled.
 */
export function solve(
	recalled: Recalled,
	search: RootSearch,
	deadline: Deadline,
	helpers: Helpers,
	onNarrowed?: () => void,
): ValuedLine | undefined {
	const {board, table, deal} = recalled;
	const threads = Math.min(mostThreads, 1 + helpers.count);
	let answer: ValuedLine | undefined;
	// The table cannot grow under a search, so the search stops each time that it may have filled it.
	do {
		// Growing takes time, which pays only if there is enough left to fill the new room.
		table.growTo(Math.min(deal.nodes + 1, deadline.left() * nodesPerMs * threads) / nodesPerEntry);
		useEntries(table.entries);
		const room = table.size * nodesPerEntry - deal.nodes;
		const before = deadline.nodes;
		const untilFull = room > 0 ? deadline.withinNodes(room / threads) : deadline;
		runWithHelpers(recalled, untilFull, helpers, test => {
			const value = searchRoot(search, board.scale, test, onNarrowed);
			const {rank} = firstBest(search.rootMoves, value, test);
			answer = {value, line: bestLine(board, rank, value)};
		});
		deal.nodes += (deadline.nodes - before) * threads;
	} while (!answer && !deadline.isOver());

	return answer;
}

/** Helps with the proof that sent the task, and returns when that ends. */
export function runHelper(task: HelperTask): void {
	const {position, ranking, entries} = task.work as Work;
	const board = loadBoard(position, ranking);
	const team = new Team(task);
	const test = rootTest(board);
	loadProof(board, expectedMs(board));
	useEntries(entries);
	share(team, board.ranks.length);
	team.follow(nodesPerMs, (deadline, rank, target) => runUntil(deadline, () => test(rank, target)));
	stopSharing();
	useEntries(noEntries);
}
