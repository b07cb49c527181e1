import {split} from 'shlex';
import {refuse} from '../common/refusal.js';
import {quoted} from '../common/words.js';

/** A program, and its arguments. */
export type Words = readonly [string, ...string[]];

/** What to run, and in which folder if not the current one. */
export type Program = {readonly words: Words; readonly dir?: string};

/** A word that is wholly in single quotes, or one in which double quotes may hold spaces. */
const windowsWord = /'(.*?)'(?!\S)|(?:"[^"]*"|[^\s"])+/g;

/** On Windows a backslash is part of a path, and so is the apostrophe of `O'Brien`. */
function cutForWindows(command: string): string[] {
	if (command.replaceAll(windowsWord, '').includes('"'))
		refuse(`The command ${quoted(command)} has an open quote.`);
	return command
		.matchAll(windowsWord)
		.map(([word, inSingleQuotes]) => inSingleQuotes ?? word.replaceAll('"', ''))
		.toArray();
}

function cut(command: string): string[] {
	if (process.platform === 'win32') return cutForWindows(command);
	try {
		return split(command);
	} catch {
		refuse(`The command ${quoted(command)} has an open quote, or ends in a backslash.`);
	}
}

/** Cuts a command into words as a shell would, but expands nothing. Throws a `Refusal`. */
export function splitCommand(command: string): Words {
	const [program, ...rest] = cut(command);
	if (!program) refuse('A bot needs a command, such as "python3 mine.py".');
	return [program, ...rest];
}
