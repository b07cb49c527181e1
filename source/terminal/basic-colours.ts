import {contrast, rgbOf, type Rgb} from './palette.js';
import {partsOf, styleOf, type Style} from './style.js';

const [black, grey, bright] = [0, 7, 8];
const [bold, inverse] = [1, 7];
// Round the colour wheel from red: red, yellow, green, cyan, blue and magenta, each up to the hue where it ends.
// prettier-ignore
const wheel = [[20, 1], [75, 3], [165, 2], [195, 6], [260, 4], [345, 5], [360, 1]] as const;
const legible = 3;

function colourOf(parameters: string): Rgb {
	const [code, kind, ...values] = parameters.split(/[;:]+/).map(Number) as [number, number?, ...number[]];
	if (kind === undefined) return rgbOf((code % 10) + (code >= 90 ? bright : 0));
	return kind === 5 ? rgbOf(values[0]!) : [values[0]!, values[1]!, values[2]!];
}

/** The one of the eight colours with the same hue. The nearest by distance would be grey for most mid-tones. */
function basicOf([red, green, blue]: Rgb): number {
	const most = Math.max(red, green, blue);
	if (most - Math.min(red, green, blue) <= 40) return most < 128 ? black : grey;
	const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
	const hue = ((angle * 180) / Math.PI + 360) % 360;
	return wheel.find(([end]) => hue < end)![1];
}

/** The one of the 16 colours for text, which must not vanish into its background. */
function textOn(background: number, ink: Rgb): number {
	const basic = basicOf(ink);
	const wanted = basic === black || (basic === grey && ink[0] <= 200) ? basic : basic + bright;
	const reads = (colour: number): boolean => contrast(rgbOf(colour), rgbOf(background)) >= legible;
	return [wanted, grey].find(reads) ?? black;
}

/** The colour for a block. One that continues a fill must match it, and only the eight can fill. */
function blockOn(fill: string, ink: Rgb): number {
	return fill !== '' || Math.max(...ink) < 64 ? basicOf(ink) : textOn(black, ink);
}

/** The style of a letter or a block in eight colours, with bold for their bright forms. */
export function inBasicColours(style: Style, isBlock: boolean): Style {
	const {effects, ink, fill} = partsOf(style);
	const background = fill === '' ? black : basicOf(colourOf(fill));
	let colour: number | undefined;
	if (ink !== '') colour = isBlock ? blockOn(fill, colourOf(ink)) : textOn(background, colourOf(ink));
	// A console shows the other effects as colours of their own.
	const kept = effects.filter(effect => effect === inverse || (effect === bold && colour === undefined));
	return styleOf(
		colour !== undefined && colour >= bright ? [bold, ...kept] : kept,
		colour === undefined ? '' : `3${colour % bright}`,
		fill === '' ? '' : `4${background}`,
	);
}
