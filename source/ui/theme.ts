import chalk from 'chalk';
import type {Players, Seat} from '../games/seats.js';

/** Colours for text on the terminal's own background. Each has a contrast of about 4.5:1 on both white and black. */
export const tones = {muted: 243, accent: 130, good: 29, bad: 131, players: [63, 163]} as const;

/** Colours for boards. They bring their own dark table, so they look alike on every theme. */
export const felt = {
	table: 235,
	label: 245,
	faint: 240,
	bright: 231,
	dark: 16,
	accent: 220,
	players: [75, 211],
} as const;

/** Whether colour, and with it every other style, is on. */
export function inColour(): boolean {
	return chalk.level > 0;
}

/** How some text is drawn, in colours of the 256-colour palette. */
export type Style = {
	readonly ink?: number;
	readonly fill?: number;
	readonly bold?: boolean;
};

const brushes = new Map<string, typeof chalk>();

function brushFor({ink, fill, bold}: Style): typeof chalk {
	let brush = chalk;
	if (ink !== undefined) brush = brush.ansi256(ink);
	if (fill !== undefined) brush = brush.bgAnsi256(fill);
	return bold ? brush.bold : brush;
}

/** Text in a style. */
export function styled(text: string, style: Style): string {
	// Building a chain of styles costs more than using one, and boards use the same few many times.
	const key = `${style.ink},${style.fill},${style.bold},${chalk.level}`;
	return brushes.getOrInsertComputed(key, () => brushFor(style))(text);
}

/** Text that steps back. */
export function muted(text: string): string {
	return styled(text, {ink: tones.muted});
}

/** Text that stands out, in a colour or without. */
export function strong(text: string, ink?: number): string {
	return styled(text, {ink, bold: true});
}

/** A seat's colour for text. */
export function toneOf(players: Players, seat: Seat): number {
	return tones.players[players[seat].side];
}
