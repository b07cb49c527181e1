import {readdirSync} from 'node:fs';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseBoard} from '../../../source/games/maxit/board-file/index.js';
import {formatBoard} from '../../../source/games/maxit/wording.js';
import {attempt, Refusal} from '../../../source/common/refusal.js';
import {readUserFile} from '../../../source/storage/user-file.js';

const cells = [11, 20, 23, 26, 22, 15, 29, 8, 22];
const read = (name, size?) => parseBoard(readUserFile(`fixtures/boards/${name}`), size);

test.each(readdirSync('fixtures/boards/same'))('%s reads as the one board', name => {
	expect(read(`same/${name}`)).toMatchObject({size: 3, cells, current: null});
});

test.each([
	['eleven-rows', 'line 11: the board is 11×11; the size must be 2 to 10.'],
	['empty', 'line 1: the file is empty'],
	['empty-tab-cell', 'line 1: a cell is empty'],
	['labels-or-numbers', /^line 1: this is a 4×4 board, or a 3×3 one .* give --size 4 or --size 3/],
	['labels-or-taken-corner', /^line 1: this is a 4×4 board, or a 3×3 one .* give --size 4 or --size 3/],
	['fraction', 'line 2: "2.5" is not a whole number'],
	['letter-for-digit', 'line 1: "2O" is not a number'],
	['not-square', "line 2: 2 rows of 3 numbers can't make a square."],
	['short-row', 'line 2: this row has 2 numbers, but others have 3.'],
	['too-large-number', 'line 2: "22000" is out of range'],
	['two-markers', 'line 3: a second ** marker'],
])('%s.txt is refused', (name, reason) => {
	expect(() => read(`refused/${name}.txt`)).toThrow(reason);
});

test.each(['labels-or-numbers', 'labels-or-taken-corner'])('the size settles %s.txt', name => {
	expect(read(`refused/${name}.txt`, 3).cells).toEqual(cells);
	expect(read(`refused/${name}.txt`, 4).cells.slice(1, 6)).toEqual([1, 2, 3, 1, 11]);
	expect(() => read(`refused/${name}.txt`, 5)).toThrow('give --size 4 or --size 3');
});

test.each([
	['3\n1\n2\n4\n5\n6\n7\n8\n9', 3, 'line 1: this is the first cell of a 3×3 board, or its size', 3],
	['1 2\n3 4\n5 6', 2, 'line 1: this is a 2×2 board with labels, or numbers that make no square', 3],
	['1 3 3\n2 1 1', 2, 'for the board, give --size 2', 3],
	['2 2\n3 1\n1 1', 2, 'for the board, give --size 2', 3],
	['0 0 1\n0 5 6\n1 7 8', 2, 'give --size 3 or --size 2', 5],
])('%j needs --size %i', (text, size, reason, first) => {
	expect(() => parseBoard(text)).toThrow(reason);
	expect(parseBoard(text, size).cells[0]).toBe(first);
});

test.each([
	'1 2 3\n4 5 6\n7 8 9',
	'** 1 2\n1 3 3\n2 1 1',
	'. 1\n1 3',
	'0 1\n1 9',
	'2 2\n5 6',
	'. 1 2 3\n1 2 2 2\n2 1 1 1\n3 1 3 1',
	'17 1 2\n1 11 20\n2 26 22',
	'2\n1\n3\n3',
	'011 020\n005 100',
])('every number of %j is a cell', text => {
	expect(parseBoard(text).cells).toEqual(
		text.split(/\s/).map(cell => (/\d/.test(cell) ? Number(cell) : null)),
	);
});

