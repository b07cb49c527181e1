import {otherSpellings} from '../app/spellings.js';
import type {Game} from '../games/game.js';
import {countOption, readCount, thinkOption, type Flag, type Option} from '../games/options.js';
import {games} from '../games/registry.js';

const plainFlag: Flag = {
	name: 'plain',
	about: 'lines of text; for a screen reader, set INK_SCREEN_READER=true',
};

/** Flags of every command. */
export const generalFlags: readonly Flag[] = [
	{name: 'help', aliases: ['h'], about: 'show this help'},
	{name: 'version', aliases: ['v'], about: 'show the version'},
	plainFlag,
	{name: 'color', aliases: ['colour'], about: 'no colour, as with NO_COLOR=1', fallback: 'yes'},
];

const seedFlag: Flag = {name: 'seed', argument: 'TEXT', about: 'fix the deal and every random choice'};
const soundFlag: Flag = {name: 'sound', about: 'ring the bell on a win or an illegal move'};
const jsonFlag: Flag = {name: 'json', about: 'print one JSON object a line'};

/** Flags of every game. The commands that have no use for them let them pass, for the sake of a shell's alias. */
export const playFlags: readonly Flag[] = [seedFlag, soundFlag];

/** The time that `solve` may take. */
export const solveThink: Option = {
	...thinkOption,
	about: 'time for each position, in milliseconds',
	fallback: '10000',
};

/** The time that a printed review may take. */
export const reviewThink: Option = {
	...thinkOption,
	about: 'time for each move, in milliseconds',
	fallback: undefined,
};

/** The level of puzzles. */
export const levelOption: Option = {
	...countOption('level', [1, 5], 1, ''),
	about: '1 to 5; without it, the level follows your results',
	fallback: undefined,
};

/** How many puzzles to print. */
export const countOfPuzzles: Option = {
	...countOption('count', [1, 1], 1, ''),
	// A list of every value would slow each start.
	read: readCount('count', 1, 100_000),
	about: 'print this many, with their solutions',
	fallback: undefined,
};

function positionFlags({solver, options}: Game): Flag[] {
	const dealsBoards = options.some(({name}) => name === 'board');
	return [...solver.flags, ...(dealsBoards ? [seedFlag] : [])];
}

/** The flags of `solve` for a game. */
export function solveFlags(game: Game): Flag[] {
	return [...positionFlags(game), solveThink, jsonFlag];
}

/** A program that plays. */
export const botFlag: Flag = {
	name: 'bot',
	argument: 'COMMAND',
	about: 'a program that reads positions and prints moves',
	repeatable: true,
};

/** A command beside the games. `takes` is what may follow it: a game's name, a word for which one or a file, or both. */
export type Command = {
	readonly usage: string;
	readonly about: string;
	readonly takes: ReadonlyArray<'game' | 'which'>;
	readonly flags: (game: Game) => readonly Flag[];
};

/** The commands that play, or that work on the saved games. */
export const commands = {
	continue: {
		usage: '[N]',
		about: 'resume an unfinished game',
		takes: ['which'],
		flags: () => [botFlag, soundFlag, plainFlag],
	},
	daily: {
		usage: '[GAME]',
		about: "today's deal or code, the same for everyone",
		takes: ['game'],
		flags: () => [
			{
				name: 'date',
				argument: 'DATE',
				about: "another day's, as YYYY-MM-DD; it counts within a day of that date",
			},
			soundFlag,
			plainFlag,
		],
	},
	puzzle: {
		usage: '[GAME]',
		about: 'find the move that wins',
		takes: ['game'],
		flags: () => [levelOption, countOfPuzzles, jsonFlag, seedFlag, soundFlag, plainFlag],
	},
	mistakes: {
		usage: '',
		about: 'practise what you got wrong in your games',
		takes: [],
		flags: () => [soundFlag, plainFlag],
	},
	learn: {usage: '', about: 'a guided game of one minute', takes: [], flags: () => [soundFlag, plainFlag]},
	review: {
		usage: '[N|FILE]',
		about: 'go through a finished game',
		takes: ['which'],
		flags: () => [jsonFlag, reviewThink, botFlag, plainFlag],
	},
	analyse: {
		usage: '[GAME] [FILE]',
		about: 'explore a position, or play a physical set',
		takes: ['game', 'which'],
		flags: game => [...positionFlags(game).filter(({name}) => name !== 'each' && name !== 'all'), plainFlag],
	},
	history: {usage: '', about: 'every game, newest first', takes: [], flags: () => [jsonFlag]},
	stats: {usage: '', about: 'your rating and your record', takes: [], flags: () => [jsonFlag]},
} satisfies Record<string, Command>;

/** The names of those commands. */
export const commandNames = Object.keys(commands) as Array<keyof typeof commands>;

/** The command that a word names, if any. */
export function findCommand(word: string): keyof typeof commands | undefined {
	return commandNames.find(name => name === (otherSpellings.get(word) ?? word));
}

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
	...games.flatMap(game => [
		...game.options,
		...solveFlags(game),
		...Object.values<Command>(commands).flatMap(({flags}) => flags(game)),
	]),
];
