import {eastAsianWidth} from 'get-east-asian-width';

/* eslint-disable no-control-regex -- Styles are escape codes. */
const styles = /\u001B\[[\d;]*m/g;
/* eslint-enable no-control-regex */
// Latin letters, punctuation, arrows, lines, blocks, shapes and stars: all that the app itself draws.
const narrow = /^[ -\u02FF\u2010-\u2027\u2030-\u205E\u2190-\u21FF\u2500-\u25FC\u2605\u2713\u2726\u2727]*$/;

/**
 * How many cells a styled text takes. The bundle has this in place of the `string-width` package, whose emoji
 * tables and segmenter take longer to load than the rest of the menu, and most of the time of a frame.
 */
export default function stringWidth(text: string): number {
	const bare = text.includes('\u001B') ? text.replaceAll(styles, '') : text;
	if (narrow.test(bare)) return bare.length;
	let width = 0;
	for (const character of bare)
		width += /\p{Mark}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);
	return width;
}
