import stringWidth, {escapes} from './ink/string-width.js';
import {plain, restyled, type Sgr} from './style.js';

/** One character cell. The second cell of a wide character has no text. */
export type Cell = {readonly text: string; readonly style: Sgr};

/** An empty cell. */
export const blank: Cell = {text: ' ', style: plain};

/** The cells of a styled line. Links and control characters are left out. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	let style = plain;
	// Texts alternate with the parameters of the styles between them; a link has none.
	const parts: Array<string | undefined> = line.split(escapes);
	for (const [index, part] of parts.entries()) {
		if (part === undefined) continue;
		if (index % 2 === 1) {
			style = restyled(style, part);
			continue;
		}

		for (const text of part) {
			const width = stringWidth(text);
			if (width > 0) cells.push({text, style});
			else if (/\p{Mark}/u.test(text)) addAccent(cells, text);
			if (width > 1) cells.push({text: '', style});
		}
	}

	return cells;
}

function addAccent(cells: Cell[], mark: string): void {
	const at = cells.findLastIndex(({text}) => text !== '');
	const letter = cells[at];
	if (letter) cells[at] = {...letter, text: letter.text + mark};
}

/** The cells from one column up to another. Half of a wide character becomes a space. */
export function sliceCells(cells: readonly Cell[], from: number, to = cells.length): Cell[] {
	const start = Math.max(0, from);
	const end = Math.max(0, to);
	return cells.slice(start, end).map((cell, index) => {
		const lostFirstHalf = index === 0 && cell.text === '';
		const lostSecondHalf = start + index === end - 1 && cells[end]?.text === '';
		return lostFirstHalf || lostSecondHalf ? {...cell, text: ' '} : cell;
	});
}

/** The styled line that has these cells. */
export function styledLine(cells: readonly Cell[]): string {
	let line = '';
	let last = plain;
	for (const {text, style} of cells) {
		line += style === last ? text : style + text;
		last = style;
	}

	return last === plain ? line : line + plain;
}
