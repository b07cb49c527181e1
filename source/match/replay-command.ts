import {quote} from 'shlex';
import {printable} from '../common/words.js';
import type {DealtMatch} from './match.js';

/** A word for a POSIX shell. One with characters that can't be shown is spelled out for `printf`. */
function forPosix(word: string): string {
	if (printable(word) === word) return quote(word);
	const octal = (character: string): string =>
		[...new TextEncoder().encode(character)].map(byte => `\\${byte.toString(8).padStart(3, '0')}`).join('');
	return `"$(printf '${word.replaceAll(/[^\w ./]/gu, octal)}')"`;
}

/** A word for both cmd.exe and PowerShell, or undefined if they have no way to quote it in common. */
function forWindows(word: string): string | undefined {
	if (/^[\w-][\w./\\:=-]*$/.test(word)) return word;
	const isSpecialInQuotes = /["“”„%$`!]|\\$/.test(word);
	if (printable(word) !== word || isSpecialInQuotes) return undefined;
	return `"${word}"`;
}

/** A flag with its value. One that starts with a dash has to be joined on, or it would pass for a flag. */
function flagWith(name: string, value: string): string[] {
	return value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
}

/** The shell command that deals this match again, if one can be written. */
export function replayCommand(
	{game, seed, deal, daily, friend, challenge}: DealtMatch,
	platform: string = process.platform,
): string | undefined {
	// A deal that came from a friend may not be the one that its seed gives.
	if (friend || challenge !== undefined) return undefined;
	const named = game.id === 'maxit' ? [] : [game.id];
	if (daily) return ['maxit daily', ...named, '--date', daily].join(' ');
	// An option with a question is spelled out even at its default, or the replay would stop to ask.
	const shown = game.options.filter(
		({name, fallback, question}) => (deal.choices[name] ?? fallback) !== fallback || question !== undefined,
	);
	const flags = shown.flatMap(({name, argument, seatsBot}) => {
		const value = deal.choices[name]!;
		// A match never holds a bot's command, so the player fills that in.
		if (seatsBot && value === 'bot') return ['--bot', 'COMMAND'];
		return argument ? flagWith(name, value) : [`--no-${name}`];
	});
	const forShell = platform === 'win32' ? forWindows : forPosix;
	const words = ['maxit', ...named, ...flags, ...flagWith('seed', seed)].map(forShell);
	return words.includes(undefined) ? undefined : words.join(' ');
}
