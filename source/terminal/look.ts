import {inBasicColours} from './basic-colours.js';
import type {Cell} from './cells.js';
import {glyphFor, type GlyphSet} from './glyphs.js';
import {partsOf} from './style.js';

/** What a terminal can show. Screens are drawn for the best, and translated as they are painted. */
export type Look = {readonly colours: 'full' | 'basic'; readonly glyphs: GlyphSet};

const block = /[▀-▟]/;
// Between two colours these only round a tile off, and any letter in their place would be litter.
const edging = /[▀▄▖▗▘▝]/;

/** A row of cells as a terminal can show it. */
export function adapted(cells: Cell[], {colours, glyphs}: Look): Cell[] {
	if (colours === 'full' && glyphs === 'unicode') return cells;
	return cells.map(({text, style}) => {
		const glyph = glyphFor(text, glyphs);
		const isLitter = glyph !== text && partsOf(style).fill !== '' && edging.test(text);
		return {
			text: isLitter ? ' ' : glyph,
			style: colours === 'basic' ? inBasicColours(style, block.test(text)) : style,
		};
	});
}
