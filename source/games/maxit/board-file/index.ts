import {attempt, Refusal} from '../../../common/refusal.js';
import {counted, quoted} from '../../../common/words.js';
import {isCell} from './cells.js';
import {chooseLayout} from './choice.js';
import type {FileLayout} from './layouts.js';
import {readLines, refuseLine, unwrapped, type Lines, type FileRow} from './lines.js';
import type {Position} from '../position.js';
import {largestNumber, sizes} from '../rules.js';

/** A board as a file gives it. `line` is where it begins. */
export type BoardFile = Omit<Position, 'reach'> & {readonly line: number};

function readRow({line, cells}: FileRow): Array<number | null> {
	return cells.map((cell, column) => {
		if (cell === '.' || cell === '**') return null;
		if (cell === '') refuseLine(line, 'a cell is empty; write a number, or . for a taken square.');
		if (/^[-+]?\d*[.,/]\d+$/.test(cell))
			refuseLine(line, `${quoted(cell)} is not a whole number; write digits only.`);
		if (!isCell(cell)) refuseLine(line, `${quoted(cell)} is not a number, . or **.`);
		if (Math.abs(Number(cell)) > largestNumber) {
			refuseLine(line, `${quoted(cell)} is out of range; use -${largestNumber} to ${largestNumber}.`);
		}

		const next = cells[column + 1];
		if (/^[-+]?[1-9]\d? 0\d\d$/.test(`${cell} ${next}`)) {
			refuseLine(
				line,
				`${quoted(cell)} and ${quoted(next!)} are two cells, or one number over ${largestNumber}; drop the leading zeros.`,
			);
		}

		// Adding zero turns -0 into 0.
		return Number(cell) + 0;
	});
}

/** The side of a layout's square, or a `Refusal` that says why there is none. */
function sideOf({rows, width, side, stated}: FileLayout, lines: Lines): number {
	const last = rows.at(-1)!.line;
	const odd = rows.find(({cells}) => cells.length !== width);
	if (odd)
		refuseLine(odd.line, `this row has ${counted(odd.cells.length, 'number')}, but others have ${width}.`);
	if (side === undefined) {
		const text = lines.texts.at(-1);
		const aside = text ? ` (line ${text.line} was read as text)` : '';
		refuseLine(
			last,
			`${counted(rows.length, 'row')} of ${counted(width, 'number')} can't make a square${aside}.`,
		);
	}

	if (stated !== undefined && stated !== side)
		refuseLine(lines.rows[0]!.line, `this gives another size, but the board is ${side}×${side}.`);
	if (side < sizes.least || side > sizes.most) {
		refuseLine(last, `the board is ${side}×${side}; the size must be ${sizes.least} to ${sizes.most}.`);
	}

	return side;
}

function boardOf(lines: Lines, givenSize: number | undefined): BoardFile {
	if (lines.rows.length === 0) refuseLine(1, 'the file is empty of numbers; write the board a row a line.');
	const inside = lines.texts.find(({line}) => line > lines.rows[0]!.line && line < lines.rows.at(-1)!.line);
	if (inside) refuseLine(inside.line, 'this is neither a row of numbers nor above or below the board.');

	const layout = chooseLayout(lines, givenSize);
	const cells = layout.rows.flatMap(readRow);
	const size = sideOf(layout, lines);
	const written = layout.rows.flatMap(({line, cells}) => cells.map(cell => ({line, cell})));
	const [marker, second] = written.filter(({cell}) => cell === '**');
	if (second) refuseLine(second.line, 'a second ** marker; only one square can be the last move.');
	return {
		size,
		cells,
		current: marker ? written.indexOf(marker) : null,
		line: (marker ?? layout.rows[0]!).line,
	};
}

/**
 * Reads the text of a board file, or throws a `Refusal` with the line and the cause. The size that the user
 * gave settles a file that can be read in two ways; a board of another size is still returned.
 */
export function parseBoard(text: string, size?: number): BoardFile {
	const lines = readLines(text);
	const board = attempt(() => boardOf(lines, size));
	if (!(board instanceof Refusal)) return board;
	// What looks like a title is searched for cells only when the file is no board without them.
	const opened = attempt(() => boardOf(readLines(unwrapped(text, lines)), size));
	if (opened instanceof Refusal) throw lines.rows.length > 0 ? board : opened;
	return opened;
}
