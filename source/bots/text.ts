import {stripVTControlCharacters} from 'node:util';
import {printable} from '../common/words.js';

const longestLastWords = 160;
const mostTraceLines = 30;
const longestTraceLine = 200;

/** A bot's text or command as one printable line of at most so many characters. The middle gives way. */
export function shortened(text: string, most: number): string {
	const characters = [...printable(stripVTControlCharacters(text).replaceAll(/\s+/g, ' ')).trim()];
	if (characters.length <= most) return characters.join('');
	const before = Math.floor((most - 1) / 2);
	const after = most - 1 - before;
	return [...characters.slice(0, before), '…', ...characters.slice(characters.length - after)].join('');
}

/** The line near the end of a bot's stderr that best says what went wrong, if there is any. */
export function lastWords(stderr: string): string | undefined {
	const lines = stderr
		.split(/[\r\n]/)
		.filter(line => !/^\s+at /.test(line))
		.map(line => shortened(line, longestLastWords))
		.filter(Boolean);
	// Python ends with the error. Java follows it with stack frames, and Node with its fields and a version too.
	const last = lines.at(-1);
	const isNodeCrash = last?.startsWith('Node.js v');
	const thrown = isNodeCrash ? lines.findLast(line => /^\w*Error\b/.test(line)) : undefined;
	return thrown ?? last;
}

/** The end of a bot's stderr as printable lines, with their indentation. */
export function traceback(stderr: string): string[] {
	const text = stripVTControlCharacters(stderr).replaceAll('\t', '    ').trimEnd();
	if (text === '') return [];
	// An overflow of Java's stack repeats one frame a thousand times, which would push out the error.
	const lines = text.split('\n').filter((line, index, all) => line !== all[index - 1]);
	return lines.slice(-mostTraceLines).map(line => [...printable(line)].slice(0, longestTraceLine).join(''));
}
