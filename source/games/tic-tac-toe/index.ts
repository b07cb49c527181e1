import * as v from 'valibot';
import type {Game} from '../game.js';
import {described, opponentOption, type Option} from '../options.js';
import {occupantOf, seated} from '../seats.js';
import {coach} from './coach.js';
import {positionFormat} from './json.js';
import {emptyGrid, rules, winner, type Grid} from './rules.js';
import {solver} from './solver.js';
import {wording} from './wording.js';

const options: readonly Option[] = [
	{
		name: 'play-as',
		argument: 'MARK',
		about: 'x or o; X moves first',
		label: 'Play as',
		values: described({x: 'You move first.', o: 'You move second.'}),
		fallback: 'x',
		question: 'Play as X or O?',
	},
	{
		...opponentOption({
			random: 'Marks any free cell.',
			greedy: 'Wins or blocks when it can, but falls for forks.',
			smart: 'Never loses, and varies its play.',
			expert: 'Never loses, and leaves you the most ways to go wrong.',
		}),
		preset: 'greedy',
		question: 'Which opponent?',
	},
];

/** Tic-tac-toe. Every game starts alike, so there is no setup. */
export const ticTacToe: Game<null, Grid, Grid> = {
	id: 'tictactoe',
	aliases: ['tic-tac-toe'],
	title: 'Tic-tac-toe',
	blurb: 'Three in a row. Mind the forks.',
	options,
	hidesSecret: false,
	variesDeals: false,
	scoring: {kind: 'result'},
	schema: v.null(),
	position: positionFormat,
	wording,
	coach,
	solver,
	puzzles: {levels: 1, task: 'Force a win.'},

	deal: choices => ({choices, setup: null}),
	swap: ({choices}) => ({
		choices: {...choices, 'play-as': choices['play-as'] === 'x' ? 'o' : 'x'},
		setup: null,
	}),
	seats: choices => seated(occupantOf(choices.opponent!), choices['play-as'] === 'x'),
	category: ({opponent}) => opponent!,

	start: () => emptyGrid,
	view: grid => grid,
	winner,
	...rules,

	computer: async () => (await import('./computer.js')).computer,
};
