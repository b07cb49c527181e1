import {Refusal} from '../../../common/refusal.js';
import {isCell, split, tidy} from './cells.js';

/** A line of a board file, cut at its separators. */
export type FileRow = {readonly line: number; readonly cells: readonly string[]};

/** A board file's rows of cells, and its lines that look like text. */
export type Lines = {readonly rows: readonly FileRow[]; readonly texts: readonly FileRow[]};

/** Refuses a board file because of one of its lines. */
export function refuseLine(line: number, cause: string): never {
	throw new Refusal(`line ${line}: ${cause}`);
}

// Room for a hundred quoted cells, and short enough that no pattern here can take long.
const longestLine = 1500;
const ruledLine = /^[\s|+:=_\u2500-\u257F-]*$/;
// A spreadsheet's errors, such as `#DIV/0!`, are not comments.
const comment = /(?<!#)#+[\sa-z]|\/\//;
const word = /\p{L}{3}/u;
// `], [` or a slash between blanks ends a row, as in a JSON array or a board written on one line.
const rowBreak = /\]\s*,?\s*\[|\}\s*,?\s*\{|\s\/\s/;
// What comes before an array in a program: `board = ` or `np.array(`.
const assignment = /^\s*\p{L}[^,]*?[=(] ?(?=[[{])/u;

/** A title, a score line or a prompt. A row with a typo in it is still a row, so that the typo is reported. */
function isText(cells: readonly string[]): boolean {
	const filled = cells.filter(Boolean);
	const numbers = filled.filter(cell => isCell(cell) || /^[-+]?\d+[.,]\d+$/.test(cell)).length;
	const words = filled.filter(cell => word.test(cell)).length;
	const allHaveDigits = cells.length > 1 && words === 0 && cells.every(cell => /\d/.test(cell));
	const startsLikeRow =
		filled.length > 3 && filled.slice(0, 3).every(cell => isCell(cell) && cell.length < 4);
	if (allHaveDigits || startsLikeRow) return false;
	return numbers === 0 || word.test(filled[0]!) || words >= numbers;
}

/** Whether some text has no letter, and two cells with a blank between them. */
function isRunOfCells(text: string): boolean {
	return !/\p{L}/u.test(text) && /[\d.*],? [-\d.*]/.test(text);
}

/** The rows that one line holds. */
function partsOf(line: string): string[] {
	const text = line
		// R's labels, `[,1]` and `[1,]`, would pass for rows in brackets.
		.replaceAll(/\[,(\d+)\](?= |$)|\[(\d+),\](?= )/g, '$1$2)')
		.replace(/[\]}]\)?;? ?$/, '');
	// Between runs of cells, a semicolon ends a row.
	const runs = text.split(';').filter(run => run.trim());
	return runs.every(isRunOfCells) ? runs.flatMap(run => run.split(rowBreak)) : text.split(rowBreak);
}

function withoutEmptyEnd(cells: readonly string[]): readonly string[] {
	return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/**
 * A spreadsheet writes as many tabs in every row, and then each tab ends a cell, even an empty one. Any
 * other tabs only line the cells up.
 */
function withEmptyTabCells(rows: readonly FileRow[], contents: readonly string[]): readonly FileRow[] {
	const fields = new Map(
		[...new Set(rows.map(({line}) => line))].map(line => [line, contents[line - 1]!.split('\t').map(tidy)]),
	);
	// The first line may be the size.
	const tabbed = [...fields.values()].filter((cells, row) => row > 0 || cells.length > 1);
	const isSheet =
		tabbed.length > 1 &&
		fields.size === rows.length &&
		tabbed.every(cells => cells.length > 1 && cells.length === tabbed[0]!.length) &&
		rows.every(({line, cells}) => fields.get(line)!.filter(Boolean).join(' ') === cells.join(' '));
	return isSheet ? rows.map(({line}) => ({line, cells: withoutEmptyEnd(fields.get(line)!)})) : rows;
}

/** A file's lines, without comments and invisible characters. */
function contentsOf(text: string): string[] {
	return text
		.replaceAll(/\p{Cf}/gu, '')
		.split(/\r\n?|\n/)
		.map(content => content.split(comment, 1)[0]!);
}

/** Cuts a file into rows of cells and lines of text, passing over blank lines, rules and comments. */
export function readLines(text: string): Lines {
	const contents = contentsOf(text);
	const rows: FileRow[] = [];
	const texts: FileRow[] = [];
	for (const [index, content] of contents.entries()) {
		const line = index + 1;
		const short = content.replaceAll(/\s+/g, ' ');
		if (short.length > longestLine)
			refuseLine(line, `more than ${longestLine} characters; no board is that wide.`);
		for (const part of partsOf(short)) {
			const cells = withoutEmptyEnd(split(part));
			if (ruledLine.test(cells.join(''))) continue;
			if (isText(cells)) texts.push({line, cells});
			else rows.push({line, cells});
		}
	}

	return {rows: withEmptyTabCells(rows, contents), texts};
}

/**
 * Opens up rows that look like a title: cells between colons, which might be a time, and the start of an
 * array in a program, such as `board = [`. Neither comes after a row of several cells.
 */
export function unwrapped(text: string, {rows}: Lines): string {
	const firstRow = rows.find(({cells}) => cells.length > 1)?.line;
	function open(content: string): string {
		const isColonRow = /^[-+\d.*]+( ?: ?[-+\d.*]+)+:?$/.test(content.trim());
		if (firstRow === undefined && isColonRow) return content.replaceAll(':', ';');
		return content.replace(assignment, '');
	}

	return contentsOf(text)
		.map((content, index) => (index < (firstRow ?? Infinity) ? open(content) : content))
		.join('\n');
}
