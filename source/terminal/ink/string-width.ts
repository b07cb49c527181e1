import {eastAsianWidth} from 'get-east-asian-width';

/** The escape codes that Ink lets through: a style, whose parameters are captured, or a link. */
// eslint-disable-next-line no-control-regex -- These are escape codes.
export const escapes = /\u001B\[([\d:;]*)m|\u001B\][^\u0007\u001B]*(?:\u0007|\u001B\\)/g;

// Latin letters, punctuation, arrows, signs, lines, blocks, shapes and stars: all that the app itself draws.
const narrow =
	/^[ -~\u00AE-\u02FF\u2010-\u2027\u2030-\u205E\u2190-\u22FF\u2500-\u25FC\u2605\u2713\u2726\u2727]*$/;

/**
 * How many cells a styled text takes. The bundle has this in place of the `string-width` package, whose emoji
 * tables and segmenter take longer to load than the rest of the menu, and most of the time of a frame.
 */
export default function stringWidth(text: string): number {
	const bare = text.includes('\u001B') ? text.replaceAll(escapes, '') : text;
	if (narrow.test(bare)) return bare.length;
	let width = 0;
	for (const character of bare)
		width += /[\p{Mark}\p{Cc}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);
	return width;
}
