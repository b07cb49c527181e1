import {Refusal} from '../../common/refusal.js';
import {other, type Seat} from '../seats.js';
import {parseSquare, rowLabel, squareName} from './notation.js';
import {legalSquares, reaches, take, type Position} from './position.js';

/** The smallest and the largest side of a board. */
export const sizes = {least: 2, most: 10} as const;

/** No number on a board is further from zero. */
export const largestNumber = 999;

/** A number that left the board. */
export type Capture = {readonly square: number; readonly value: number; readonly seat: Seat};

/** A game in progress. Nothing in it is hidden, so it is also the view. */
export type MaxitState = {
	readonly position: Position;
	readonly scores: readonly [number, number];
	readonly mover: Seat;
	readonly captures: readonly Capture[];
};

/** The state before any move. */
export function start(position: Position): MaxitState {
	return {position, scores: [0, 0], mover: 0, captures: []};
}

/** The state after the mover takes a legal square. */
function capture({position, scores, mover, captures}: MaxitState, square: number): MaxitState {
	const value = position.cells[square]!;
	return {
		position: take(position, square),
		scores: mover === 0 ? [scores[0] + value, scores[1]] : [scores[0], scores[1] + value],
		mover: other(mover),
		captures: [...captures, {square, value, seat: mover}],
	};
}

/** How far a seat is ahead. */
export function lead({scores}: MaxitState, seat: Seat): number {
	return scores[seat] - scores[other(seat)];
}

/** How many values lie from the deal's smallest number to its largest, so that boards of any scale are treated alike. */
export function spreadOf({position, captures}: MaxitState): number {
	const numbers = [...position.cells.filter(cell => cell !== null), ...captures.map(({value}) => value)];
	return Math.max(...numbers) - Math.min(...numbers) + 1;
}

/** Where the mover may go, in words: `row b or column 2`. */
export function linesOpen({size, current, reach}: Position): string {
	if (current === null) return 'any square';
	const row = `row ${rowLabel(Math.floor(current / size))}`;
	const column = `column ${(current % size) + 1}`;
	return {both: `${row} or ${column}`, row, column}[reach];
}

/** The legal square that some text names, or a `Refusal`. */
function readSquare(position: Position, text: string): number {
	const {size, cells, current, reach} = position;
	const square = parseSquare(size, text);
	const name = squareName(size, square);
	if (cells[square] === null) throw new Refusal(`${name} is empty; take from ${linesOpen(position)}.`);
	if (!reaches(size, reach, current, square)) throw new Refusal(`${name} is not in ${linesOpen(position)}.`);
	return square;
}

/** The legal squares, largest number first. */
export function largestFirst(position: Position): number[] {
	return legalSquares(position).sort((one, another) => position.cells[another]! - position.cells[one]!);
}

/** The names of the legal squares, in reading order. */
export function legalMoves({position}: MaxitState): string[] {
	return legalSquares(position).map(square => squareName(position.size, square));
}

/** The rules in terms of moves as text. */
export const rules = {
	turn: ({position, mover}: MaxitState): Seat | undefined =>
		legalSquares(position).length > 0 ? mover : undefined,
	read: ({position}: MaxitState, text: string): string =>
		squareName(position.size, readSquare(position, text)),
	play: (state: MaxitState, move: string): MaxitState =>
		capture(state, parseSquare(state.position.size, move)),
	legalMoves,
};
