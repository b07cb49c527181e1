import {join} from 'shlex';
import {printable} from '../games/words.js';
import type {Match} from './match.js';

/** The shell command that deals this match again. */
export function replayCommand({game, seed, deal}: Match): string {
	const given = game.options.filter(({name, fallback}) => (deal.choices[name] ?? fallback) !== fallback);
	// An option with a question is spelled out even at its default, or the replay would stop to ask.
	const shown = game.options.filter(option => given.includes(option) || option.question !== undefined);
	const flag = (name: string, value: string): string[] =>
		value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
	const flags = shown.flatMap(({name, argument}) =>
		argument ? flag(name, deal.choices[name]!) : [`--no-${name}`],
	);
	return join(
		['maxit', ...(game.id === 'maxit' ? [] : [game.id]), ...flags, ...flag('seed', seed)].map(printable),
	);
}
