import {blank, cellsOf, styledLine, sliceCells, type Cell} from '../cells.js';
import stringWidth from './string-width.js';

type Piece = {x: number; text: string};
type Transformer = (line: string, index: number) => string;
type Clip = {x1: number; x2: number; y1: number; y2: number};

const unclipped: Clip = {x1: -Infinity, x2: Infinity, y1: -Infinity, y2: Infinity};

/** A row's pieces side by side, unless two of them overlap. */
function joined(pieces: readonly Piece[]): string | undefined {
	let line = '';
	let width = 0;
	for (const {x, text} of pieces.toSorted((left, right) => left.x - right.x)) {
		if (x < width) return undefined;
		line += ' '.repeat(x - width) + text;
		width = x + stringWidth(text);
	}

	return line;
}

/** A row's pieces, each laid over those before it. */
function layered(pieces: readonly Piece[]): string {
	let row: Cell[] = [];
	for (const {x, text} of pieces) {
		const cells = cellsOf(text);
		while (row.length < x) row.push(blank);
		row = [...sliceCells(row, 0, x), ...sliceCells(cells, -x), ...sliceCells(row, x + cells.length)];
	}

	return styledLine(row);
}

/**
 * Puts laid-out texts together into a frame. The bundle has this in place of Ink's, which takes every style
 * apart for every cell. This one does so only where texts overlap or are clipped.
 */
export default class Output {
	readonly #rows: Piece[][];
	readonly #clips: Clip[] = [unclipped];

	constructor({height}: {height: number}) {
		this.#rows = Array.from({length: height}, () => []);
	}

	clip({x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity}: Partial<Clip>): void {
		const outer = this.#clips.at(-1)!;
		this.#clips.push({
			x1: Math.max(outer.x1, x1),
			x2: Math.min(outer.x2, x2),
			y1: Math.max(outer.y1, y1),
			y2: Math.min(outer.y2, y2),
		});
	}

	unclip(): void {
		this.#clips.pop();
	}

	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		const {x1, x2, y1, y2} = this.#clips.at(-1)!;
		for (const [index, line] of text.split('\n').entries()) {
			if (y + index < y1 || y + index >= y2) continue;
			const isClipped = x2 < Infinity && (x < x1 || x + stringWidth(line) > x2);
			const shown = isClipped ? styledLine(sliceCells(cellsOf(line), x1 - x, x2 - x)) : line;
			const styled = transformers.reduce((result, transform) => transform(result, index), shown);
			if (styled !== '') this.#rows[y + index]?.push({x: Math.max(x, x1), text: styled});
		}
	}

	get(): {output: string; height: number} {
		const lines = this.#rows.map(pieces => (joined(pieces) ?? layered(pieces)).trimEnd());
		return {output: lines.join('\n'), height: lines.length};
	}
}
