import type {Game} from '../games/game.js';
import {thinkOption, type Flag, type Option} from '../games/options.js';
import {games} from '../games/registry.js';

/** Flags of every command. */
export const generalFlags: readonly Flag[] = [
	{name: 'help', aliases: ['h'], about: 'show this help'},
	{name: 'version', aliases: ['v'], about: 'show the version'},
	{name: 'plain', about: 'lines of text, for scripts and screen readers'},
	{name: 'color', aliases: ['colour'], about: 'no colour, as with NO_COLOR=1', fallback: 'yes'},
];

const seedFlag: Flag = {name: 'seed', argument: 'TEXT', about: 'fix the deal and every random choice'};
const jsonFlag: Flag = {name: 'json', about: 'print one JSON object a line'};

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

/** The commands that work on saved games, and their own flags. */
export const recordFlags = {
	continue: [],
	review: [jsonFlag, {...thinkOption, about: 'time for each move, in milliseconds', fallback: undefined}],
	history: [jsonFlag],
	stats: [jsonFlag],
} as const satisfies Record<string, readonly Flag[]>;

/** The flags of `solve` for a game. */
export function solveFlags({solver, options}: Game): Flag[] {
	const dealsBoards = options.some(({name}) => name === 'board');
	return [...solver.flags, ...(dealsBoards ? [seedFlag] : []), solveThink, jsonFlag];
}

/** A program that plays. */
export const botFlag: Flag = {
	name: 'bot',
	argument: 'COMMAND',
	about: 'a program that reads positions and prints moves',
	repeatable: true,
};

/** The flags of `arena` for any game. */
export const arenaFlags: readonly Flag[] = [
	botFlag,
	{name: 'games', argument: 'N', about: 'games for each pair, or codes to break', fallback: '100'},
	{...thinkOption, about: "a bot's or the expert's milliseconds a move"},
	seedFlag,
	jsonFlag,
];

/** The options of a game that `arena` takes: those of the deal, which is fair unless it is told otherwise. */
export function arenaOptions({options}: Game): Option[] {
	const setByArena = ['opponent', 'first', 'play-as', 'breaker', 'secret', 'think'];
	return options
		.filter(({name}) => !setByArena.includes(name))
		.map(option =>
			option.name === 'start'
				? {...option, about: 'fair, anywhere, random or a square', fallback: 'fair'}
				: option,
		);
}

/** Every flag of every command. */
export const allFlags: readonly Flag[] = [
	...generalFlags,
	...playFlags,
	...arenaFlags,
	...games.flatMap(game => [...game.options, ...solveFlags(game)]),
];
