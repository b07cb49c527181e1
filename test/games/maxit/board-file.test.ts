import {readdirSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseBoard} from '../../../source/games/maxit/board-file.js';
import {formatBoard} from '../../../source/games/maxit/wording.js';
import {attempt, Refusal} from '../../../source/games/refusal.js';
import {readBoardText} from '../../../source/storage/board-text.js';

const cells = [11, 20, 23, 26, 22, 15, 29, 8, 22];
const read = name => parseBoard(readBoardText(`fixtures/boards/${name}`));

test.each(readdirSync('fixtures/boards/same'))('%s reads as the one board', name => {
	expect(read(`same/${name}`)).toMatchObject({size: 3, cells, current: null});
});

test.each([
	['eleven-rows', 'line 11: the board is 11×11; the size must be 2 to 10.'],
	['empty', 'line 1: the file is empty'],
	['fraction', 'line 2: "2.5" is not a whole number'],
	['letter-for-digit', 'line 1: "2O" is not a number'],
	['not-square', "line 2: 2 rows of 3 numbers can't make a square."],
	['short-row', 'line 2: this row has 2 numbers, but others have 3.'],
	['too-large-number', 'line 2: "22000" is out of range'],
	['two-markers', 'line 3: a second ** marker'],
])('%s.txt is refused', (name, reason) => {
	expect(() => read(`refused/${name}.txt`)).toThrow(reason);
});

test.each(
	Object.entries({
		'one a line': cells.join('\n'),
		'old Mac line ends': '11 20 23\r26 22 15\r29 8 22',
		'quoted cells': '"11","20","23"\n"26", "22", "15"\n\'29\',“8”,="22"',
		'quoted cells between blanks': '"11" "20" "23"\n"26" "22" "15"\n"29" "8" "22"',
		'spreadsheet padding': 'My board,,,,\n,,,,\n,11,20,23,\n,26,22,15,\n,29,8,22,\n,,,,',
		'quoted spreadsheet padding': '"","",""\n"11","20","23",""\n"26","22","15",""\n"29","8","22",""',
		'spreadsheet labels': ',1,2,3\nA,11,20,23\nB,26,22,15\nC,29,8,22',
		'column names': 'sep=;\nA;B;C\n11;20;23\n26;22;15\n29;8;22',
		'row letters only': 'a: 11 20 23\nb: 26 22 15\nc: 29 8 22',
		'whole decimals': '11.0 20.00 +23\n26 22 15\n29 08 22',
		'whole decimals with a comma': '11,0;20,00;23\n26;22;15\n29;8;22',
		'scientific and full-width numbers': '1.1E+01 2e+1 ２３\n26 22 15\n29 8 22',
		'a Markdown table':
			'|   | 1 | 2 | 3 |\n|---|--:|---|---|\n| a | 11 | 20 | 23 |\n| b | 26 | 22 | 15 |\n| c | 29 | 8 | 22 |',
		'a drawn grid': '┌──┬──┬──┐\n│11│20│23│\n│26│22│15│\n+--+--+--+\n│29│ 8│22│\n└──┴──┴──┘',
		'a code fence': '```\n11 20 23\n26 22 15\n29 8 22\n```',
		JSON: '[[11, 20, 23], [26, 22, 15], [29, 8, 22]]',
		'indented JSON': JSON.stringify([cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)], null, 2),
		slashes: '11 20 23 / 26 22 15 / 29 8 22',
		'a size line': '3\n11 20 23\n26 22 15\n29 8 22',
		comments: '# 1 2 3\n11 20 23\n// the trap\n26 22 15\n29 8 22',
		'titles with numbers': '3x3 board\n2027-01-02\nRound 1 of 2\n2027 finals\n11 20 23\n26 22 15\n29 8 22',
		'invisible characters': '11\u00A020\u200B 23\n\uFEFF26 22 15\n29 8 22\n\u001A',
		'a pasted game':
			'Computer plays c2 (5)\nPlayer 1: 0   Player 2: 0\n  1 2 3\na 11 20 23\nb 26 22 15\nc 29 8 22\nYour move: ',
	}),
)('reads %s', (_, text) => {
	expect(parseBoard(text)).toMatchObject({size: 3, cells});
});

