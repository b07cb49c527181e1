import * as v from 'valibot';
import type {Game} from '../game.js';
import {leader, seated} from '../seats.js';
import {deal} from './deal.js';
import {parseSquare, squareName} from './notation.js';
import {options} from './options.js';
import {legalSquares, type Position} from './position.js';
import {capture, largestNumber, lead, readSquare, sizes, start, type MaxitState} from './rules.js';
import {wording} from './wording.js';
import {between} from '../schemas.js';

const schema = v.pipe(
	v.object({
		size: between(sizes.least, sizes.most),
		cells: v.array(v.nullable(between(-largestNumber, largestNumber))),
		current: v.nullable(between(0, sizes.most ** 2)),
		reach: v.picklist(['both', 'row']),
	}),
	v.check(({size, cells, current}) => cells.length === size * size && (current ?? 0) < cells.length),
);

/** Maxit: take numbers from the row or column of the last move. */
export const maxit: Game<Position, MaxitState, MaxitState> = {
	id: 'maxit',
	aliases: [],
	title: 'Maxit',
	blurb: 'Take big numbers. Leave small ones.',
	options,
	secretive: false,
	schema,
	wording,
	chart: {title: 'Who was winning', signed: true},

	deal,
	swap: ({choices, setup}) => ({
		choices: {...choices, first: choices.first === 'human' ? 'computer' : 'human'},
		setup,
	}),
	seats: ({opponent, first}) => seated(opponent, first === 'human'),
	category: ({opponent}) => opponent!,

	start,
	view: state => state,
	turn: ({position, mover}) => (legalSquares(position).length > 0 ? mover : undefined),
	winner: state => leader(lead(state, 0)),
	read: ({position}, text) => squareName(position.size, readSquare(position, text)),
	play: (state, move) => capture(state, parseSquare(state.position.size, move)),

	mind: async () => (await import('./mind.js')).mind,
};
