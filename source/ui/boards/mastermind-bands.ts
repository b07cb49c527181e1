import {colourLabels, countsOf, type Answer} from '../../games/mastermind/code.js';
import {labelsOf} from '../../games/mastermind/notation.js';
import {contradicted, type MastermindState} from '../../games/mastermind/rules.js';
import type {Size} from '../../terminal/surface.js';
import {emptySlot, type Form, type PegTarget} from '../hooks/use-peg-controls.js';
import {felt, inColour} from '../theme.js';
import {fills, onTable, tile, waved, type TileStyle} from './tile.js';

/** How tall the pegs are, whether answers are spelled out beside their marks, and how many guesses have a row. */
export type BandLayout = {readonly height: number; readonly words: boolean; readonly guesses: number};

/** What the bands are drawn from. */
export type Scene = {
	view: MastermindState;
	layout: BandLayout;
	form: Form | undefined;
	flourish: number | undefined;
};

/** A piece of a band, and what a click on it means. */
export type BandPart = {lines: string[]; width: number; target?: PegTarget};

/** One row of the board: its parts from left to right, and what a click beside them means. */
export type Band = {parts: BandPart[]; target?: PegTarget};

// Face, edge and ink, by colour.
// prettier-ignore
const pegColours = [
	[160, 124, 231], [40, 34, 16], [27, 20, 231], [226, 178, 16], [201, 163, 16],
	[51, 37, 16], [208, 166, 16], [255, 248, 16], [94, 58, 231], [93, 55, 231],
] as const;

const gutter = 6;
const wordsWidth = 23;
const enterLabel = ' Enter';

/** A mark's symbol and ink. In a real set a white peg means misplaced, so an exact one is red, or without colour a tick. */
function markOf(mark: string): [string, number] {
	if (mark === 'x') return [inColour() ? '●' : '✓', 203];
	return mark === 'o' ? ['○', felt.bright] : ['·', felt.faint];
}

/** An answer as a mark for each peg: the exact ones first, and then the misplaced. */
export function sortedMarks(answer: Answer, pegs: number): string {
	const [exact, misplaced] = countsOf(answer);
	return ('x'.repeat(exact) + 'o'.repeat(misplaced)).padEnd(pegs, '-');
}

/** Some marks on the table, each with a blank before it. */
export function marksText(marks: string): string {
	const symbols = [...marks].map(markOf);
	return symbols.map(([symbol, ink]) => onTable(` ${symbol}`, ink)).join('');
}

const pegWidth = ({height}: BandLayout): number => [3, 5, 7, 9][height - 1]!;

/** The room after a row's pegs: for the marks, for "Enter", and for an answer that is typed in by hand. */
function answerWidth({shape: {pegs}, race}: MastermindState): number {
	return 1 + (race ? Math.max(2 * pegs, enterLabel.length) : Math.max(4 * pegs, 16));
}

/** The room that the board takes, without a rival's lane. */
export function layoutSize(view: MastermindState, layout: BandLayout): Size {
	const {shape} = view;
	const pitch = pegWidth(layout) + 1;
	const answer = layout.words ? 2 * shape.pegs + wordsWidth : answerWidth(view);
	const columns = gutter + Math.max(shape.pegs * pitch + answer, shape.colours * pitch) + 1;
	return {columns, rows: (layout.guesses + 2) * layout.height};
}

/** A styled text on the row where pegs have their labels. */
export function textPart({height}: BandLayout, text: string, width: number, target?: PegTarget): BandPart {
	const lines = Array.from({length: height}, (_, row) =>
		row === (height - 1) >> 1 ? text : onTable(' '.repeat(width)),
	);
	return {lines, width, target};
}

/** Some quiet words on the table. */
export function words(
	layout: BandLayout,
	text: string,
	ink: number = felt.label,
	target?: PegTarget,
): BandPart {
	return textPart(layout, onTable(text, ink), text.length, target);
}

function peg(
	layout: BandLayout,
	text: string,
	look: TileStyle,
	target?: PegTarget,
	columns = pegWidth(layout),
): BandPart {
	const lines = tile([text], look, {columns, rows: layout.height}).map(line => line + onTable(' '));
	return {lines, width: columns + 1, target};
}

/** How a peg of a colour is drawn. */
export function colourLook(label: string): TileStyle {
	const [face, edge, ink] = pegColours[colourLabels.indexOf(label)]!;
	return {ink, fill: [face, edge], bold: true, outline: 'light'};
}

