import {printable} from '../common/words.js';
import stringWidth from '../terminal/ink/string-width.js';

/** Unstyled text in the middle of a width. An odd blank goes to the left, so that numbers line up. */
export function centred(text: string, width: number): string {
	const spare = Math.max(0, width - stringWidth(text));
	return ' '.repeat(Math.ceil(spare / 2)) + text + ' '.repeat(Math.floor(spare / 2));
}

/** Unstyled text in exactly a width: with blanks after it, or cut short. */
export function fittedTo(text: string, width: number): string {
	const characters = [...text];
	let shown = text;
	while (stringWidth(shown) > width) {
		characters.pop();
		shown = `${characters.join('')}…`;
	}

	return shown + ' '.repeat(width - stringWidth(shown));
}

/** A line of narrow characters, cut into rows of a width wherever that falls. */
export function inRows(line: string, width: number): string[] {
	return Array.from({length: Math.ceil(line.length / width)}, (_, row) =>
		line.slice(row * width, (row + 1) * width),
	);
}

// prettier-ignore
const figures: Readonly<Record<string, readonly [string, string, string]>> = {
	0: ['┏━┓', '┃ ┃', '┗━┛'], 1: ['╺┓ ', ' ┃ ', '╺┻╸'], 2: ['┏━┓', '┏━┛', '┗━╸'], 3: ['╺━┓', ' ━┫', '╺━┛'],
	4: ['╻ ╻', '┗━┫', '  ╹'], 5: ['┏━╸', '┗━┓', '┗━┛'], 6: ['┏━╸', '┣━┓', '┗━┛'], 7: ['╺━┓', '  ┃', '  ╹'],
	8: ['┏━┓', '┣━┫', '┗━┛'], 9: ['┏━┓', '┗━┫', '╺━┛'], '-': ['   ', '╺━╸', '   '],
};

/** A number three rows high, and three columns wide for each figure. */
export function large(number: number): string[] {
	return [0, 1, 2].map(row => [...String(number)].map(figure => figures[figure]![row]).join(''));
}

/** A picture of square pixels, two to a row of text. `lit` takes a pixel's column and row. */
export function pixels(width: number, rows: number, lit: (x: number, y: number) => boolean): string[] {
	return Array.from({length: rows}, (_, row) =>
		Array.from(
			{length: width},
			(__, x) => ' ▀▄█'[Number(lit(x, 2 * row)) + 2 * Number(lit(x, 2 * row + 1))],
		).join(''),
	);
}

/** A text after a key of it has been typed: Backspace, or a character. Other keys leave it alone. */
export function typedInto(text: string, key: string, longest: number): string {
	if (key === 'backspace') return [...text].slice(0, -1).join('');
	return [...key].length === 1 && text.length < longest ? text + printable(key) : text;
}
