import {split} from 'shlex';
import {Refusal} from '../common/refusal.js';
import {quoted} from '../common/words.js';

/** A program, and its arguments. */
export type Words = readonly [string, ...string[]];

/** What to run, and in which folder if not the current one. */
export type Program = {readonly words: Words; readonly dir?: string};

function cut(command: string): string[] {
	try {
		if (process.platform !== 'win32') return split(command);
		// A backslash there is part of a path, so it is hidden as the one character that no command can hold.
		return split(command.replaceAll('\\', '\0')).map(word => word.replaceAll('\0', '\\'));
	} catch {
		throw new Refusal(`The command ${quoted(command)} has an open quote, or ends in a backslash.`);
	}
}

/** Cuts a command into words as a shell would, but expands nothing. Throws a `Refusal`. */
export function wordsOf(command: string): Words {
	const [program, ...rest] = cut(command);
	if (!program) throw new Refusal('A bot needs a command, such as "python3 mine.py".');
	return [program, ...rest];
}
