import {eastAsianWidth} from 'get-east-asian-width';
import {shortened} from '../bots/text.js';
import {signed} from '../common/words.js';

/** The longest line of the arena's results, which fits 80 columns. */
export const pageWidth = 79;

/** The columns that a text takes on a terminal. An accent that combines takes none. */
function widthOf(text: string): number {
	const characters = [...text.replaceAll(/\p{M}/gu, '')];
	return characters.reduce((total, character) => total + eastAsianWidth(character.codePointAt(0)!), 0);
}

/**
 * Lays rows out in columns. The first few cells of a row are names, and the rest are figures. Unless the names are to
 * be whole, they are cut to fit 80 columns.
 */
export function columns(
	rows: ReadonlyArray<readonly string[]>,
	names: number,
	wholeNames = false,
	gap = '  ',
): string[] {
	const widest = (table: typeof rows): number[] =>
		table[0]!.map((_, column) => Math.max(...table.map(row => widthOf(row[column]!))));
	const figuresWidth = widest(rows)
		.slice(names)
		.reduce((total, width) => total + width, 0);
	const gapsWidth = gap.length * (rows[0]!.length - 1);
	const room = wholeNames ? Infinity : Math.floor((pageWidth - figuresWidth - gapsWidth) / names);
	const fitted = rows.map(row => row.map((cell, column) => (column < names ? shortened(cell, room) : cell)));

	const widths = widest(fitted);
	function padded(cell: string, column: number): string {
		const padding = ' '.repeat(widths[column]! - widthOf(cell));
		return column < names ? cell + padding : padding + cell;
	}

	return fitted.map(row => row.map(padded).join(gap).trimEnd());
}

/** A share as a percentage, or a dash where there is none. */
export function percentage(share: number): string {
	return Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`;
}

/** A figure with so many decimals, or a dash where there is none. */
export function fixed(value: number, decimals: number): string {
	return Number.isNaN(value) ? '-' : value.toFixed(decimals);
}

/** A figure as `fixed` gives it, with its sign. */
export function signedFixed(value: number, decimals: number): string {
	if (Math.abs(value) === Infinity) return signed(value).replace('Infinity', 'inf');
	const rounded = Number(value.toFixed(decimals));
	return `${rounded > 0 ? '+' : ''}${fixed(rounded, decimals)}`;
}

/** The time of a move, in milliseconds. */
export function moveTime(ms: number): string {
	if (ms < 1) return fixed(ms, 3);
	return fixed(ms, ms < 100 ? 1 : 0);
}
