// Minimax with a transposition table. The game has so few positions that the table is never cleared.
import type {Engine} from '../../search/engine.js';
import {cellName, freeCells, lines, mark, mover, parseCell, type Grid} from './rules.js';

// The search keeps each side's cells as a bit mask: on grids it would take longer than starting the program.
const lineMasks = lines.map(line => line.reduce((mask, cell) => mask | (1 << cell), 0));
const scores = new Map<number, number>();

/** The mover's result with best play: positive for a win, and further from zero the sooner the game ends. */
function scoreOf(own: number, others: number, free: number): number {
	const key = (own << 9) | others;
	let score = scores.get(key);
	if (score !== undefined) return score;
	const lost = lineMasks.some(line => (others & line) === line);
	score = lost ? -1 - free : free === 0 ? 0 : -Infinity;
	for (let bit = 1; !lost && bit < 1 << 9; bit <<= 1) {
		if (((own | others) & bit) === 0) score = Math.max(score, 0 - scoreOf(others, own | bit, free - 1));
	}

	scores.set(key, score);
	return score;
}

function scoreAfter(grid: Grid, cell: number): number {
	const {cells} = mark(grid, cell);
	const maskOf = (seat: number): number =>
		cells.reduce<number>((mask, held, index) => mask | (Number(held === seat) << index), 0);
	const seat = mover(grid);
	return 0 - scoreOf(maskOf(1 - seat), maskOf(seat), cells.filter(held => held === null).length);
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
		deadline.reserving(-Infinity).spend(scores.size - known);
		return cells
			.sort((one, another) => scoreAfter(grid, another) - scoreAfter(grid, one))
			.map(cell => {
				const value = valueOf(grid, cell);
				const line = lineFrom(grid, cell).map(cellName);
				return {move: line[0]!, value, lower: value, upper: value, exact: true, line};
			});
	},
};
