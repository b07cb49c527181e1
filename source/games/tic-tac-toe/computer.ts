import type {Computer} from '../computer.js';
import {pick, pickBest} from '../../common/random.js';
import {other} from '../seats.js';
import {bestCells, engine, pitfalls} from './engine.js';
import {puzzle} from './puzzles.js';
import {cellName, freeCells, mover, threats, type Grid} from './rules.js';

function urgentCells(grid: Grid): number[] {
	const seat = mover(grid);
	return [threats(grid, seat), threats(grid, other(seat)), freeCells(grid)].find(cells => cells.length > 0)!;
}

/** Tic-tac-toe's engine, opponents and puzzles. */
export const computer: Computer<null, Grid> = {
	engine,
	choose(grid, level, random) {
		const cell =
			level === 'expert'
				? pickBest(bestCells(grid), best => pitfalls(grid, best), random)
				: pick({random: freeCells, greedy: urgentCells, smart: bestCells}[level]!(grid), random);
		return {move: cellName(cell), proven: level === 'expert'};
	},
	puzzle: (_level, random, search) => puzzle(random, search),
};
