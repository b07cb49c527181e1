import {shapeOptions} from '../games/mastermind/options.js';
import {maxit} from '../games/maxit/index.js';
import {thinkOption, type Option} from '../games/options.js';
import {games} from '../games/registry.js';
import type {Flag} from './arguments.js';

/** Flags of every command. */
export const generalFlags: readonly Flag[] = [
	{name: 'help', aliases: ['h'], about: 'show this help'},
	{name: 'version', aliases: ['v'], about: 'show the version'},
	{name: 'plain', about: 'lines of text, for scripts and screen readers'},
];

const seedFlag: Flag = {name: 'seed', argument: 'TEXT', about: 'fix the deal and every random choice'};

/** Flags of every command that plays. */
export const playFlags: readonly Flag[] = [
	seedFlag,
	{name: 'sound', about: 'ring the bell on a win or an illegal move'},
];

/** The time that `solve` may take. */
export const solveThink: Option = {
	...thinkOption,
	about: 'time for each position, in milliseconds',
	fallback: '10000',
};

const json: Flag = {name: 'json', about: 'print one JSON object a line'};
const moves = (example: string): Flag => ({
	name: 'moves',
	argument: 'MOVES',
	about: `play these first: "${example}"`,
});

/** The flags of `solve`, by game. */
export const solveFlags: Readonly<Record<string, readonly Flag[]>> = {
	maxit: [
		moves('b2 c2'),
		...maxit.options.filter(({name}) => name === 'rules' || name === 'start'),
		seedFlag,
		solveThink,
		json,
	],
	mastermind: [
		...shapeOptions,
		{
			name: 'clue',
			argument: 'CLUE',
			about: 'a guess and its answer: 1122=1,0 or 1122=xo--; repeatable',
			repeatable: true,
		},
		{name: 'all', about: 'play the strategy against every code'},
		solveThink,
		json,
	],
	tictactoe: [moves('0,0 1,1'), solveThink, json],
};

/** Every flag of every command. */
export const allFlags: readonly Flag[] = [
	...generalFlags,
	...playFlags,
	...games.flatMap(({options}) => options),
	...Object.values(solveFlags).flat(),
];
