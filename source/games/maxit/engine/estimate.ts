import {bitHigh, bitLow, numbers, otherSide, type Board} from './board.js';
import {runUntil} from './clock.js';
import {decide, openContests, type Test} from './contest.js';
import {lookAhead} from './lookahead.js';
import {openTable} from './table.js';

/** The likely best move of a group, and its likely value. */
export type Guess = {readonly rank: number; readonly value: number};

/** A guess for each group of moves, all from one depth. */
export type Estimate = {readonly guesses: readonly Guess[]; readonly depth: number; readonly nodes: number};

/** Guesses with no search: the first move of each group, worth half its number. */
export function glance(groups: ReadonlyArray<readonly number[]>): Estimate {
	return {
		guesses: groups.map(group => ({rank: group[0]!, value: numbers[group[0]!]! >> 1})),
		depth: 0,
		nodes: 0,
	};
}

/** Looks ever further ahead, for `ms` at most. */
export function estimate(
	board: Board,
	groups: ReadonlyArray<readonly number[]>,
	ms: number,
	over: () => boolean,
): Estimate {
	let {guesses, depth} = glance(groups);
	openTable(Math.min(ms * 2000, 2 ** 22));
	const nodes = runUntil(over, () => {
		for (let next = 1; next <= Math.min(board.ranks.length + 1, 29); next += 2) {
			const test: Test = (rank, target) =>
				numbers[rank]! -
				lookAhead(
					board.high ^ bitHigh[rank]!,
					board.low ^ bitLow[rank]!,
					otherSide,
					rank,
					numbers[rank]! - target + 1,
					next - 1,
				);
			const contests = openContests(
				groups,
				guesses.map(guess => guess.rank),
			);
			for (const [index, contest] of contests.entries())
				decide(contest, guesses[index]!.value, board.scale, test);
			guesses = contests.map(({leader}) => ({rank: leader.rank, value: leader.lower}));
			depth = next;
		}
	});
	return {guesses, depth, nodes};
}
