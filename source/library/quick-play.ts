// Moves made straight on a position's arrays, for bots that search. Each function checks all that the rules would,
// and gives nothing for whatever it does not recognise; the rules themselves then play the move or say what is wrong.
import {largestScore, type MaxitPosition} from '../games/maxit/json.js';
import {squareName} from '../games/maxit/notation.js';
import {nextReach} from '../games/maxit/position.js';
import {largestNumber, sizes} from '../games/maxit/rules.js';
import type {TicTacToePosition} from '../games/tic-tac-toe/json.js';
import {cellName, lineMasks} from '../games/tic-tac-toe/rules.js';
import {range} from '../common/words.js';

type Square = {readonly row: number; readonly column: number};

const side = sizes.most;
/** The names of the squares of the largest board, which are the same on any other. */
const squareNames = range(0, side * side - 1).map(square => squareName(side, square));
const squares = new Map<unknown, Square>(
	squareNames.map((name, square) => [name, {row: Math.floor(square / side), column: square % side}]),
);

function isWithin(number: unknown, most: number): boolean {
	return typeof number === 'number' && (number | 0) === number && number >= -most && number <= most;
}

/** A copy of a square board of numbers and nulls. */
function copyOfBoard(board: MaxitPosition['board']): MaxitPosition['board'] | undefined {
	if (!Array.isArray(board) || board.length < sizes.least || board.length > sizes.most) return undefined;
	for (const row of board) {
		if (!Array.isArray(row) || row.length !== board.length) return undefined;
		for (let column = 0; column < row.length; column++) {
			const cell = row[column];
			if (cell !== null && !isWithin(cell, largestNumber)) return undefined;
		}
	}

	return board.map(row => row.slice());
}

function areScores(scores: unknown): boolean {
	if (!Array.isArray(scores) || scores.length !== 2) return false;
	return isWithin(scores[0], largestScore) && isWithin(scores[1], largestScore);
}

function isOnBoard(square: Square | undefined, size: number): square is Square {
	return square !== undefined && square.row < size && square.column < size;
}

function isInReach({board, current, reach}: MaxitPosition, to: Square): boolean {
	if (reach !== 'both' && reach !== 'row' && (reach as string) !== 'column') return false;
	if (current === null) return true;
	const from = squares.get(current);
	if (!isOnBoard(from, board.length)) return false;
	return (reach !== 'column' && from.row === to.row) || (reach !== 'row' && from.column === to.column);
}

/** The names of the numbers in line with a square, in reading order. */
function legalFrom(board: MaxitPosition['board'], from: Square, reach: MaxitPosition['reach']): string[] {
	const legal = [];
	for (let row = 0; row < board.length; row++) {
		const cells = board[row]!;
		if (row !== from.row) {
			if (reach !== 'row' && cells[from.column] !== null) legal.push(squareNames[row * side + from.column]!);
		} else if (reach !== 'column') {
			for (let column = 0; column < cells.length; column++)
				if (cells[column] !== null) legal.push(squareNames[row * side + column]!);
		}
	}

	return legal;
}

/** The position after a move of Maxit that is spelled as in `legal`. */
export function quickMaxitMove(position: MaxitPosition, move: string): MaxitPosition | undefined {
	const board = copyOfBoard(position.board);
	const to = squares.get(move);
	if (!board || !areScores(position.scores) || !isOnBoard(to, board.length) || !isInReach(position, to))
		return undefined;
	const number = board[to.row]![to.column] as number | null;
	if (number === null) return undefined;
	board[to.row]![to.column] = null;
	const reach = nextReach[position.reach];
	const scores: [number, number] = [position.scores[1], position.scores[0] + number];
	return {game: 'maxit', board, current: move, reach, scores, legal: legalFrom(board, to, reach)};
}

const cellNames = range(0, 8).map(cellName);
/** For each set of cells as a bit mask: whether it holds a line, and how many cells it has. */
const hasLine = range(0, 511).map(cells => lineMasks.some(line => (cells & line) === line));
const cellCounts = range(0, 511).map(cells => cells.toString(2).replaceAll('0', '').length);

/** The cells that each mark holds, as bit masks. */
function marksOn(board: TicTacToePosition['board']): {x: number; o: number} | undefined {
	if (!Array.isArray(board) || board.length !== 3) return undefined;
	const held = {x: 0, o: 0};
	for (let y = 0; y < 3; y++) {
		const row = board[y];
		if (!Array.isArray(row) || row.length !== 3) return undefined;
		for (let x = 0; x < 3; x++) {
			const mark = row[x];
			if (mark === 'x') held.x |= 1 << (3 * y + x);
			else if (mark === 'o') held.o |= 1 << (3 * y + x);
			else if (mark !== null) return undefined;
		}
	}

	return held;
}

/** The position after a move of tic-tac-toe that is spelled as in `legal`. */
export function quickTicTacToeMove(position: TicTacToePosition, move: string): TicTacToePosition | undefined {
	const held = marksOn(position.board);
	const cell = cellNames.indexOf(move);
	if (!held || cell < 0 || hasLine[held.x] || hasLine[held.o]) return undefined;
	const {mark} = position;
	// With as many of each it is x's turn, and with one more x it is o's. Any other count is nobody's.
	const marksAhead = cellCounts[held.x]! - cellCounts[held.o]!;
	const isMarksTurn = mark === ['x', 'o'][marksAhead];
	const bit = 1 << cell;
	const taken = held.x | held.o;
	if (!isMarksTurn || !Object.hasOwn(held, mark) || (taken & bit) !== 0) return undefined;

	const board = position.board.map(row => row.slice());
	board[Math.floor(cell / 3)]![cell % 3] = mark;
	const isWon = hasLine[held[mark] | bit];
	const legal = isWon ? [] : cellNames.filter((_, free) => ((taken | bit) & (1 << free)) === 0);
	return {game: 'tictactoe', board, mark: mark === 'x' ? 'o' : 'x', legal};
}
