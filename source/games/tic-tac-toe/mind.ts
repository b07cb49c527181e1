import type {Step} from '../game.js';
import type {Choice, Grade, Hint, Mind} from '../mind.js';
import {pick, pickBest, type Random} from '../random.js';
import {forSeat0, other, type Level, type Seat} from '../seats.js';
import {cellName, freeCells, mark, mover, parseCell, threats, type Grid} from './rules.js';
import {bestCell, bestCells, pitfalls, valueOf} from './solver.js';

function choose(grid: Grid, level: Level, random: Random): Choice {
	const seat = mover(grid);
	const cell = {
		random: () => pick(freeCells(grid), random),
		greedy() {
			const urgentFirst = [threats(grid, seat), threats(grid, other(seat)), freeCells(grid)];
			return pick(
				urgentFirst.find(cells => cells.length > 0)!,
				random,
			);
		},
		smart: () => pick(bestCells(grid), random),
		expert: () => pickBest(bestCells(grid), best => pitfalls(grid, best), random),
	}[level]();
	return {move: cellName(cell), proven: level === 'expert'};
}

function forks(grid: Grid, seat: Seat): number[] {
	return freeCells(grid).filter(cell => threats(mark(grid, cell, seat), seat).length > 1);
}

/** What a move does, in words that a look at the grid confirms. */
function purpose(grid: Grid, cell: number): string {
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

function hint(grid: Grid): Hint {
	const cell = bestCell(grid);
	const move = cellName(cell);
	const result = resultName(valueOf(grid, cell));
	return {move, text: `Play ${move}. This ${purpose(grid, cell)}. With best play it is ${result}. Proven.`};
}

function grade({before, move, seat}: Step<Grid>): Grade {
	const best = bestCell(before);
	const [could, did] = [valueOf(before, best), valueOf(before, parseCell(move))];
	const figures = {cost: could - did, exact: true, before: forSeat0(seat, could), after: forSeat0(seat, did)};
	if (could === did) {
		const rank = freeCells(before).length === 1 ? 'forced' : 'best';
		return {...figures, rank, best: move, text: `With best play it is ${resultName(did)}.`};
	}

	return {
		...figures,
		rank: did < 0 ? 'blunder' : 'mistake',
		best: cellName(best),
		text: `It turns ${resultName(could)} into ${resultName(did)}. Better was ${cellName(best)}, which ${purpose(before, best)}.`,
	};
}

/** Tic-tac-toe's opponents and coach. */
export const mind: Mind<Grid> = {choose, hint, grade};
