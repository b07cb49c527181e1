import chalk from 'chalk';
import {eastAsianWidth} from 'get-east-asian-width';
import {expect, test} from 'vitest';
import {range} from '../../source/common/words.js';
import {cellsOf, styledLine} from '../../source/terminal/cells.js';
import {lookOf, prepareEnvironment} from '../../source/terminal/environment.js';
import {glyphFor} from '../../source/terminal/glyphs.js';
import {adapted} from '../../source/terminal/look.js';
import {contrast, rgbOf} from '../../source/terminal/palette.js';
import {large} from '../../source/ui/text.js';
import {tones} from '../../source/ui/theme.js';

const symbols = [...String.fromCodePoint(...range(0x2500, 0x259f)), ...'▲▼▶↑↓←→±−×…★✓●○‹›·◆■□–‘’“”'];
const shown = (line, colours, glyphs) => styledLine(adapted(cellsOf(line), {colours, glyphs}));

test.each([
	[{}, '2', 'full', 'unicode'],
	...['alacritty', 'foot', 'tmux', 'xterm-kitty', 'screen', 'st-256color'].map(TERM => [
		{TERM},
		'2',
		'full',
		'unicode',
	]),
	[{TMUX: '/tmp/socket,1,0', LC_ALL: '', LANG: 'en_GB.utf8'}, '2', 'full', 'unicode'],
	[{TMUX: '/tmp/socket,1,0', LC_ALL: 'C', LANG: 'en_GB.UTF-8'}, '2', 'full', 'ascii'],
	[{TMUX: '/tmp/socket,1,0', LC_CTYPE: 'de_DE.ISO-8859-1'}, '2', 'full', 'ascii'],
	[{LC_ALL: 'C'}, '2', 'full', 'unicode'],
	[{TERM: 'linux'}, '2', 'basic', 'console'],
	[{TERM: 'xterm-16color'}, '2', 'basic', 'unicode'],
	[{TERM: 'xterm-color', COLORTERM: 'truecolor'}, '2', 'full', 'unicode'],
	[{TERM: 'vt100'}, '0', 'basic', 'ascii'],
	[{TERM: 'vt220', FORCE_COLOR: '1'}, '2', 'basic', 'ascii'],
	[{TERM: 'xterm-mono'}, '0', 'full', 'unicode'],
	[{FORCE_COLOR: 'false'}, '0', 'full', 'unicode'],
	[{NO_COLOR: '1', FORCE_COLOR: '3'}, '0', 'full', 'unicode'],
])('%j has colour level %s, %s colours and %s glyphs', (given, level, colours, glyphs) => {
	const env = {...given, DEV: 'true'};
	prepareEnvironment(env);
	expect([env, lookOf(env)]).toEqual([
		{...given, FORCE_COLOR: level},
		{colours, glyphs},
	]);
});

test.each([
	['ascii', /^[ -~]$/],
	['unambiguous', /^[ -~]$/],
	['console', /^[ -~─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓←→↑↓▲▼►◄•○■♦√·«»±]$/],
])('every line, block and symbol has a stand-in among the %s glyphs', (glyphs, allowed) => {
	const standIn = symbol => glyphFor(symbol, glyphs);
	expect(symbols.filter(symbol => !allowed.test(standIn(symbol)) || standIn(symbol) === '?')).toEqual([]);
});

test.each([
	['unicode', 'éŝиe\u0301日☃'],
	['unambiguous', 'eŝ?e日☃'],
	['console', 'és?e???'],
	['ascii', 'es?e???'],
])('other text falls back among the %s glyphs', (glyphs, wanted) => {
	expect(shown('éŝиe\u0301日☃', 'basic', glyphs)).toBe(wanted);
});

test('nothing of ambiguous width is left for a terminal that draws it wide', () => {
	const width = (text, ambiguousAsWide) => eastAsianWidth(text.codePointAt(0), {ambiguousAsWide});
	const left = range(0xa0, 0x2bff).map(code => glyphFor(String.fromCodePoint(code), 'unambiguous'));
	expect(left.filter(text => width(text, true) !== width(text, false))).toEqual([]);
});

test.each(['console', 'ascii'])('the large figures differ in %s glyphs', glyphs => {
	expect(new Set(range(0, 9).map(figure => shown(large(figure).join(''), 'full', glyphs))).size).toBe(10);
});

test("a tile's rounded edge is left out where there are no half blocks", () => {
	const line = text => styledLine(cellsOf(chalk.ansi256(220).bgAnsi256(235)(text)));
	expect(shown(line('▀▄█'), 'full', 'ascii')).toBe(line('  #'));
});

test.each([
	['38;5;160', 'a', '1;31'],
	['38;5;243', 'a', '37'],
	['38;5;245', 'a', '37'],
	['38;5;231;48;5;26', 'a', '1;37;44'],
	['1;38;5;16;48;5;230', 'a', '30;47'],
	['38;5;220;48;5;230', 'a', '30;47'],
	['38;5;26;48;5;26', 'a', '37;44'],
	['38;5;220;48;5;235', '▀', '33;40'],
	['38;5;235', '▄', '30'],
	['38;5;243', '▄', '37'],
	['38;2;255;0;40', 'a', '1;31'],
	['96;45', 'a', '1;36;45'],
	['1;2;4;7', 'a', '1;7'],
])('%s on %s is %s in eight colours', (style, text, wanted) => {
	expect(shown(`\u001B[${style}m${text}`, 'basic', 'console')).toBe(`\u001B[0;${wanted}m${text}\u001B[0m`);
});

test('in eight colours any text can be read on any fill', () => {
	let worst = Infinity;
	for (const ink of range(0, 255)) {
		const line = range(0, 255).map(fill => `\u001B[38;5;${ink};48;5;${fill}ma`);
		for (const {style} of adapted(cellsOf(line.join('')), {colours: 'basic', glyphs: 'console'})) {
			const [, bold, text, paper] = /(;1)?;3(\d);4(\d)m/.exec(style);
			worst = Math.min(worst, contrast(rgbOf(Number(text) + (bold ? 8 : 0)), rgbOf(Number(paper))));
		}
	}

	expect(worst).toBeGreaterThanOrEqual(3);
});

test('contrast is as WCAG defines it', () => {
	expect(contrast(rgbOf(16), rgbOf(231))).toBeCloseTo(21);
	expect(contrast([255, 255, 255], [118, 118, 118])).toBeCloseTo(4.54);
});

// No colour has 4.6 on both black and white, or 4.1 on both white and an editor's usual dark grey.
test.each(Object.values(tones).flat())('tone %i can be read on white, black and dark grey', tone => {
	const on = level => contrast(rgbOf(tone), [level, level, level]);
	expect(on(255)).toBeGreaterThan(4.5);
	expect(on(0)).toBeGreaterThan(4.45);
	expect(on(30)).toBeGreaterThan(3.5);
});