function codeParts({layout, flourish}: Scene, code: string, waving: boolean): BandPart[] {
	const lookAt = (label: string, index: number): TileStyle =>
		waved(colourLook(label), index / code.length, waving ? flourish : undefined);
	return [...code].map((label, index) => peg(layout, label, lookAt(label, index)));
}

function slotParts({layout}: Scene, {kind, slots, at}: Form): BandPart[] {
	return [...slots].map((held, slot) => {
		const neutral: TileStyle = {ink: felt.bright, fill: fills.barred, bold: true, outline: 'light'};
		const look = held !== emptySlot && kind === 'code' ? colourLook(held) : neutral;
		const cursor = slot === Math.min(at, slots.length - 1) && ({sides: '[]', outline: 'double'} as const);
		return peg(
			layout,
			held === emptySlot ? ' ' : held,
			{...look, ...cursor},
			{slot},
			kind === 'code' ? undefined : 3,
		);
	});
}

function answerParts({layout, view}: Scene, answer: Answer, wrong: boolean): BandPart[] {
	const [exact, misplaced] = countsOf(answer);
	const marks = view.shape.feedback === 'pegs' ? answer : sortedMarks(answer, view.shape.pegs);
	const spelled = layout.words ? [words(layout, `  ${exact} exact, ${misplaced} misplaced`)] : [];
	return [
		textPart(layout, marksText(marks), 2 * marks.length),
		...(wrong ? [words(layout, ' wrong', felt.accent)] : spelled),
	];
}

function formParts(scene: Scene, form: Form): BandPart[] {
	const {layout, view} = scene;
	const slots = slotParts(scene, form);
	const ready = form.kind === 'code' && !form.slots.includes(emptySlot);
	if (ready) return [...slots, words(layout, enterLabel, felt.accent, 'enter')];
	if (form.kind === 'code' || view.shape.feedback === 'pegs') return slots;
	const [exact, misplaced] = layout.words ? ['exact ', 'misplaced'] : [`${markOf('x')[0]} `, '○'];
	return [
		words(layout, ' '),
		slots[0]!,
		words(layout, exact, layout.words ? undefined : markOf('x')[1]),
		slots[1]!,
		words(layout, misplaced),
	];
}

function label(layout: BandLayout, text: string, lit: boolean): BandPart {
	return textPart(
		layout,
		onTable(` ${text.padStart(2)} ${lit ? '▶' : ' '} `, lit ? felt.accent : felt.label, lit),
		gutter,
	);
}

/** The top row: the hidden code, the revealed one, or the place to type it. */
export function codeBand(scene: Scene): Band {
	const {view, layout, form} = scene;
	const hidden = Array.from({length: view.shape.pegs}, () =>
		peg(layout, '?', {ink: felt.label, fill: fills.idle}),
	);
	const shown = view.secret === null ? hidden : codeParts(scene, view.secret, true);
	const typing = form?.row === -1;
	return {
		parts: [label(layout, '', typing), ...(typing ? formParts(scene, form) : shown)],
		target: {row: -1},
	};
}

/** The row of one guess: made, being made, or still to come. */
export function guessBand(scene: Scene, row: number): Band {
	const {view, layout, form} = scene;
	const clue = view.clues[row];
	const guess = clue?.guess ?? (row === view.clues.length ? view.pending : null);
	const wrong = view.phase === 'told' && contradicted(view, view.secret!).includes(row);
	const editing = form?.row === row;
	const isLast = row === view.clues.length - 1;
	// The last row on show stands for those that there is no room for yet.
	const more = row === layout.guesses - 1 && layout.guesses < view.guesses && guess === null && !editing;
	const parts = [label(layout, more ? '…' : String(row + 1), form ? editing : isLast)];
	if (guess !== null) parts.push(...codeParts(scene, guess, isLast));
	if (editing) parts.push(...formParts(scene, form));
	else if (clue) parts.push(...answerParts(scene, clue.answer, wrong));
	else if (guess === null)
		parts.push(...Array.from({length: view.shape.pegs}, () => peg(layout, '·', {ink: felt.faint})));
	return {parts, target: {row}};
}

/** The bottom row: what can go in a slot. */
export function paletteBand({view, layout, form}: Scene): Band {
	const lookOf = (character: string): TileStyle =>
		form?.kind === 'answer' ? {ink: felt.dark, fill: fills.open, outline: 'light'} : colourLook(character);
	const choices = [...(form?.alphabet ?? labelsOf(view.shape))].map(character =>
		peg(layout, character, lookOf(character), {character}),
	);
	return {parts: [words(layout, ' use  '), ...choices]};
}
