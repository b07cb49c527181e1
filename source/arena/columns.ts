import {shortened} from '../bots/text.js';
import {signed} from '../common/words.js';

const pageWidth = 79;
const gap = '  ';

/** Lays rows out in 80 columns. The first few cells of a row are names, which are cut to fit; the rest are figures. */
export function columns(rows: ReadonlyArray<readonly string[]>, names: number): string[] {
	const widths = rows[0]!.map((_, column) => Math.max(...rows.map(row => row[column]!.length)));
	const figuresWidth = widths.slice(names).reduce((total, width) => total + width, 0);
	const gapsWidth = gap.length * (widths.length - 1);
	const room = Math.floor((pageWidth - figuresWidth - gapsWidth) / names);
	const fitted = (cell: string, column: number): string =>
		column < names
			? shortened(cell, room).padEnd(Math.min(room, widths[column]!))
			: cell.padStart(widths[column]!);
	return rows.map(row => row.map(fitted).join(gap).trimEnd());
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

/** The mean time of a move, in milliseconds. */
export function moveTime(ms: number): string {
	if (ms < 1) return fixed(ms, 3);
	return fixed(ms, ms < 100 ? 1 : 0);
}
