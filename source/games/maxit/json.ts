import * as v from 'valibot';
import type {PositionFormat} from '../game.js';
import {within} from '../../common/refusal.js';
import {between, positionFields, refusePosition} from '../../common/schemas.js';
import {other} from '../seats.js';
import {range} from '../../common/words.js';
import {parseSquare, squareName} from './notation.js';
import type {Reach} from './position.js';
import {largestNumber, legalMoves, sizes, type MaxitState} from './rules.js';

/** A position of Maxit. */
export type MaxitPosition = {
	game: 'maxit';
	/** The numbers by row, with null where a square is empty. */
	board: Array<Array<number | null>>;
	/** The square that the next move must line up with, or null before a free first move. */
	current: string | null;
	/** The lines through that square that the mover may take from. */
	reach: Reach;
	/** The mover's score, then the other player's. */
	scores: [number, number];
	/** Empty once the game is over. */
	legal: string[];
};

/** No score in a position is further from zero. */
export const largestScore = 1e9;

const score = between(-largestScore, largestScore);
const schema = v.object({
	board: v.array(v.array(v.nullable(between(-largestNumber, largestNumber)))),
	current: v.nullable(v.string()),
	reach: v.picklist(['both', 'row', 'column']),
	scores: v.strictTuple([score, score]),
});

/** Maxit's positions as JSON. `legal` follows from the rest, so it is not read. */
export const positionFormat: PositionFormat<MaxitState> = {
	format(state): MaxitPosition {
		const {size, cells, current, reach} = state.position;
		return {
			game: 'maxit',
			board: range(0, size - 1).map(row => cells.slice(row * size, (row + 1) * size)),
			current: current === null ? null : squareName(size, current),
			reach,
			scores: [state.scores[state.mover], state.scores[other(state.mover)]],
			legal: legalMoves(state),
		};
	},

	parse(data) {
		const {board, current, reach, scores} = positionFields(schema, data);
		const size = board.length;
		if (size < sizes.least || size > sizes.most || board.some(row => row.length !== size))
			refusePosition(`board must be a square of ${sizes.least} to ${sizes.most} rows`);
		const square =
			current === null ? null : within('Not a position: current', () => parseSquare(size, current));
		return {position: {size, cells: board.flat(), current: square, reach}, scores, mover: 0, captures: []};
	},
};
