import {arenaFlags, botFlags, botReviewFlags} from './bot-flags.js';
import {hostFlags, joinFlags, menuFlags, nameFlag, shareFlags} from './friend-flags.js';
import {generalFlags, jsonFlag, plainFlag, playFlags, seedFlag, soundFlag} from './common-flags.js';
import {otherSpellings} from '../app/spellings.js';
import type {Game} from '../games/game.js';
import {countOption, readCount, thinkOption, type Flag, type Option} from '../games/options.js';
import {games} from '../games/registry.js';

/** The time that `solve` may take. */
export const solveThink: Option = {
	...thinkOption,
	about: 'milliseconds for each position, or forever',
	fallback: '10000',
	read: text => (text.trim().toLowerCase() === 'forever' ? 'forever' : thinkOption.read!(text)),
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

/** A command beside the games. `takes` is what may follow it: a game's name, a word for which one or a file, or any text. */
export type Command = {
	readonly usage: string;
	readonly about: string;
	readonly takes: ReadonlyArray<'game' | 'which' | 'text'>;
	readonly flags: (game: Game) => readonly Flag[];
};

/** The commands that play, or that work on the saved games. */
export const commands = {
	continue: {
		usage: '[N]',
		about: 'resume an unfinished game',
		takes: ['which'],
		flags: () => [...botFlags, ...menuFlags, soundFlag, plainFlag],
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
		flags: () => [jsonFlag, reviewThink, ...botReviewFlags, plainFlag],
	},
	analyse: {
		usage: '[GAME] [FILE]',
		about: 'explore a position, or play a physical set',
		takes: ['game', 'which'],
		flags: game => [...positionFlags(game).filter(({name}) => name !== 'each' && name !== 'all'), plainFlag],
	},
	share: {
		usage: '[N|FILE]',
		about: 'a game code: a challenge, or your turn',
		takes: ['game', 'which'],
		flags: shareFlags,
	},
	open: {
		usage: 'CODE',
		about: "open a friend's game code",
		takes: ['text'],
		flags: () => [nameFlag, soundFlag, plainFlag],
	},
	host: {usage: '[GAME]', about: 'invite a friend to a live game', takes: ['game'], flags: hostFlags},
	join: {usage: 'INVITATION', about: "join a friend's live game", takes: ['text'], flags: () => joinFlags},
	history: {usage: '', about: 'every game, newest first', takes: [], flags: () => [jsonFlag]},
	stats: {usage: '', about: 'your rating and your record', takes: [], flags: () => [jsonFlag]},
} satisfies Record<string, Command>;

/** The names of those commands. */
export const commandNames = Object.keys(commands) as Array<keyof typeof commands>;

/** The command that a word names, if any. */
export function findCommand(word: string): keyof typeof commands | undefined {
	return commandNames.find(name => name === (otherSpellings.get(word) ?? word));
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
