import stringWidth from './string-width.js';

type Piece = {x: number; text: string};
type Transformer = (line: string, index: number) => string;

/**
 * Puts laid-out texts together into a frame. The bundle has this in place of Ink's, which takes every style
 * apart for every cell. This one joins whole pieces, so it has no clipping, and of two texts that overlap
 * it keeps the first.
 */
export default class Output {
	readonly #rows: Piece[][];

	constructor({height}: {height: number}) {
		this.#rows = Array.from({length: height}, () => []);
	}

	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		for (const [index, line] of text.split('\n').entries()) {
			this.#rows[y + index]?.push({
				x,
				text: transformers.reduce((styled, transform) => transform(styled, index), line),
			});
		}
	}

	get(): {output: string; height: number} {
		const lines = this.#rows.map(pieces => {
			let line = '';
			let width = 0;
			for (const {x, text} of pieces.sort((left, right) => left.x - right.x)) {
				if (x < width) continue;
				line += ' '.repeat(x - width) + text;
				width = x + stringWidth(text);
			}

			return line.trimEnd();
		});
		return {output: lines.join('\n'), height: lines.length};
	}
}
