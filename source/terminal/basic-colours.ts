import {contrast, rgbOf, type Rgb} from './palette.js';
import {partsOf, styleOf, type Sgr} from './style.js';

const black = 0;
const grey = 7;
/** Added to one of the eight colours, this gives its bright form. */
const bright = 8;
const bold = 1;
const inverse = 7;
/** Round the colour wheel, each colour with the hue where it ends. */
const wheel = [
	{colour: 1, end: 20}, // Red
	{colour: 3, end: 75}, // Yellow
	{colour: 2, end: 165}, // Green
	{colour: 6, end: 195}, // Cyan
	{colour: 4, end: 260}, // Blue
	{colour: 5, end: 345}, // Magenta
	{colour: 1, end: 360}, // Red again
];
const leastContrast = 3;

/** The colour that SGR parameters set: one of the 16 (`31`), of the 256 (`38;5;N`), or any (`38;2;R;G;B`). */
function colourOf(parameters: string): Rgb {
	const [code, kind, ...values] = parameters.split(/[;:]+/).map(Number);
	if (kind === undefined) {
		const basic = code! % 10;
		return rgbOf(code! >= 90 ? basic + bright : basic);
	}

	if (kind === 5) return rgbOf(values[0]!);
	return [values[0]!, values[1]!, values[2]!];
}

/** The one of the eight colours with the same hue. The nearest by distance would be grey for most mid-tones. */
function basicOf([red, green, blue]: Rgb): number {
	const most = Math.max(red, green, blue);
	if (most - Math.min(red, green, blue) <= 40) return most < 128 ? black : grey;
	const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
	const hue = ((angle * 180) / Math.PI + 360) % 360;
	return wheel.find(({end}) => hue < end)!.colour;
}

/** The one of the 16 colours for text, which must not vanish into its background. */
function textOn(background: number, ink: Rgb): number {
	const basic = basicOf(ink);
	const isDull = basic === black || (basic === grey && ink[0] <= 200);
	const wanted = isDull ? basic : basic + bright;
	const isLegible = (colour: number): boolean => contrast(rgbOf(colour), rgbOf(background)) >= leastContrast;
	return [wanted, grey].find(isLegible) ?? black;
}

/** The colour for a block. One that continues a fill must match it, and only the eight can fill. */
function blockOn(fill: string, ink: Rgb): number {
	return fill !== '' || Math.max(...ink) < 64 ? basicOf(ink) : textOn(black, ink);
}

/** The style of a letter or a block in eight colours, with bold for their bright forms. */
export function inBasicColours(style: Sgr, isBlock: boolean): Sgr {
	const {effects, ink, fill} = partsOf(style);
	const background = fill === '' ? black : basicOf(colourOf(fill));
	const basicFill = fill === '' ? '' : `4${background}`;
	// A console shows the other effects as colours of their own.
	const kept = effects.filter(effect => effect === inverse || effect === bold);
	if (ink === '') return styleOf(kept, '', basicFill);

	const colour = isBlock ? blockOn(fill, colourOf(ink)) : textOn(background, colourOf(ink));
	// With a colour, bold means its bright form and nothing else.
	const shown: number[] = kept.filter(effect => effect !== bold);
	if (colour >= bright) shown.unshift(bold);
	return styleOf(shown, `3${colour % bright}`, basicFill);
}
