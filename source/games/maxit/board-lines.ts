import {Refusal} from '../refusal.js';

/** A line of a board file that holds cells. */
export type Row = {readonly line: number; readonly cells: readonly string[]};

/** A board file cut into lines of cells, with the numbers of the lines that are only text. */
export type Lines = {readonly rows: Row[]; readonly textLines: number[]};

/** Refuses a board file because of one of its lines. */
export function refuse(line: number, cause: string): never {
	throw new Refusal(`line ${line}: ${cause}`);
}

// Room for a hundred quoted cells, and short enough that no pattern here can take long.
const longestLine = 1500;
const rule = /^[\s|+:=_\u2500-\u257F-]*$/;
const comment = /^\s*(#+\s|\/\/)/;
const cellLike = /^([-+]?\d+([.,]\d+)?|\*\*|\.)$/;
const word = /\p{L}{3}/u;
// `], [` or a slash between blanks ends a row, as in a JSON array or a board written on one line.
const rowBreak = /\]\s*,?\s*\[|\}\s*,?\s*\{|\s\/\s/;

/** Undoes what editors and spreadsheets do to a number: quotes, typographic signs, `11.0`, `1.1E+01`. */
function tidy(cell: string): string {
	return cell
		.replaceAll(/^[\s"'“”‘’=]+|[\s"'“”‘’]+$/g, '')
		.replaceAll(/[\uFF01-\uFF5E]/g, wide => wide.normalize('NFKC'))
		.replace(/^[−–]/, '-')
		.replace(/^-?\d(\.\d+)?e\+0?\d$/i, scientific => String(Number(scientific)))
		.replace(/^·$/, '.')
		.replace(/^([-+]?\d+)\.00?$/, '$1');
}

/**
 * A line has one kind of separator. A comma is one only where nothing stronger is, so that `2,5` among
 * blanks or semicolons stays in one piece and is refused as a fraction.
 */
function split(line: string): string[] {
	const text = line.replaceAll(/[[\]{}]|\p{Cf}/gu, '').trim();
	const strong = /[;|│]/;
	// Spreadsheets that separate with semicolons write their decimals with a comma.
	if (strong.test(text)) return text.split(strong).map(cell => tidy(cell).replace(/(?<=\d),00?$/, ''));
	const byComma = (text.match(/(?<=^|,)\s*("[^"]*"\s*(?=,|$)|[^,]*)/g) as string[]).map(tidy);
	const commasSeparate = byComma.length > 1 && !byComma.some(cell => /\s/.test(cell));
	return commasSeparate ? byComma : text.split(/,+\s+|,+$|\s+/).map(tidy);
}

/** A title, a score line or a prompt. A row with a typo in it is still a row, so that the typo is reported. */
function isText(cells: readonly string[]): boolean {
	const numbers = cells.filter(cell => cellLike.test(cell)).length;
	const words = cells.filter(cell => word.test(cell)).length;
	if (cells.length > 1 && words === 0 && cells.every(cell => /\d/.test(cell))) return false;
	return numbers === 0 || word.test(cells.find(Boolean)!) || words >= numbers;
}

/** Cuts a file into rows of cells, passing over blank lines, rules and comments. */
export function readLines(text: string): Lines {
	const lines: Lines = {rows: [], textLines: []};
	for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
		if (comment.test(content)) continue;
		const short = content.replaceAll(/\s+/g, ' ');
		if (short.length > longestLine)
			refuse(index + 1, `more than ${longestLine} characters; no board is that wide.`);
		for (const part of short.split(rowBreak)) {
			const padded = split(part);
			const cells = padded.slice(0, padded.findLastIndex(Boolean) + 1);
			if (rule.test(cells.join(''))) continue;
			if (isText(cells)) lines.textLines.push(index + 1);
			else lines.rows.push({line: index + 1, cells});
		}
	}

	// Empty columns on the left are padding only where every row has them.
	const indent = lines.rows.reduce((least, {cells}) => Math.min(least, cells.findIndex(Boolean)), Infinity);
	return {...lines, rows: lines.rows.map(({line, cells}) => ({line, cells: cells.slice(indent)}))};
}
