import * as v from 'valibot';
import type {Game} from '../game.js';
import {between} from '../../common/schemas.js';
import {leader, occupantOf, seated} from '../seats.js';
import {coach} from './coach/index.js';
import {deal} from './deal.js';
import {positionFormat} from './json.js';
import {lesson} from './coach/lesson.js';
import {ladder} from './computer/levels.js';
import {options} from './options.js';
import type {Position} from './position.js';
import {largestNumber, lead, rules, sizes, start, type MaxitState} from './rules.js';
import {solver} from './solver.js';
import {wording} from './wording.js';

const sized = v.object({size: between(sizes.least, sizes.most)});

const schema = v.pipe(
	v.object({
		...sized.entries,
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
	hidesSecret: false,
	variesDeals: true,
	scoring: {kind: 'points', margin: state => lead(state, 0)},
	schema,
	position: positionFormat,
	wording,
	coach,
	solver,
	ladder,
	puzzles: {levels: 5, task: 'One move wins. Find it, and play on to the end.'},
	daily: {choices: {size: '5', start: 'fair', opponent: 'level5'}},
	lesson,

	deal,
	agrees: ({size}, setup) => v.is(sized, setup) && size === String(setup.size),
	needsBalance: ({start: square}) => square === 'fair',
	swap: ({choices, setup}) => ({
		choices: {...choices, first: choices.first === 'human' ? 'computer' : 'human'},
		setup,
	}),
	seats: ({opponent, first}) => seated(occupantOf(opponent!), first === 'human'),
	category: ({opponent}) => opponent!,

	start,
	view: state => state,
	winner: state => leader(lead(state, 0)),
	...rules,

	computer: async () => (await import('./computer/index.js')).computer,
};
