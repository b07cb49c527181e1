import type {Coach} from '../coach.js';
import {forSeat0, other, type Seat} from '../seats.js';
import {pitfalls} from './engine.js';
import {freeCells, mark, mover, parseCell, spelled, threats, type Grid} from './rules.js';

function forks(grid: Grid, seat: Seat): number[] {
	return freeCells(grid).filter(cell => threats(mark(grid, cell, seat), seat).length > 1);
}

/** What a move does, in words that a look at the grid confirms. */
function purpose(grid: Grid, move: string): string {
	const cell = parseCell(move);
	const seat = mover(grid);
	if (threats(grid, seat).includes(cell)) return 'completes a line';
	if (threats(grid, other(seat)).includes(cell)) return 'blocks a line';
	if (forks(grid, seat).includes(cell)) return 'makes a fork: two threats at once';
	if (forks(grid, other(seat)).includes(cell)) return 'blocks a fork';
	if (threats(mark(grid, cell), seat).length > 0) return 'forces them to block';
	const traps = pitfalls(grid, cell);
	return traps > 0 ? `makes ${traps} of their replies lose` : 'gives nothing away';
}

function resultName(value: number): string {
	return ['a loss', 'a draw', 'a win'][value + 1]!;
}

/** Tic-tac-toe's evaluations in words. */
export const coach: Coach<Grid> = {
	hint: (grid, {move, value}) => ({
		move,
		text: `Play ${spelled(move)}. This ${purpose(grid, move)}. With best play it is ${resultName(value)}. Proven.`,
	}),

	grade({before, move, seat}, best, {value}) {
		const figures = {cost: best.value - value, exact: true, height: forSeat0(seat, value)};
		if (best.value === value) {
			const rank = freeCells(before).length === 1 ? 'forced' : 'best';
			return {...figures, rank, best: move, text: `With best play it is ${resultName(value)}.`};
		}

		return {
			...figures,
			rank: value < 0 ? 'blunder' : 'mistake',
			best: best.move,
			text: `It turns ${resultName(best.value)} into ${resultName(value)}. Better was ${spelled(best.move)}, which ${purpose(before, best.move)}.`,
		};
	},
};
