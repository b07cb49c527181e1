import type {Computer} from '../computer.js';
import {pick, pickBest, type Random} from '../../common/random.js';
import {other} from '../seats.js';
import {bestCells, engine, pitfalls} from './engine.js';
import {puzzle} from './puzzles.js';
import {cellName, freeCells, mover, threats, type Grid} from './rules.js';

/** The cells that win, or else those that block, or else all. */
function urgentCells(grid: Grid): number[] {
	const seat = mover(grid);
	const wins = threats(grid, seat);
	if (wins.length > 0) return wins;
	const blocks = threats(grid, other(seat));
	return blocks.length > 0 ? blocks : freeCells(grid);
}

function chooseCell(grid: Grid, level: string, random: Random): number {
	if (level === 'random') return pick(freeCells(grid), random);
	if (level === 'greedy') return pick(urgentCells(grid), random);
	if (level === 'smart') return pick(bestCells(grid), random);
	return pickBest(bestCells(grid), cell => pitfalls(grid, cell), random);
}

/** Tic-tac-toe's engine, opponents and puzzles. */
export const computer: Computer<null, Grid> = {
	engine,
	choose(grid, level, random) {
		const cell = chooseCell(grid, level, random);
		return {move: cellName(cell), proven: level === 'expert'};
	},
	puzzle: (_level, random, search) => puzzle(random, search),
};
