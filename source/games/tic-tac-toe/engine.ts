// Minimax with a transposition table. The game has so few positions that the table is never cleared.
import {untilOver} from '../../search/deadline.js';
import type {Engine} from '../../search/engine.js';
import {other, type Seat} from '../seats.js';
import {cellName, freeCells, lineMasks, mark, maskOf, mover, parseCell, type Grid} from './rules.js';

// The search keeps each side's cells as a bit mask: on grids it would take longer than starting the program.
const cellCount = 9;
const scores = new Map<number, number>();

/** A score from the other side. A plain minus would turn a draw into -0. */
function negated(score: number): number {
	return 0 - score;
}

/** The mover's result with best play: positive for a win, and further from zero the sooner the game ends. */
function search(own: number, others: number, free: number): number {
	const hasLost = lineMasks.some(line => (others & line) === line);
	if (hasLost) return -1 - free;
	if (free === 0) return 0;
	let best = -Infinity;
	for (let cell = 0; cell < cellCount; cell++) {
		const bit = 1 << cell;
		const isFree = ((own | others) & bit) === 0;
		if (isFree) best = Math.max(best, negated(scoreOf(others, own | bit, free - 1)));
	}

	return best;
}

/** The result of `search`, from the table where it is known. */
function scoreOf(own: number, others: number, free: number): number {
	const key = (own << cellCount) | others;
	let score = scores.get(key);
	if (score === undefined) {
		score = search(own, others, free);
		scores.set(key, score);
	}

	return score;
}

function scoreAfter(grid: Grid, cell: number): number {
	const {cells} = mark(grid, cell);
	const heldBy = (seat: Seat | null): number[] => [...cells.keys()].filter(index => cells[index] === seat);
	const seat = mover(grid);
	return negated(scoreOf(maskOf(heldBy(other(seat))), maskOf(heldBy(seat)), heldBy(null).length));
}

/** What a move brings the mover with best play: 1 for a win, 0 for a draw, -1 for a loss. */
function valueOf(grid: Grid, cell: number): number {
	return Math.sign(scoreAfter(grid, cell));
}

/** The moves that win soonest, else draw, else lose last. */
export function bestCells(grid: Grid): number[] {
	const free = freeCells(grid);
	const best = Math.max(...free.map(cell => scoreAfter(grid, cell)));
	return free.filter(cell => scoreAfter(grid, cell) === best);
}

/** How many of the replies to a move lose. */
export function pitfalls(grid: Grid, cell: number): number {
	const after = mark(grid, cell);
	return freeCells(after).filter(reply => valueOf(after, reply) < 0).length;
}

/** The first best move with the most pitfalls. */
function bestCell(grid: Grid): number {
	return bestCells(grid).reduce((best, cell) => (pitfalls(grid, cell) > pitfalls(grid, best) ? cell : best));
}

/** A move, and best play from there to the end of the game. */
function lineFrom(grid: Grid, cell: number): number[] {
	const next = mark(grid, cell);
	return freeCells(next).length === 0 ? [cell] : [cell, ...lineFrom(next, bestCell(next))];
}

/** Tic-tac-toe's engine. A value is 1 for a win, 0 for a draw and -1 for a loss, and is always exact. */
export const engine: Engine<Grid> = {
	nodesPerMs: 5000,
	analyse(grid, {moves, deadline}) {
		const known = scores.size;
		const cells = [...new Set([bestCell(grid), ...moves.map(parseCell)])];
		// The work is counted, but it is over too soon to be worth breaking off.
		untilOver(() => deadline.spend(scores.size - known));
		return cells
			.sort((one, another) => scoreAfter(grid, another) - scoreAfter(grid, one))
			.map(cell => {
				const value = valueOf(grid, cell);
				const line = lineFrom(grid, cell).map(cellName);
				return {move: line[0]!, value, lower: value, upper: value, exact: true, line};
			});
	},
};
