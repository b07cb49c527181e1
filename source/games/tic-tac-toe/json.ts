import * as v from 'valibot';
import type {PositionFormat} from '../game.js';
import {positionFields, refusePosition} from '../../common/schemas.js';
import type {Seat} from '../seats.js';
import {legalMoves, mover, winningCells, type Grid} from './rules.js';

/** A position of tic-tac-toe. */
export type TicTacToePosition = {
	game: 'tictactoe';
	/** The marks by row, so that the cell `x,y` is `board[y][x]`. */
	board: Array<Array<'x' | 'o' | null>>;
	/** The mover's mark. */
	mark: 'x' | 'o';
	/** Empty once the game is over. */
	legal: string[];
};

const letters = ['x', 'o'] as const;
const seatOf = {x: 0, o: 1} as const;
const schema = v.object({
	board: v.array(v.array(v.nullable(v.picklist(letters)))),
	mark: v.picklist(letters),
});

/** Tic-tac-toe's positions as JSON. `legal` follows from the rest, so it is not read. */
export const positionFormat: PositionFormat<Grid> = {
	format: (grid): TicTacToePosition => ({
		game: 'tictactoe',
		board: [0, 3, 6].map(first =>
			grid.cells.slice(first, first + 3).map(seat => (seat === null ? null : letters[seat])),
		),
		mark: letters[mover(grid)],
		legal: legalMoves(grid),
	}),

	parse(data) {
		const {board, mark} = positionFields(schema, data);
		if (board.length !== 3 || board.some(row => row.length !== 3))
			refusePosition('board must be 3 rows of 3');
		const cells = board.flat().map(letter => (letter === null ? null : seatOf[letter]));
		const seat = seatOf[mark];
		const countOf = (wanted: Seat): number => cells.filter(held => held === wanted).length;
		const marksAhead = mark === 'x' ? 0 : 1;
		if (countOf(0) - countOf(1) !== marksAhead)
			refusePosition(`with ${countOf(0)} of x and ${countOf(1)} of o, it can't be ${mark}'s move`);
		const grid = {cells, last: null};
		if (winningCells(grid).some(cell => cells[cell] === seat))
			refusePosition(`${mark} has a line, so the game ended a move ago`);
		return grid;
	},
};
