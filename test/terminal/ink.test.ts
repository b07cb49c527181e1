import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {expect, test} from 'vitest';
import inkMeasure from '../../node_modules/ink/build/measure-text.js';
import InkOutput from '../../node_modules/ink/build/output.js';
import inkWrap from '../../node_modules/ink/build/wrap-text.js';
import {cellsOf} from '../../source/terminal/cells.js';
import measureText from '../../source/terminal/ink/measure-text.js';
import Output from '../../source/terminal/ink/output.js';
import sanitizeAnsi from '../../source/terminal/ink/sanitize-ansi.js';
import wrapText from '../../source/terminal/ink/wrap-text.js';

const texts = [
	'',
	'plain words in a row',
	`${chalk.ansi256(33).bold('▀▄ ●')} ←→\nsecond`,
	'日本語 e\u0301 😀',
];

test.each(texts)('%j is measured and wrapped as Ink does it', text => {
	expect(measureText(text)).toEqual(inkMeasure(text));
	expect(wrapText(text, 8)).toBe(inkWrap(text, 8, 'wrap'));
});

test('a frame has the cells that Ink would give it', () => {
	const [ours, inks] = [Output, InkOutput].map(Kind => {
		const output = new Kind({width: 40, height: 3});
		output.write(20, 0, texts[2], {transformers: []});
		output.write(2, 1, '日本\nlast\nbelow the frame', {transformers: [chalk.bold]});
		return output.get().output.split('\n').map(cellsOf);
	});
	expect(ours).toEqual(inks);
});

test('of two texts that overlap, the first is kept', () => {
	const output = new Output({height: 1});
	output.write(0, 0, 'first', {transformers: []});
	output.write(3, 0, 'second', {transformers: []});
	expect(stripVTControlCharacters(output.get().output)).toBe('first');
});

test('only styles and line breaks get through', () => {
	expect(sanitizeAnsi(`${chalk.bold('a')}\n\u001B[2J\u001B]0;x\u0007\u009B`)).toBe(
		`${chalk.bold('a')}\n[2J]0;x`,
	);
});
