import {stripVTControlCharacters} from 'node:util';
import {printable} from '../common/words.js';

const longestLastWords = 160;

/** A bot's text or command as one printable line of at most so many characters. The middle gives way. */
export function shortened(text: string, most: number): string {
	const characters = [...printable(stripVTControlCharacters(text).replaceAll(/\s+/g, ' ')).trim()];
	if (characters.length > most) characters.splice((most - 1) >> 1, characters.length - most + 1, '…');
	return characters.join('');
}

/** The line near the end of a bot's stderr that best says what went wrong, if there is any. */
export function lastWords(stderr: string): string | undefined {
	const lines = stderr
		.split(/[\r\n]/)
		.filter(line => !/^\s+at /.test(line))
		.map(line => shortened(line, longestLastWords))
		.filter(Boolean);
	// Python ends with the error. Java follows it with stack frames, and Node with its fields and a version too.
	const thrown = lines.at(-1)?.startsWith('Node.js v') && lines.findLast(line => /^\w*Error\b/.test(line));
	return thrown || lines.at(-1);
}
