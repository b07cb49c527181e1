import type {GlyphSet} from './glyphs.js';
import type {Point} from './surface.js';

// A terminal that knows no UTF-8 takes each of these for two characters. Every other draws it in one cell.
const letters = 'ääää';
// One each of the lines, blocks and shapes, whose width Unicode leaves to the terminal.
const symbols = '─▀●';
// On the first row the answer would look like F3 with a modifier.
const row = 2;
// Enough for the slowest link. Only someone who leaves at once, from a terminal that never answers, waits so long.
const patienceMs = 2000;

/** The glyphs that suit a terminal which drew the letters and the symbols in so many cells. */
function glyphsFor(cells: number): GlyphSet {
	const symbolCells = cells - letters.length;
	if (symbolCells === symbols.length) return 'unicode';
	const areSomeWide = symbolCells > symbols.length && symbolCells <= 2 * symbols.length;
	return areSomeWide ? 'unambiguous' : 'ascii';
}

/** Finds out how wide a terminal draws symbols, by printing some and asking where the cursor is. */
export class WidthProbe {
	#settled = Promise.resolve();
	#settle: (() => void) | undefined;

	/** The bytes that put the question, on a blank screen, and leave it blank. */
	ask(): string {
		const {promise, resolve} = Promise.withResolvers<void>();
		const timer = setTimeout(resolve, patienceMs);
		this.#settled = promise;
		this.#settle = () => {
			clearTimeout(timer);
			this.#settle = undefined;
			resolve();
		};

		return `\u001B[${row}H${letters}${symbols}\u001B[6n\u001B[2K`;
	}

	/** Takes a report of the cursor, and gives the glyphs that it calls for, if it is the answer. */
	answer({x, y}: Point): GlyphSet | undefined {
		if (!this.#settle || y !== row - 1) return undefined;
		this.#settle();
		return glyphsFor(x);
	}

	/** Resolves once the answer has come, or is overdue. */
	async settled(): Promise<void> {
		return this.#settled;
	}
}
