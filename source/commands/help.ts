import {statsHelp} from '../app/stats-help.js';
import type {Game} from '../games/game.js';
import type {Flag} from '../games/options.js';
import {findGame, games} from '../games/registry.js';
import {capitalised, wrapped} from '../common/words.js';
import {arenaFlags, arenaOptions, botFlags} from './bot-flags.js';
import {generalFlags, playFlags} from './common-flags.js';
import {commands, findCommand, solveFlags, type Command} from './flags.js';

const flagWidth = 17;
/** What is left beside a flag in 80 columns. */
const aboutWidth = 60;

function spellingOf({name, argument, fallback}: Flag): string {
	if (argument) return `--${name} ${argument}`;
	// A switch that is on by default can only be turned off.
	return fallback ? `--no-${name}` : `--${name}`;
}

function flagLines(heading: string, flags: readonly Flag[]): string[] {
	const lines = flags.flatMap(flag => {
		const {argument, about, fallback} = flag;
		const text = argument && fallback ? `${about} (default ${fallback})` : about;
		const [first, ...rest] = wrapped(text, aboutWidth);
		return [
			`  ${spellingOf(flag).padEnd(flagWidth)}${first!}`,
			...rest.map(row => `  ${' '.repeat(flagWidth)}${row}`),
		];
	});
	return ['', heading, ...lines];
}

function gameLines({id, title, options}: Game): string[] {
	return flagLines(`${title}: maxit${id === 'maxit' ? '' : ` ${id}`} [flags]`, options);
}

const commonLines = (): string[] => flagLines('Any game', [...botFlags, ...playFlags, ...generalFlags]);

function solveHelp(): string[] {
	return [
		'Finds the best move, what it is worth, and whether that is proven.',
		'A FILE holds a board, or positions as JSON, one a line; - is stdin.',
		...games.flatMap(game =>
			flagLines(`maxit solve ${game.id === 'maxit' ? '[FILE...]' : game.id} [flags]`, solveFlags(game)),
		),
	];
}

function arenaHelp(): string[] {
	return [
		'Plays levels and bots against each other, each deal from both seats.',
		'A bot reads a position as a line of JSON, and prints its move as a line.',
		'For example: maxit arena greedy level7 --bot "python3 mine.py" --size 5',
		...flagLines('maxit arena [GAME] [LEVEL...] [flags]', arenaFlags),
		...games
			.filter(game => arenaOptions(game).length > 0)
			.flatMap(game => flagLines(game.title, arenaOptions(game))),
	];
}

function commandHelp(name: string, {usage, about, flags}: Command): string[] {
	const shared = flags(games[0]!).filter(flag =>
		games.every(game => flags(game).some(one => one.name === flag.name)),
	);
	const blocks = games.flatMap(game => {
		const own = flags(game).filter(flag => !shared.some(one => one.name === flag.name));
		return own.length > 0 ? flagLines(game.title, own) : [];
	});
	return [
		`maxit ${name} ${usage}`.trimEnd(),
		`${capitalised(about)}.`,
		...flagLines('Flags', shared),
		...blocks,
	];
}

const usageLine = (usage: string, about: string): string => `  ${`maxit ${usage}`.padEnd(32)}${about}`;

/** The help of a game or a command, or else of the whole program. */
export function helpOn(dataFolder: string | undefined, topic = ''): string[] {
	const game = findGame(topic);
	const entries = Object.entries<Command>(commands);
	const command = findCommand(topic);
	if (game) return [game.blurb, ...gameLines(game), ...commonLines()];
	if (command === 'stats')
		return [
			...commandHelp(command, commands.stats),
			'',
			...statsHelp(dataFolder).flatMap(text => wrapped(text, 80)),
		];
	if (command) return commandHelp(command, commands[command]);
	if (topic === 'solve') return solveHelp();
	if (topic === 'arena') return arenaHelp();
	return [
		'Maxit, Mastermind and tic-tac-toe, with close games and a coach.',
		'',
		usageLine('', 'the menu'),
		usageLine('[SIZE] [FILE] [OPPONENT]', 'straight into Maxit, such as: maxit 5 expert'),
		...games.slice(1).map(({id, title}) => usageLine(id, `straight into ${title}`)),
		...entries.map(([name, {usage, about}]) => usageLine(`${name} ${usage}`, about)),
		usageLine('solve [GAME] [FILE]', 'the best move, for scripts too'),
		usageLine('arena', 'bots and levels against each other'),
		'',
		'Each has help of its own, such as: maxit puzzle --help',
		...gameLines(games[0]!),
		...commonLines(),
	];
}