test.each(
	Object.entries({
		'tabs that line cells up': '11\t\t20\t\t23\n26\t\t22\t\t15\n29\t\t8\t\t22',
		'stray tabs': '\t11\t\t20\t23\n26\t22 15\t\n29\t8\t22',
		'tabs under a size line': '3\n\t11\t20\t23\n\t26\t22\t15\n\t29\t8\t22',
		'a size that settles labels': '3 x 3\n0 1 2 3\n1 11 20 23\n2 26 22 15\n3 29 8 22',
		'a word in the corner': 'row,1,2,3\n1,11,20,23\n2,26,22,15\n3,29,8,22',
		'an R data frame': '  V1 V2 V3\n1 11 20 23\n2 26 22 15\n3 29 8 22',
		'labels behind a bar': '  | 0 1 2\n--+---\n0 | 11 20 23\n1 | 26 22 15\n2 | 29 8 22',
		'a MATLAB matrix': 'A = [11 20 23; 26 22 15; 29 8 22];',
		'a NumPy array': 'array([[11, 20, 23],\n  [26, 22, 15],\n  [29, 8, 22]])',
		'a C array': 'int board[3][3] = {{11,20,23},{26,22,15},{29,8,22}};',
		'titles that look like rows': '12:30:45\nrange = [1, 30]\n11 20 23\n26 22 15\n29 8 22\nScores 10 12',
		'a list between text': `Board 3\n${cells.join('\n')}\nBest play wins by 17`,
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
	['#DIV/0!,20,23\n26,22,15\n29,8,22', 'line 1: "#DIV/0!" is not a number'],
	['1 2\n3 4\nl2 l3', 'line 3: "l2" is not a number'],
	['one 20 23\n26 22 15\n29 8 22', 'line 1: "one" is not a number'],
	['1 2\n9 3\nx = [1, 2]', 'line 3: "x" is not a number'],
	['1 2 3\n11 20 23\n26 22 15\nlast 29 8 22', 'line 4: this is text, or a row of the board'],
	['1 2 3\n11 20 23\n26 22 15\nten 8 22', 'line 4: this is text, or a row of the board'],
	['top: 9 9 9\n1 5 6\n2 7 8', 'line 1: this is text, or a row of the board'],
	['2\n1\n3\n3\n2 last', 'line 5: this is text, or a row of the board'],
	['5 6\n7 8\n1 2 3 and some more words', 'line 3: "and" is not a number'],
	['11||20|23\n26|22||15\n29|8|22|', 'line 1: a cell is empty'],
	['11\t20\t23\n\t22\t15\n29\t8\t22', 'line 2: a cell is empty'],
	['5,,6,7,8', 'line 1: a cell is empty'],
	['1,000\n2,500', 'line 1: "1" and "000" are two cells, or one number over 999'],
	['5 6 #N/A\n7 8 #N/A', 'line 1: "#N/A" is not a number'],
	['4\n11 20 23\n26 22 15\n29 8 22', 'line 1: this gives another size, but the board is 3×3.'],
	['3\n1 2 3\n1 11 20 23\n2 26 22\n3 29 8 22', 'line 4: this row has 2 numbers'],
	['board = [11, 2O, 23,\n26, 22, 15,\n29, 8, 22]', '(line 1 was read as text)'],
	['11:20:23:26:22', "1 row of 5 numbers can't make a square"],
	['1 2 4\n11 20 23\n26 22 15\n29 8 22', "4 rows of 3 numbers can't make a square"],
	['1 2 3 4 5', "1 row of 5 numbers can't make a square"],
	['7', 'the board is 1×1'],
	[',20,23\n26,22,', 'line 1: a cell is empty'],
])('refuses %j', (text, reason) => {
	expect(() => parseBoard(text)).toThrow(reason);
});

test('refuses a very long line', () => {
	expect(() => parseBoard('1,'.repeat(30_000))).toThrow('line 1: more than 1500 characters');
});

test.each(['#', '"', ',', ' ', '\t', '1', '1\n', '1:', 'a=', '[', '] ', '1 1;', '|', 'abc 1\n', '[1],'])(
	'64 KiB of %j is refused within the time limit',
	piece => {
		for (const length of [1490, 65_000]) {
			const line = `1${piece.repeat(length / piece.length)}x\n`;
			expect(() => parseBoard(line.repeat(65_536 / line.length))).toThrow(Refusal);
		}
	},
);

const grids = (least, most) =>
	fc.integer({min: 2, max: 10}).chain(size => {
		const cell = fc.oneof({arbitrary: fc.integer({min: least, max: most}), weight: 5}, fc.constant('.'));
		const length = {minLength: size, maxLength: size};
		return fc.array(fc.array(cell, length), length);
	});
const cellsOf = grid => grid.flat().map(cell => (cell === '.' ? null : cell));

test('a bare board of numbers from 1 to 3 always reads as itself', async () => {
	await fc.assert(
		fc.property(grids(1, 3), grid => {
			expect(parseBoard(grid.map(row => row.join(' ')).join('\n')).cells).toEqual(cellsOf(grid));
		}),
		{numRuns: 500},
	);
});

test('a board in any mix of forms reads as itself, at worst once its size is given', async () => {
	const labels = fc.constantFrom(
		undefined,
		String,
		index => index + 1,
		index => 'abcdefghij'[index],
	);
	const forms = fc.record({
		grid: fc.oneof(grids(1, 3), grids(0, 4), grids(-999, 999)),
		shape: fc.constantFrom('grid', 'grid', 'grid', 'line', 'column'),
		separator: fc.constantFrom(' ', '\t', '\t\t', ',', ', ', ';', ' | ', '||'),
		rowName: labels,
		columnName: labels,
		sizes: fc.nat(2),
		above: fc.constantFrom('', 'Practice board 1', 'Human: 0   Computer: 0', '# 1 2 3', '-----'),
		comment: fc.constantFrom('', ' # 1 more', ' // top'),
		end: fc.constantFrom('\n', '\r\n', '\n\n'),
	});
	await fc.assert(
		fc.property(forms, ({grid, shape, separator, rowName, columnName, sizes, above, comment, end}) => {
			fc.pre(shape !== 'line' || separator !== '||');
			const named = grid.map((row, index) => (rowName ? [rowName(index), ...row] : row));
			const header = columnName
				? [[...(rowName ? [''] : []), ...grid.map((_, index) => columnName(index))]]
				: [];
			const rows = {
				grid: [...header, ...named],
				line: [grid.flat()],
				column: grid.flat().map(cell => [cell]),
			}[shape];
			// Letters over the columns are text, so they stand above the size or nowhere.
			const size = columnName?.(0) === 'a' ? [] : Array(sizes).fill(grid.length);
			const text = [above, ...[size, ...rows].map(row => row.join(separator) + comment)].join(end);
			const board = attempt(() => parseBoard(text));
			if (board instanceof Refusal) expect(board.message).toContain(`--size ${grid.length}`);
			else expect(board.cells).toEqual(cellsOf(grid));
			expect(parseBoard(text, grid.length).cells).toEqual(cellsOf(grid));
		}),
		{numRuns: 1000},
	);
});

test('any printed board reads back', async () => {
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
	await fc.assert(
		fc.property(boards, ({size, cells, current}) => {
			const position = {size, cells: current === null ? cells : cells.with(current, null), current};
			expect(parseBoard(formatBoard(position).join('\n'))).toMatchObject(position);
		}),
	);
});

test('any text is a board or gets a line and a cause', async () => {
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
		'\t',
		':',
		'# ',
		'2',
		'=',
		'[',
		']',
		'\u001B',
	);
	await fc.assert(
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
