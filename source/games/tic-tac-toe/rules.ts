import {Refusal} from '../../common/refusal.js';
import type {Seat} from '../seats.js';
import {quoted, squeezed} from '../../common/words.js';

/** The marks, by seat: X moves first. */
export const marks = ['X', 'O'] as const;

/** A game in progress. Cells are numbered row by row from 0, and hold the seat that took them. */
export type Grid = {readonly cells: ReadonlyArray<Seat | null>; readonly last: number | null};

/** The grid before any move. */
export const emptyGrid: Grid = {cells: Array<null>(9).fill(null), last: null};

/** The rows, the columns and the diagonals. */
// prettier-ignore
export const lines: ReadonlyArray<readonly number[]> = [
	[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6],
];

/** Some cells as a bit mask. */
export function maskOf(cells: readonly number[]): number {
	return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

/** The `lines` as bit masks. */
export const lineMasks: readonly number[] = lines.map(maskOf);

/** The cells of every line of three. One move can make two. */
export function winningCells({cells}: Grid): number[] {
	return lines
		.filter(line => line.every(cell => cells[cell] !== null && cells[cell] === cells[line[0]!]))
		.flat();
}

/** The seat that has a line. */
export function winner(grid: Grid): Seat | undefined {
	const [cell] = winningCells(grid);
	return cell === undefined ? undefined : grid.cells[cell]!;
}

/** The cells that can be played. There is none once the game is over. */
export function freeCells(grid: Grid): number[] {
	return winner(grid) === undefined ? [...grid.cells.keys()].filter(cell => grid.cells[cell] === null) : [];
}

/** The seat whose move it would be. */
export function mover({cells}: Grid): Seat {
	return cells.filter(cell => cell !== null).length % 2 === 0 ? 0 : 1;
}

/** The grid after a mark in a free cell. */
export function mark(grid: Grid, cell: number, seat: Seat = mover(grid)): Grid {
	return {cells: grid.cells.with(cell, seat), last: cell};
}

/** The cells where a seat would complete a line. */
export function threats(grid: Grid, seat: Seat): number[] {
	return freeCells(grid).filter(cell => winner(mark(grid, cell, seat)) === seat);
}

/** Whether neither side has a line to complete, and so neither has one to block. */
export function isQuiet(grid: Grid): boolean {
	return threats(grid, 0).length === 0 && threats(grid, 1).length === 0;
}

/** A cell's name as a move: `x,y`. */
export function cellName(cell: number): string {
	return `${cell % 3},${Math.floor(cell / 3)}`;
}

/** A move as people read it: `x y`. */
export function spelled(move: string): string {
	return move.replace(',', ' ');
}

/** The cell that some text names, as `x,y` or by row letter and column as in `b2`, or a `Refusal`. */
export function parseCell(text: string): number {
	const typed = squeezed(text);
	if (/^[a-c][1-3]$/.test(typed)) {
		const row = 'abc'.indexOf(typed.charAt(0));
		const column = Number(typed.charAt(1)) - 1;
		return row * 3 + column;
	}

	const match = /^\(?([0-2]),?([0-2])\)?$/.exec(typed);
	if (!match) throw new Refusal(`${quoted(text)} is not a cell; give x and y, from 0 0 to 2 2, or a1 to c3.`);
	const [, x, y] = match;
	return Number(y) * 3 + Number(x);
}

/** The names of the free cells. */
export function legalMoves(grid: Grid): string[] {
	return freeCells(grid).map(cellName);
}

/** The rules in terms of moves as text. */
export const rules = {
	turn: (grid: Grid): Seat | undefined => (freeCells(grid).length > 0 ? mover(grid) : undefined),
	read({cells}: Grid, text: string): string {
		const cell = parseCell(text);
		if (cells[cell] !== null) throw new Refusal(`${spelled(cellName(cell))} is taken; choose a free cell.`);
		return cellName(cell);
	},
	play: (grid: Grid, move: string): Grid => mark(grid, parseCell(move)),
	legalMoves,
};
