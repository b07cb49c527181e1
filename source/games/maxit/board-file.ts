import {counted, quoted} from '../words.js';
import {readLines, refuse, type Row} from './board-lines.js';
import {rowLabel} from './notation.js';
import type {Position} from './position.js';
import {largestNumber, sizes} from './rules.js';

/** A board as a file gives it. `line` is where it begins. */
export type BoardFile = Omit<Position, 'reach'> & {readonly line: number};

/** Drops row letters, and the column numbers that go with them. */
function withoutLabels(rows: readonly Row[], size: number | undefined): readonly Row[] {
	const counts = rows
		.slice(1)
		.every(({cells}, row) => cells[0] === String(row + 1) && rows[0]!.cells[row + 1] === cells[0]);
	if (counts && size === rows.length - 1)
		return rows.slice(1).map(({line, cells}) => ({line, cells: cells.slice(1)}));
	const numbered = rows[0]!.cells.filter(Boolean).every((cell, column) => cell === String(column + 1));
	const body = numbered && rows.length > 1 ? rows.slice(1) : rows;
	const lettered = body.every(
		({cells}, row) => cells[0]!.replace(/[:.)]$/, '').toLowerCase() === rowLabel(row),
	);
	return lettered ? body.map(({line, cells}) => ({line, cells: cells.slice(1)})) : rows;
}

/** Drops a first line that only states the size of what follows. */
function withoutSize(rows: readonly Row[]): readonly Row[] {
	const [first, ...rest] = rows;
	const size = Number(first!.cells[0]);
	const statesSize = first!.cells.length === 1 && size >= sizes.least;
	return statesSize && rest.flatMap(({cells}) => cells).length === size * size ? rest : rows;
}

function readCell(cell: string, line: number): number | null {
	if (cell === '.' || cell === '**') return null;
	if (cell === '') refuse(line, 'a cell is empty; write a number, or . for a taken square.');
	if (/^[-+]?\d*[.,/]\d+$/.test(cell))
		refuse(line, `${quoted(cell)} is not a whole number; write digits only.`);
	if (!/^[-+]?\d+$/.test(cell)) refuse(line, `${quoted(cell)} is not a number, . or **.`);
	if (Math.abs(Number(cell)) > largestNumber) {
		refuse(line, `${quoted(cell)} is out of range; use -${largestNumber} to ${largestNumber}.`);
	}

	// Adding zero turns -0 into 0.
	return Number(cell) + 0;
}

/** The side of the square that the rows make, whether as a grid, one line or one column. */
function sideOf(rows: readonly Row[], title: number | undefined): number {
	const widths = rows.map(({cells}) => cells.length);
	const last = rows.at(-1)!.line;
	// The odd row out may be the first, so the width is the commonest one.
	const tally = new Map<number, number>();
	for (const width of widths) tally.set(width, (tally.get(width) ?? 0) + 1);
	const [width] = [...tally].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
	const odd = rows.find(({cells}) => cells.length !== width);
	if (odd) refuse(odd.line, `this row has ${counted(odd.cells.length, 'number')}, but others have ${width}.`);

	const isList = rows.length === 1 || width === 1;
	const side = isList ? Math.sqrt(rows.length * width) : width;
	if (!Number.isInteger(side) || side * side !== rows.length * width) {
		const aside = title === undefined ? '' : ` (line ${title} was read as text)`;
		refuse(
			last,
			`${counted(rows.length, 'row')} of ${counted(width, 'number')} can't make a square${aside}.`,
		);
	}

	if (side < sizes.least || side > sizes.most) {
		refuse(last, `the board is ${side}×${side}; the size must be ${sizes.least} to ${sizes.most}.`);
	}

	return side;
}

/** Reads the text of a board file. What is ambiguous gets a `Refusal` with the line and the cause. */
export function parseBoard(text: string, givenSize?: number): BoardFile {
	const lines = readLines(text);
	if (lines.rows.length === 0) refuse(1, 'the file is empty of numbers; write the board a row a line.');
	const inside = lines.textLines.find(line => line > lines.rows[0]!.line && line < lines.rows.at(-1)!.line);
	if (inside !== undefined) refuse(inside, 'this is neither a row of numbers nor above or below the board.');

	const rows = withoutSize(withoutLabels(lines.rows, givenSize));
	const written = rows.flatMap(({line, cells}) => cells.map(cell => ({line, cell})));
	const cells = written.map(({line, cell}) => readCell(cell, line));
	const size = sideOf(rows, lines.textLines.at(-1));
	const [marker, second] = written.filter(({cell}) => cell === '**');
	if (second) refuse(second.line, 'a second ** marker; only one square can be the last move.');
	return {size, cells, current: marker ? written.indexOf(marker) : null, line: (marker ?? rows[0]!).line};
}
