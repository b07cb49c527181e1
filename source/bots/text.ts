import {stripVTControlCharacters} from 'node:util';
import {eastAsianWidth} from 'get-east-asian-width';
import {printable} from '../common/words.js';

const longestLastWords = 160;
const mostTraceLines = 30;
const longestTraceLine = 200;

/** How many of some characters fit in so many columns. An accent counts too, so that a flood of them is cut. */
function countFitting(characters: readonly string[], columns: number): number {
	let width = 0;
	for (const [index, character] of characters.entries()) {
		width += eastAsianWidth(character.codePointAt(0)!);
		if (width > columns) return index;
	}

	return characters.length;
}

/** A bot's text or command as one printable line of at most so many columns. The middle gives way. */
export function shortened(text: string, columns: number): string {
	const characters = [...printable(stripVTControlCharacters(text).replaceAll(/\s+/g, ' ')).trim()];
	if (countFitting(characters, columns) === characters.length) return characters.join('');
	const half = (columns - 1) / 2;
	const before = countFitting(characters, Math.floor(half));
	const after = countFitting(characters.toReversed(), Math.ceil(half));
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
