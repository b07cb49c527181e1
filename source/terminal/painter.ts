import {blank, cellsOf, type Cell} from './cells.js';
import {adapted, type Look} from './look.js';
import {plain, type Sgr} from './style.js';
import type {Point, Size} from './surface.js';

// Moving the cursor takes about as many bytes as this many unchanged cells.
const shortestJump = 6;

/** Turns frames into the bytes that change one into the next, cell by cell. It never clears the screen. */
export class Painter {
	#window: Size = {columns: 0, rows: 0};
	#origin: Point = {x: 0, y: 0};
	#lines: readonly string[] = [];
	#cells: Cell[][] = [];
	#look: Look = {colours: 'full', glyphs: 'unicode'};
	#style = plain;

	/** Paints the last frame afresh, with its upper left corner at `origin`, over whatever the window shows. */
	repaint(window: Size, origin: Point, look: Look): string {
		const frame = this.#lines.join('\n');
		this.#window = window;
		this.#origin = origin;
		this.#look = look;
		this.#lines = [];
		this.#cells = [];
		return this.erase() + this.paint(frame);
	}

	/** The bytes that blank the window. Clearing it instead would push it into some terminals' scrollback. */
	erase(): string {
		return Array.from({length: this.#window.rows}, (_, row) => `\u001B[${row + 1}H\u001B[2K`).join('');
	}

	/** The bytes that take the window from the last frame to this one. */
	paint(frame: string): string {
		const lines = frame.split('\n');
		const rows = Math.min(Math.max(lines.length, this.#lines.length), this.#window.rows - this.#origin.y);
		let bytes = '';
		for (let row = 0; row < rows; row++) {
			if (lines[row] !== this.#lines[row])
				bytes += this.#paintRow(row, adapted(cellsOf(lines[row] ?? ''), this.#look));
		}

		this.#lines = lines;
		return bytes + this.#restyle(plain);
	}

	#paintRow(row: number, cells: Cell[]): string {
		const before = this.#cells[row] ?? [];
		const width = Math.min(Math.max(cells.length, before.length), this.#window.columns - this.#origin.x);
		let bytes = '';
		let cursor = -Infinity;
		for (let column = 0; column < width; column++) {
			const old = before[column] ?? blank;
			const now = cells[column] ?? blank;
			if (old.text === now.text && old.style === now.style) continue;
			if (column - cursor >= shortestJump) {
				bytes += `\u001B[${this.#origin.y + row + 1};${this.#origin.x + column + 1}H`;
				cursor = column;
			}

			for (; cursor <= column; cursor++) {
				const {text, style} = cells[cursor] ?? blank;
				bytes += this.#restyle(style) + text;
			}
		}

		this.#cells[row] = cells;
		return bytes;
	}

	#restyle(style: Sgr): string {
		if (style === this.#style) return '';
		this.#style = style;
		return style;
	}
}
