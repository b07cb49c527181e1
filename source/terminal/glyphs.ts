import {eastAsianWidth} from 'get-east-asian-width';

/**
 * The characters that a terminal draws in the cells meant for them: all; those of the PC's console font; all but
 * those of ambiguous width, which it draws wide; or ASCII alone.
 */
export type GlyphSet = 'unicode' | 'console' | 'unambiguous' | 'ascii';

/** Characters, their stand-in in the console's font, and their stand-in in ASCII. Together the rows cover U+2500 to U+259F. */
// prettier-ignore
const standIns: ReadonlyArray<readonly [characters: string, inConsole: string, inAscii: string]> = [
	['─┄┈╌╴╶', '─', '-'], ['━┅┉╍╸╺╼╾', '─', '='], ['│┃┆┇┊┋╎╏╵╷╹╻╽╿', '│', '|'],
	// Corners that differ from joints keep the large figures apart: 5 from 6, and 8 from 9.
	['┌┍┎┏╭', '┌', '.'], ['┐┑┒┓╮', '┐', '.'], ['└┕┖┗╰', '└', "'"], ['┘┙┚┛╯', '┘', "'"],
	['├┝┞┟┠┡┢┣╞╟╠', '├', '+'], ['┤┥┦┧┨┩┪┫╡╢╣', '┤', '+'], ['┬┭┮┯┰┱┲┳╤╥╦', '┬', '+'], ['┴┵┶┷┸┹┺┻╧╨╩', '┴', '+'],
	['┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬', '┼', '+'], ['╱', '/', '/'], ['╲', '\\', '\\'], ['╳✗✘✕✖', 'x', 'x'],
	['═', '═', '='], ['║', '║', '#'], ['╒╓╔', '╔', '#'], ['╕╖╗', '╗', '#'], ['╘╙╚', '╚', '#'], ['╛╜╝', '╝', '#'],
	['▁▂', '_', '_'], ['▃▄', '▄', ','], ['▅', '▄', 'o'], ['▆▇█▉▊▙▛▜▟', '█', '#'], ['▀▔', '▀', '"'],
	['▖▗', '▄', ','], ['▘▝', '▀', '"'], ['▋▌▍', '▌', '|'], ['▐', '▐', '|'], ['▎▏▕', '│', '|'],
	['░', '░', '.'], ['▒▚▞', '▒', ':'], ['▓', '▓', '%'],
	['←⇐↩↵⏎', '←', '<'], ['→⇒↪', '→', '>'], ['↑⇑↗↖', '↑', '^'], ['↓⇓↘↙', '↓', 'v'], ['↔', '↔', '-'], ['↕', '↕', '|'],
	['▲△▴▵', '▲', '^'], ['▼▽▾▿', '▼', 'v'], ['▶▷▸▹►▻❯', '►', '>'], ['◀◁◂◃◄◅❮', '◄', '<'],
	['●◉', '•', '@'], ['•', '•', '*'], ['○◯◦◌◎', '○', 'o'], ['■▪◼', '■', '#'], ['□▫◻◇', '○', 'o'], ['◆♦', '♦', '+'],
	['★☆✦✧', '*', '*'], ['✓✔', '√', '+'], ['·∙⋅', '·', '.'], ['…⋯', '.', '.'],
	['‹«', '«', '<'], ['›»', '»', '>'], ['‘’′', "'", "'"], ['“”″', '"', '"'], ['‐‑‒–—―−', '-', '-'],
	['±', '±', '~'], ['×', 'x', 'x'], ['÷', '÷', '/'], ['≈', '≈', '~'], ['≤', '≤', '<'], ['≥', '≥', '>'],
];

const consoleLetters = /^[ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß¿¡£¥°²½¼]$/;

function substitute(text: string, glyphs: GlyphSet): string {
	const row = standIns.find(([characters]) => characters.includes(text));
	if (row) {
		const [, inConsole, inAscii] = row;
		return glyphs === 'console' ? inConsole : inAscii;
	}

	const code = text.codePointAt(0)!;
	const width = eastAsianWidth(code);
	if (glyphs === 'console' && consoleLetters.test(text)) return text;
	const hasCertainWidth = width === eastAsianWidth(code, {ambiguousAsWide: true}) && !/\p{Mark}/u.test(text);
	if (glyphs === 'unambiguous' && hasCertainWidth) return text;
	// A letter without its accent, or else a sign that something is there.
	const bareLetter = /^[ -~]/.exec(text.normalize('NFKD'))?.[0];
	return (bareLetter ?? '?').padEnd(width, '?');
}

/** What to draw for a cell's text. It takes as many cells as the text. */
export function glyphFor(text: string, glyphs: GlyphSet): string {
	return glyphs === 'unicode' || /^[ -~]?$/.test(text) ? text : substitute(text, glyphs);
}
