// Puzzles are found in games between weak players. Every value is from plain look-ahead, so a seed's puzzle depends
// neither on the machine nor on the engine's tuning.
import type {Puzzle} from '../../computer.js';
import {pick, type Random} from '../../../common/random.js';
import {range} from '../../../common/words.js';
import {standardBoard, startAt} from '../boards.js';
import {bestWithin, lookAhead} from '../minimax.js';
import {squareName} from '../notation.js';
import {take, type Position} from '../position.js';
import {largestFirst, lead, rules, start, type MaxitState} from '../rules.js';

/** Where a level's puzzles are looked for: the side of the board, and how many numbers are left on it. */
export type PuzzleRange = {readonly size: number; readonly fewest: number; readonly most: number};

const stages: readonly PuzzleRange[] = [
	{size: 4, fewest: 5, most: 8},
	{size: 4, fewest: 7, most: 10},
	{size: 5, fewest: 10, most: 13},
	{size: 5, fewest: 12, most: 15},
	{size: 5, fewest: 13, most: 17},
];
/** A move that this much look-ahead does not single out is of the top level. */
const deepestLook = 9;
/** With two moves, knowing that the larger number is wrong would give the answer away. */
export const fewestChoices = 3;
/** No game on these boards is longer, so looking this far ahead is exact. */
export const toTheEnd = 25;
/** How far apart two moves each may leave the players: on a board that looks fair, and in a game that looks open. */
const gaps = {fair: 6, open: 12};

function looksLevel(state: MaxitState, gap: number): boolean {
	return Math.abs(lead(state, state.mover) + bestWithin(state.position, 4).value) <= gap;
}

function fairLookingStart(size: number, random: Random): MaxitState {
	for (;;) {
		const state = start(startAt(standardBoard(size, random), random(size * size)));
		if (looksLevel(state, gaps.fair)) return state;
	}
}

/** The open positions at a stage of one game between players who look a move or two ahead. */
export function* positionsAt({size, fewest, most}: PuzzleRange, random: Random): Generator<MaxitState> {
	let state = fairLookingStart(size, random);
	for (let left = size * size; left >= fewest && rules.turn(state) !== undefined; left--) {
		if (left <= most && looksLevel(state, gaps.open)) yield state;
		const {squares} = bestWithin(state.position, pick([1, 2, 2], random));
		state = rules.play(state, squareName(size, pick(squares, random)));
	}
}

/** The square that wins, if there is a real choice, no other square wins, and its number is not the largest. */
function hiddenWin(state: MaxitState): number | undefined {
	const {cells} = state.position;
	const squares = largestFirst(state.position);
	if (squares.length < fewestChoices) return undefined;
	const gain = lookAhead(state.position);
	const needed = 1 - lead(state, state.mover);
	let found: number | undefined;
	for (const square of squares) {
		if (gain(square, toTheEnd, needed) < needed) continue;
		if (found !== undefined || cells[square] === cells[squares[0]!]) return undefined;
		found = square;
	}

	return found;
}

/** One level for every two moves of look-ahead that fail to single out the square. */
function levelOf(position: Position, square: number): number {
	const lastMiss = range(1, deepestLook).findLast(depth => {
		const {squares} = bestWithin(position, depth);
		return squares.length > 1 || squares[0] !== square;
	})!;
	return 1 + Math.floor(lastMiss / 2);
}

/** Best play from a position to the end of the game. */
export function bestLine(position: Position): string[] {
	const [square] = bestWithin(position, toTheEnd).squares;
	return square === undefined ? [] : [squareName(position.size, square), ...bestLine(take(position, square))];
}

/**
 * A position where just one move wins, and it is not the largest number. To find it takes 2 moves of look-ahead at
 * level 1, then 3 or 4, 5 or 6, 7 or 8, and more at level 5.
 */
export function puzzle(level: number, random: Random): Puzzle<MaxitState> {
	for (;;) {
		for (const view of positionsAt(stages[level - 1]!, random)) {
			const square = hiddenWin(view);
			if (square === undefined || levelOf(view.position, square) !== level) continue;
			const solution = bestLine(view.position);
			// A win that soon ends the game is plain to see, however long the other moves take to refute.
			if (solution.length >= 2 * level) return {view, level, solution};
		}
	}
}
