import type {GlyphSet} from './glyphs.js';
import type {Point} from './surface.js';

// One each of the lines, blocks and shapes, whose width Unicode leaves to the terminal.
const sample = '─▀●';
// On the first row the answer would look like F3 with a modifier.
const row = 2;
const patienceMs = 300;

/** Finds out how wide a terminal draws symbols, by printing some and asking where the cursor is. */
export class WidthProbe {
	#settled = Promise.resolve();
	#settle: (() => void) | undefined;

	/** The bytes that put the question, on a blank screen, and leave it blank. */
	ask(): string {
		this.#settled = new Promise(resolve => {
			this.#settle = resolve;
			setTimeout(resolve, patienceMs);
		});
		return `\u001B[${row}H${sample}\u001B[6n\u001B[2K`;
	}

	/** Takes a report of the cursor, and gives the glyphs to change to, if it shows that the symbols did not fit. */
	answer({x, y}: Point): GlyphSet | undefined {
		if (y !== row - 1) return undefined;
		this.#settle?.();
		if (x <= sample.length) return undefined;
		// A terminal that knows no UTF-8 has drawn a character for each byte.
		return x > 2 * sample.length ? 'ascii' : 'unambiguous';
	}

	/** Resolves once the answer has come, or is overdue. */
	async settled(): Promise<void> {
		return this.#settled;
	}
}
