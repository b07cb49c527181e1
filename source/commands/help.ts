import type {Game} from '../games/game.js';
import type {Flag} from '../games/options.js';
import {games} from '../games/registry.js';
import {arenaFlags, arenaOptions, generalFlags, playFlags, solveFlags} from './flags.js';

function flagLines(heading: string, flags: readonly Flag[]): string[] {
	const lines = flags.map(({name, argument, about, fallback}) => {
		const spelled = argument ? `--${name} ${argument}` : `--${fallback ? 'no-' : ''}${name}`;
		return `  ${spelled.padEnd(17)}${about}${argument && fallback ? ` (default ${fallback})` : ''}`;
	});
	return ['', heading, ...lines];
}

function gameLines({id, title, options}: Game): string[] {
	return flagLines(`${title}: maxit${id === 'maxit' ? '' : ` ${id}`} [flags]`, options);
}

const commonLines = (): string[] => flagLines('Any game', [...playFlags, ...generalFlags]);

/** The help of `solve`. */
export function solveHelp(): string[] {
	return [
		'Finds the best move, what it is worth, and whether that is proven.',
		'A FILE holds a board, or positions as JSON, one a line; - is stdin.',
		...games.flatMap(game =>
			flagLines(`maxit solve ${game.id === 'maxit' ? '[FILE...]' : game.id} [flags]`, solveFlags(game)),
		),
	];
}

/** The help of `arena`. */
export function arenaHelp(): string[] {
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

/** The help of one game, or of the whole program. */
export function playHelp(game: Game | undefined): string[] {
	if (game) return [game.blurb, ...gameLines(game), ...commonLines()];
	return [
		'Maxit, Mastermind and tic-tac-toe, with perfect opponents and a coach.',
		'',
		'  maxit                          the menu',
		'  maxit [SIZE] [FILE] [OPPONENT] straight into Maxit, such as: maxit 5 expert',
		'  maxit continue [N]             resume an unfinished game',
		'  maxit review [N|FILE]          go through a finished game; takes --json',
		'  maxit history                  every game, newest first; takes --json',
		'  maxit stats                    your rating and record; takes --json',
		'  maxit solve                    the best move; see maxit solve --help',
		'  maxit arena                    bots against levels; see maxit arena --help',
		...games.flatMap(gameLines),
		...commonLines(),
	];
}
