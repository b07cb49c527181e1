import {freeCells, mark, winner, type Grid} from './rules.js';

const scores = new Map<string, number>();

/** The mover's result with best play: positive for a win, and further from zero the sooner the game ends. */
function scoreOf(grid: Grid): number {
	const key = grid.cells.join();
	let score = scores.get(key);
	if (score === undefined) {
		const free = freeCells(grid);
		const ended = winner(grid) === undefined ? 0 : -1 - grid.cells.filter(cell => cell === null).length;
		score = free.length === 0 ? ended : Math.max(...free.map(cell => scoreAfter(grid, cell)));
		scores.set(key, score);
	}

	return score;
}

function scoreAfter(grid: Grid, cell: number): number {
	return 0 - scoreOf(mark(grid, cell));
}

/** What a move brings the mover with best play: 1 for a win, 0 for a draw, -1 for a loss. */
export function valueOf(grid: Grid, cell: number): number {
	return Math.sign(scoreAfter(grid, cell));
}

/** The moves that win soonest, else draw, else lose last. */
export function bestCells(grid: Grid): number[] {
	return freeCells(grid).filter(cell => scoreAfter(grid, cell) === scoreOf(grid));
}

/** How many of the replies to a move lose. */
export function pitfalls(grid: Grid, cell: number): number {
	const after = mark(grid, cell);
	return freeCells(after).filter(reply => valueOf(after, reply) < 0).length;
}

/** The first best move with the most pitfalls. */
export function bestCell(grid: Grid): number {
	return bestCells(grid).reduce((best, cell) => (pitfalls(grid, cell) > pitfalls(grid, best) ? cell : best));
}

/** Best play to the end of the game. */
export function bestLine(grid: Grid): number[] {
	if (freeCells(grid).length === 0) return [];
	const cell = bestCell(grid);
	return [cell, ...bestLine(mark(grid, cell))];
}

/** How many positions have been valued so far. */
export function positionsValued(): number {
	return scores.size;
}
