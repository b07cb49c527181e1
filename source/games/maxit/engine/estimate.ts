import type {Deadline} from '../../../search/deadline.js';
import {numbers, type Board} from './board.js';
import {runUntil} from './nodes.js';
import {decide, openContests, type Group, type Guess, type Test} from './contest.js';
import {followLine} from './line.js';
import {estimateMove, favourite, loadLookahead, promise} from './lookahead.js';
import {none} from './ranks.js';
import {heaviest, openTable} from './table.js';

/** For each group of moves a guess and a likely line. The values all come from one depth. */
export type Estimate = {
	readonly guesses: readonly Guess[];
	readonly lines: readonly number[][];
};

const entriesPerMs = 2000;
const mostEntries = 2 ** 23;
/** Further on than this, an estimated line is mostly chance. */
const lineLength = 6;

/** A start for a proof that is too short to wait for a search: each group's first move, at a little over half its number. */
export function glance(groups: readonly Group[]): Estimate {
	return {
		guesses: groups.map(([rank]) => ({rank: rank!, value: Math.round(0.58 * numbers[rank!]!)})),
		lines: [],
	};
}

/** Looks two moves further ahead at a time, until the deadline is over. */
export function estimate(board: Board, groups: readonly Group[], deadline: Deadline): Estimate {
	const ms = Math.max(0, deadline.left());
	const {high, low} = board;
	loadLookahead(board, ms);
	openTable(Math.min(entriesPerMs * ms, mostEntries));
	let guesses = groups.map(([rank]) => ({rank: rank!, value: promise(high, low, 0, rank!)}));
	let contests = openContests(groups, guesses);
	runUntil(deadline, () => {
		for (let depth = 2; depth <= 2 * heaviest; depth += 2) {
			const test: Test = (rank, target) => estimateMove(high, low, 0, rank, target, depth);
			for (const [index, contest] of contests.entries())
				decide(contest, guesses[index]!.value, board.scale, test);
			guesses = contests.map(({leader}) => ({rank: leader.rank, value: leader.lower}));
			contests = openContests(groups, guesses);
		}
	});

	// A move that took the lead in the unfinished round has beaten the last leader at a greater depth.
	guesses = guesses.map(({value}, index) => ({rank: contests[index]!.leader.rank, value}));
	const lines = guesses.map(guess =>
		followLine(board, guess, step =>
			step.left > board.ranks.length - lineLength
				? favourite(step.high, step.low, step.side, step.at, step.value | 0, true)
				: none,
		),
	);
	return {guesses, lines};
}
