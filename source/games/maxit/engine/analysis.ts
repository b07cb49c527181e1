// Time management: divides one call between proofs and estimates.
import type {Deadline} from '../../../search/deadline.js';
import type {Evaluation, Search} from '../../../search/engine.js';
import {noHelpers, type Helpers} from '../../../search/parallel.js';
import {parseSquare} from '../notation.js';
import {Estimates} from './estimate.js';
import {evaluations} from './evaluations.js';
import {expectedMs} from './duration.js';
import type {Recalled} from './memory.js';
import {floorOf, fromOutside, startRootSearch, type RootSearch} from './mtdf.js';
import {nodesPerMs} from './nodes.js';
import {loadProof} from './proof.js';
import {capacity} from './ranks.js';
import {bestMove, movesOf, type Question} from './root.js';
import {solve} from './solve.js';

/** A proof that is expected to take less than this is quicker without an estimate or a helper. */
const shortMs = 30;
/** A proof that is expected to take longer than this would otherwise have no bound to show for many seconds. */
const slowMs = 30_000;
/** Under classic rules an estimate is further out, and a longer first stride from it saves 6% of a proof's nodes. */
const classicStride = 2.5;
/** What the value of one more move costs, beside finding the best. */
const moveShare = 0.3;
/** The share of the time that an unlikely proof gets, in a familiar position. */
const familiarShare = 0.4;

/**
 * Whether a proof is worth trying. Given long, even an unlikely one is: the helpers speed it up, and an estimate
 * gains little from the last of its time.
 */
function isWorthTrying(expected: number, ms: number): boolean {
	return expected < ms * (ms < 500 ? 1.3 : 5);
}

/** The nodes that a proof gets before any estimate. */
function firstAllowance(isShort: boolean, isFamiliar: boolean): number {
	if (isShort) return 250_000;
	return isFamiliar ? 20_000 : 250;
}

/** The milliseconds for the estimate that tells a proof where to start, and is on show while it runs. */
function msBefore(expected: number, ms: number): number {
	return Math.min(0.03 * expected, 0.2 * ms, 150 + 0.002 * expected);
}

/** The milliseconds that a proof leaves for an estimate, should it fail. */
function msAfter(ms: number): number {
	return Math.min(0.3 * ms, 3 + 0.02 * ms, 200);
}

/** Evaluates the best move and the search's moves: by proof where time allows, and else by estimate. */
export function analyse(recalled: Recalled, {deadline, moves, helpers, onUpdate}: Search): Evaluation[] {
	const {board, root, isFamiliar} = recalled;
	const asked = new Set(moves.map(move => board.ranking[parseSquare(board.position.size, move)]!));
	const questions = [bestMove, ...root.rootMoves.map(({rank}) => rank).filter(rank => asked.has(rank))];
	const estimates = new Estimates(board, root, questions);
	const open = (): Question[] => questions.filter(question => !root.proven.has(question));
	const answer = (): Evaluation[] => evaluations(board, root, estimates, questions);
	const update = (): void => onUpdate?.(answer());

	function estimate(until: Deadline): void {
		if (open().length > 0) estimates.deepen(open(), until, update);
	}

	function newSearch(question: Question): RootSearch {
		const rootMoves = movesOf(root, question);
		const floor = floorOf(rootMoves);
		// A bound that an earlier proof has left is a better start than a static value.
		if (!estimates.isSearched && floor > -Infinity) {
			const leader = rootMoves.find(({lower}) => lower === floor)!;
			return startRootSearch(rootMoves, leader.rank, floor);
		}

		const {value, line} = estimates.answerTo(question);
		const search = startRootSearch(rootMoves, line[0]!, value);
		if (board.position.reach !== 'both') search.stride = classicStride;
		const isSlow = question === bestMove && estimates.isSearched && expectedMs(board) > slowMs;
		return isSlow ? fromOutside(search, board.scale) : search;
	}

	function prove(until: Deadline, team: Helpers, likelyMs: number): void {
		for (const question of open()) {
			// The proof of the best move answers that move's own question too.
			if (root.proven.has(question)) continue;
			loadProof(board, Math.min(likelyMs, until.left()));
			const search = root.unfinished.get(question) ?? newSearch(question);
			if (estimates.isSearched) root.unfinished.set(question, search);
			// Only the best move's bounds are on show, and a proof that needs no estimate is too short to watch.
			const onNarrowed = question === bestMove && estimates.isSearched ? update : undefined;
			const proof = solve(recalled, search, until, until.left() > shortMs ? team : noHelpers, onNarrowed);
			if (!proof) return;
			root.proven.set(question, proof);
			root.proven.set(proof.line[0]!, proof);
			update();
		}
	}

	if (board.ranks.length > capacity) {
		estimate(deadline);
		return answer();
	}

	const ms = deadline.left();
	const expected = expectedMs(board);
	const expectedForAll = expected * (1 + moveShare * asked.size);
	const proofDeadline = deadline.reserving(msAfter(ms));
	const isLikely = isWorthTrying(expected, ms);
	const allowance = firstAllowance(isLikely && expectedForAll < shortMs, isFamiliar);
	prove(proofDeadline.withinNodes(allowance), noHelpers, Math.min(expectedForAll, allowance / nodesPerMs));

	// A proof that has outlasted its first allowance is not a short one.
	const longMs = Math.max(shortMs, expectedForAll);
	if (isLikely || isFamiliar) {
		estimate(proofDeadline.within(msBefore(longMs, ms)));
		prove(isLikely ? proofDeadline : proofDeadline.within(familiarShare * ms), helpers, longMs);
	}

	estimate(deadline);
	// An estimate can reach its greatest depth early.
	if (!deadline.isOver()) prove(deadline, helpers, longMs);
	return answer();
}
