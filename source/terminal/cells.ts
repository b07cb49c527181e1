import stringWidth from './ink/string-width.js';

/** One character cell. The second cell of a wide character has no text. `style` is a list of SGR parameters. */
export type Cell = {readonly text: string; readonly style: string};

/** An empty cell. */
export const blank: Cell = {text: ' ', style: ''};

type Attribute = 'weight' | 'ink' | 'fill';

// The codes that open and close the theme's styles. Chalk puts each in a sequence of its own.
const attributes: Readonly<Record<string, Attribute>> = {
	1: 'weight',
	22: 'weight',
	38: 'ink',
	39: 'ink',
	48: 'fill',
	49: 'fill',
};
const closers = new Set(['22', '39', '49']);

/** The cells of a styled line. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	const open: Record<Attribute, string> = {weight: '', ink: '', fill: ''};
	for (const [index, part] of line.split('\u001B[').entries()) {
		const end = index === 0 ? -1 : part.indexOf('m');
		const code = part.slice(0, Math.max(0, end));
		const attribute = attributes[code.split(';', 1)[0]!];
		if (attribute) open[attribute] = closers.has(code) ? '' : `;${code}`;
		const style = open.weight + open.ink + open.fill;
		for (const text of part.slice(end + 1)) {
			const width = stringWidth(text);
			if (width > 0) cells.push({text, style});
			else if (cells.length > 0) cells.push({text: cells.pop()!.text + text, style});
			if (width > 1) cells.push({text: '', style});
		}
	}

	return cells;
}
