import xterm from '@xterm/headless';
import chalk from 'chalk';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {cellsOf} from '../../source/terminal/cells.js';
import {Painter} from '../../source/terminal/painter.js';

const window = {columns: 24, rows: 4};
const look = {colours: 'full', glyphs: 'unicode'};

/** Each cell's text and style after some bytes. */
async function emulated(bytes) {
	const terminal = new xterm.Terminal({cols: window.columns, rows: window.rows, allowProposedApi: true});
	await new Promise(resolve => terminal.write(`\u001B[?7l${bytes}`, resolve));
	const cellAt = index =>
		terminal.buffer.active.getLine(Math.floor(index / window.columns)).getCell(index % window.columns);
	const traits = ['getFgColor', 'getBgColor', 'isBold', 'isDim', 'isItalic', 'isUnderline', 'isInverse'];
	const describe = cell => [cell.getChars().trim(), ...traits.map(trait => cell[trait]())].join();
	return Array.from({length: window.columns * window.rows}, (_, index) => describe(cellAt(index)));
}

test('any run of frames ends up as the last one alone would', async () => {
	const styles = [
		...[String, chalk.bold, chalk.ansi256(33), chalk.bgAnsi256(235).bold, chalk.dim.red.bgGreenBright],
		...[chalk.inverse.italic.blueBright, chalk.underline.bgYellow],
		text => `\u001B[1;38;2;1;2;3;4m${text}\u001B[m`,
	];
	const piece = fc
		.tuple(fc.constantFrom(...styles), fc.constantFrom('a', 'bb', ' ', '       ', '▀', '日'))
		.map(([style, text]) => style(text));
	const frame = fc.array(
		fc.array(piece, {maxLength: 3}).map(pieces => pieces.join('')),
		{minLength: 1, maxLength: 4},
	);
	await fc.assert(
		fc.property(fc.array(frame, {minLength: 1, maxLength: 5}), async frames => {
			const painter = new Painter();
			const bytes = `junk${painter.repaint(window, {x: 0, y: 0}, look)}${frames.map(lines => painter.paint(lines.join('\n'))).join('')}`;
			expect(await emulated(bytes)).toEqual(await emulated(frames.at(-1).join('\r\n')));
		}),
	);
});

test('only what changed is sent, and only what fits', () => {
	const painter = new Painter();
	painter.repaint({columns: 12, rows: 2}, {x: 1, y: 1}, look);
	expect(painter.paint('abcdefghijklmnop\nunseen')).toBe('\u001B[2;2Habcdefghijk');
	expect(painter.paint('Abcdefghijklmnop\nother')).toBe('\u001B[2;2HA');
	expect(painter.paint('Abcdefghijklmnop')).toBe('');
});

test('an accent shares the cell of its letter', () => {
	expect(cellsOf('\u0301e\u0301x').map(({text}) => text)).toEqual(['e\u0301', 'x']);
});

test('links and control characters take no cell, and never reach the terminal', () => {
	expect(cellsOf('\u001B]8;;file:///a\u0007a\u001B]8;;\u001B\\\r\u0007\u200Db')).toEqual(cellsOf('ab'));
});
