import type {Game} from '../games/game.js';
import {thinkOption, type Flag, type Option} from '../games/options.js';
import {jsonFlag, seedFlag} from './common-flags.js';

const botFlag: Flag = {
	name: 'bot',
	argument: 'COMMAND',
	about: 'a program that reads positions and prints moves',
	repeatable: true,
};

/** The flags of any game against a bot. */
export const botFlags: readonly Flag[] = [botFlag];

/** The flags of `review` for the games of bots. */
export const botReviewFlags: readonly Flag[] = botFlags;

/** The flags of `arena` for any game. */
export const arenaFlags: readonly Flag[] = [
	...botFlags,
	{
		name: 'games',
		argument: 'N',
		about: 'games a pair; or codes to break, or all',
		fallback: '100',
	},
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
