import wrapAnsi from 'wrap-ansi';
import {blank, cellsOf, styledLine, sliceCells} from '../cells.js';

/** How many cells stay before the ellipsis. */
function headWidth(width: number, kind: string): number {
	if (kind === 'truncate-start') return 0;
	if (kind === 'truncate-middle') return Math.floor(width / 2);
	return width - 1;
}

function truncated(line: string, width: number, kind: string): string {
	const cells = cellsOf(line);
	if (cells.length <= width) return line;
	if (width < 1) return '';
	const before = headWidth(width, kind);
	const after = width - 1 - before;
	const head = sliceCells(cells, 0, before);
	const tail = sliceCells(cells, cells.length - after);
	// As in Ink, the ellipsis takes its neighbour's style at either end, and has none in the middle.
	const {style} = kind === 'truncate-middle' ? blank : (head.at(-1) ?? tail[0] ?? blank);
	return styledLine([...head, {text: '…', style}, ...tail]);
}

/** Fits a text to a width. The bundle has this in place of Ink's, which is slow to load. */
export default function wrapText(text: string, width: number, kind: string): string {
	if (kind === 'wrap') return wrapAnsi(text, width, {trim: false, hard: true});
	if (!kind.startsWith('truncate')) return text;
	return text
		.split('\n')
		.map(line => truncated(line, Math.floor(width), kind))
		.join('\n');
}
