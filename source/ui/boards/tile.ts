import type {Worth} from '../../analysis/commentary.js';
import type {Size} from '../../terminal/surface.js';
import {centred} from '../text.js';
import {felt, inColour, styled, type Style} from '../theme.js';

/** The corners and edges of the boxes that stand in for fills where there is no colour. */
const outlines = {light: '╭─╮│╰╯', heavy: '┏━┓┃┗┛', double: '╔═╗║╚╝', starred: '*** **'} as const;

/** How a tile is drawn. */
export type TileStyle = {
	readonly ink: number;
	/** The tile's face and its lower edge. Without them there is only the table. */
	readonly fill?: readonly [face: number, edge: number];
	readonly bold?: boolean;
	/** A character for each side of the text, which marks the tile with or without colour. */
	readonly sides?: string;
	readonly outline?: keyof typeof outlines;
	/** A word for its lower edge. A tile of one row shows it in place of its face. */
	readonly label?: Worth;
};

/** The fills that the boards share. */
export const fills = {
	idle: [238, 237],
	open: [230, 180],
	cursor: [220, 172],
	barred: [243, 240],
	hint: [114, 71],
	played: [215, 173],
	players: [
		[26, 25],
		[161, 125],
	],
} as const;

/** Text on the table. */
export function onTable(text: string, ink?: number, bold?: boolean): string {
	return styled(text, {ink, bold, fill: felt.table});
}

/** How many rows of a tile of this height can hold its face. */
function faceRows(height: number): number {
	return height < 3 ? 1 : height - 1 - (height % 2);
}

/** The gap between tiles of this height that looks as wide as the gap between their rows. */
export function gapFor(height: number): number {
	return height > 1 && height % 2 === 1 ? 2 : 1;
}

function faceLines(face: readonly string[], rows: number, width: number, sides = '  '): string[] {
	const top = (rows - face.length) >> 1;
	return Array.from({length: rows}, (_, row) => {
		const [left, right] = row === (rows - 1) >> 1 ? sides : '  ';
		return `${left}${centred(face[row - top] ?? '', width - 2)}${right}`;
	});
}

function outlined(face: readonly string[], {sides, outline}: TileStyle, {columns, rows}: Size): string[] {
	if (rows < 3) return faceLines(face, rows, columns, sides ?? (outline && '()'));
	const [topLeft, across, topRight, down, bottomLeft, bottomRight] = outline ? outlines[outline] : '      ';
	const edge = across!.repeat(columns - 2);
	// In a narrow tile the marks take the place of the box's sides.
	const roomy = columns - 4 >= face[0]!.length;
	const body = roomy
		? faceLines(face, rows - 2, columns - 2, sides).map(line => `${down}${line}${down}`)
		: faceLines(face, rows - 2, columns, sides).map(line => line.replace(/^ (.*) $/, `${down}$1${down}`));
	return [`${topLeft}${edge}${topRight}`, ...body, `${bottomLeft}${edge}${bottomRight}`];
}

/** The colours of a label: for a win, a loss and a draw. */
function labelStyle({sign}: Worth): Style {
	const style = {ink: felt.bright, bold: true};
	if (sign === 0) return {...style, fill: 241};
	return {...style, fill: sign > 0 ? 28 : 124};
}

/** A tile of one row, whose label takes the place of its face. A marked one keeps its left mark. */
function labelOnly(text: string, label: Worth, {sides, ink, fill}: TileStyle, columns: number): string {
	if (!sides) return styled(centred(text, columns), labelStyle(label));
	const row = text.length + 2 <= columns ? centred(text, columns) : text.slice(1 - columns).padStart(columns);
	return styled(sides.charAt(0) + row.slice(1), {ink, fill: fill![0], bold: true});
}

/** The rows of a tile with some lines of text on its face, and its label if it has one. */
export function tile(face: readonly string[], look: TileStyle, size: Size): string[] {
	const {columns, rows} = size;
	const {label} = look;
	if (!label) return plainTile(face, look, size);
	// What does not fit loses its last figures, which matter least.
	const text = label.text.length > columns ? `${label.text.slice(0, columns - 1)}…` : label.text;
	if (rows === 1) return [labelOnly(text, label, look, columns)];

	const lines = plainTile(face, look, size);
	if (inColour()) return lines.with(-1, styled(centred(text, columns), labelStyle(label)));
	const edge = lines.at(-1)!;
	const start = Math.ceil((columns - text.length) / 2);
	return lines.with(-1, edge.slice(0, start) + text + edge.slice(start + text.length));
}

/** Half blocks leave a gap above and below. */
function plainTile(face: readonly string[], look: TileStyle, size: Size): string[] {
	if (!inColour()) return outlined(face, look, size);
	const {columns, rows} = size;
	const [fill, edge] = look.fill ?? [felt.table, felt.table];
	const strip = (block: string, ink: number): string =>
		look.fill ? onTable(block.repeat(columns), ink) : onTable(' '.repeat(columns));
	const body = faceLines(face, faceRows(rows), columns, look.sides).map(line =>
		styled(line, {ink: look.ink, fill, bold: look.bold}),
	);
	if (rows === 1) return body;
	return rows % 2 === 0 ? [...body, strip('▀', edge)] : [strip('▄', fill), ...body, strip('▀', fill)];
}

/** Whether a size fits a room, with some rows to spare. */
export function fits({columns, rows}: Size, room: Size, spare = 0): boolean {
	return columns <= room.columns && rows + spare <= room.rows;
}

/** Tiles side by side, as rows of text. */
export function inRow(tiles: ReadonlyArray<readonly string[]>, gap: number): string[] {
	const between = onTable(' '.repeat(gap));
	return tiles[0]!.map((_, row) => tiles.map(one => one[row]).join(between));
}

/** Rows of a board, with a rounded edge of table above and below if there is room for it. */
export function withRim(
	lines: readonly string[],
	width: number,
	room: Size,
): {lines: readonly string[]; top: number} {
	if (!inColour() || lines.length >= room.rows) return {lines, top: 0};
	const rim = (blocks: string): string =>
		styled(`${blocks[0]}${blocks[1]!.repeat(width - 2)}${blocks[2]}`, {ink: felt.table});
	return {lines: [rim('▗▄▖'), ...lines, rim('▝▀▘')].slice(0, room.rows), top: 1};
}

const rainbow = [203, 215, 227, 120, 87, 141];

/** A look with the flourish's wave passing over it. `place` runs from 0 to 1 across the board. */
export function waved(look: TileStyle, place: number, flourish: number | undefined): TileStyle {
	const colour = rainbow[Math.floor(((flourish ?? 1) * 1.7 - place) * 10)];
	return colour === undefined ? look : {...look, ink: felt.dark, fill: [colour, colour], outline: 'double'};
}
