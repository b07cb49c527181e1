import type {Game} from '../games/game.js';
import {thinkOption, type Flag, type Option} from '../games/options.js';
import {jsonFlag, seedFlag} from './common-flags.js';

const botFlag: Flag = {
	name: 'bot',
	argument: 'COMMAND',
	about: 'a program that reads positions and prints moves',
	repeatable: true,
};

const logFlag: Flag = {name: 'log', argument: 'DIR', about: "keep a bot's requests, replies and stderr here"};

/** The flags of any game against a bot. */
export const botFlags: readonly Flag[] = [botFlag, logFlag];

/** The flags of `review` for the games of bots. */
export const botReviewFlags: readonly Flag[] = [
	{name: 'game', argument: 'N', about: "which game, in a file of the arena's games"},
	...botFlags,
];

/** The flags of `arena` for any game. */
export const arenaFlags: readonly Flag[] = [
	{...botFlag, about: 'an entrant; alone, it is told its level'},
	{name: 'roster', argument: 'FILE', about: 'entrants, as a JSON list of {"name","command","dir"}'},
	{name: 'games', argument: 'N', about: 'games a pair; or codes to break, or all', fallback: '100'},
	{name: 'sprt', about: 'stop once it is clear which of two is stronger'},
	{name: 'only', argument: 'N', about: 'play just this game of a --seed again'},
	{name: 'concurrency', argument: 'N', about: 'games at once', fallback: '1'},
	{...logFlag, about: "keep the games, the table and each bot's stderr here"},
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
