/** How a cell is drawn, as the one sequence that sets it, whatever the style before. */
export type Sgr = `\u001B[${string}m`;

type Parts = {
	/** The SGR codes of bold, italic and the like, in order. */
	readonly effects: readonly number[];
	/** The SGR parameters of the two colours, such as `31` or `48;5;235`; empty for the terminal's own. */
	readonly ink: string;
	readonly fill: string;
};

const known = new Map<Sgr, Parts>();

/** The style with these parts. */
export function styleOf(effects: readonly number[], ink: string, fill: string): Sgr {
	const style: Sgr = `\u001B[${['0', ...effects, ink, fill].filter(Boolean).join(';')}m`;
	known.set(style, {effects, ink, fill});
	return style;
}

/** The parts that a style was made from. */
export function partsOf(style: Sgr): Parts {
	return known.get(style)!;
}

/** No style at all. */
export const plain = styleOf([], '', '');

/** The effects that each code ends. */
const endings: Readonly<Record<number, readonly number[]>> = {
	22: [1, 2],
	23: [3],
	24: [4],
	25: [5],
	27: [7],
	28: [8],
	29: [9],
	55: [53],
};
const effectCodes = Object.values(endings).flat();
const defaultInk = 39;
const defaultFill = 49;

// A colour from the palette or in full, or else one code.
const command = /[345]8;5;\d+|[345]8;2(?:;\d+){3}|\d[\d:]*/g;

/** The effects after a code that starts or ends some. */
function effectsAfter(before: readonly number[], code: number): number[] {
	const ended = endings[code] ?? [];
	return effectCodes.filter(
		effect => effect === code || (before.includes(effect) && !ended.includes(effect)),
	);
}

/** A style after the parameters of an SGR sequence. */
export function restyled(style: Sgr, parameters: string): Sgr {
	let {effects, ink, fill} = partsOf(style);
	for (const one of parameters.match(command) ?? ['0']) {
		const code = Number.parseInt(one, 10);
		const tens = Math.floor(code / 10);
		if (code === 0) {
			effects = [];
			ink = '';
			fill = '';
		} else if (tens === 3 || tens === 9) {
			ink = code === defaultInk ? '' : one;
		} else if (tens === 4 || tens === 10) {
			fill = code === defaultFill ? '' : one;
		} else {
			effects = effectsAfter(effects, code);
		}
	}

	return styleOf(effects, ink, fill);
}