test('reads marks, typographic signs and a first row that looks like labels', () => {
	expect(parseBoard('−5 -0\n· **')).toMatchObject({cells: [-5, 0, null, null], current: 3});
	expect(parseBoard('1 2\n3 4').cells).toEqual([1, 2, 3, 4]);
	expect(parseBoard('1 2 3 4').cells).toEqual([1, 2, 3, 4]);
});

test.each([
	['11 20 23\n26 2,5\n29 8 22', 'line 2: "2,5" is not a whole number'],
	['11;20;23\n26;2,5;15\n29;8;22', 'line 2: "2,5" is not a whole number'],
	['1,2\n"1,000",4', 'line 2: "1,000" is not a whole number'],
	['1 2\n1.000 4', 'line 2: "1.000" is not a whole number'],
	['11,,23\n26,22,15\n29,8,22', 'line 1: a cell is empty'],
	['11 20\n26 22 15\n29 8 22', 'line 1: this row has 2 numbers, but others have 3.'],
	['1 2\nsecond board\n3 4', 'line 2: this is neither a row'],
	['#DIV/0!,20,23\n26,22,15\n29,8,22', '(line 1 was read as text)'],
	['1 2\n3 4\nl2 l3', 'line 3: "l2" is not a number'],
	['one 20 23\n26 22 15\n29 8 22', '(line 1 was read as text)'],
	['1 2 3\n11 20 23\n26 22 15\n29 8 22', "4 rows of 3 numbers can't make a square"],
	['1 2 3 4 5', "1 row of 5 numbers can't make a square"],
	['7', 'the board is 1×1'],
	[',20,23\n26,22,', 'line 1: a cell is empty'],
])('refuses %j', (text, reason) => {
	expect(() => parseBoard(text)).toThrow(reason);
});

test('refuses a very long line', () => {
	expect(() => parseBoard('1,'.repeat(30_000))).toThrow('line 1: more than 1500 characters');
});

test('any printed board reads back', () => {
	const boards = fc.integer({min: 2, max: 10}).chain(size =>
		fc.record({
			size: fc.constant(size),
			cells: fc.array(fc.option(fc.integer({min: -999, max: 999})), {
				minLength: size * size,
				maxLength: size * size,
			}),
			current: fc.option(fc.nat(size * size - 1)),
		}),
	);
	fc.assert(
		fc.property(boards, ({size, cells, current}) => {
			const position = {size, cells: current === null ? cells : cells.with(current, null), current};
			expect(parseBoard(formatBoard(position).join('\n'))).toMatchObject(position);
		}),
	);
});

test('any text is a board or gets a line and a cause', () => {
	const pieces = fc.constantFrom(
		'1',
		'22',
		'-',
		' ',
		' ',
		'\n',
		'\n',
		',',
		';',
		'|',
		'.',
		'**',
		'"',
		'a',
		'b',
		'word',
		'[',
		']',
		'\u001B',
	);
	fc.assert(
		fc.property(
			fc.oneof(fc.string({unit: 'binary'}), fc.string({unit: pieces, maxLength: 40, size: 'max'})),
			text => {
				const board = attempt(() => parseBoard(text));
				if (board instanceof Refusal) expect(board.message).toMatch(/^line \d+: \P{Cc}+$/u);
				else
					expect(board.cells.filter(cell => cell === null || Number.isInteger(cell))).toHaveLength(
						board.size ** 2,
					);
			},
		),
		{numRuns: 3000},
	);
});

test('the size given says whether numbers that count are labels', () => {
	const text = '0 1 2 3\n1 11 20 23\n2 26 22 15\n3 29 8 22';
	expect(parseBoard(text, 3).cells).toEqual(cells);
	expect(parseBoard(text, 4).size).toBe(4);
});
