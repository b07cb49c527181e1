import {Refusal} from '../../common/refusal.js';
import {quoted, squeezed} from '../../common/words.js';

const rowLabels = 'abcdefghijklmnopqrstuvwxyz';

/** A row's letter; the top row is `a`. */
export function rowLabel(row: number): string {
	return rowLabels.charAt(row);
}

/** A square's name, such as `b3`. */
export function squareName(size: number, square: number): string {
	return `${rowLabel(Math.floor(square / size))}${(square % size) + 1}`;
}

/** The square that some text names, or a `Refusal`. */
export function parseSquare(size: number, text: string): number {
	const name = squeezed(text);
	const span = `a1 to ${squareName(size, size * size - 1)}`;
	if (!/^[a-z]\d{1,3}$/.test(name)) {
		throw new Refusal(`${quoted(text)} is not a square; give a row and a column, from ${span}.`);
	}

	const row = rowLabels.indexOf(name.charAt(0));
	const column = Number(name.slice(1)) - 1;
	if (row >= size || column < 0 || column >= size) throw new Refusal(`${name} is off the board (${span}).`);
	return row * size + column;
}
