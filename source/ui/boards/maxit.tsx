import type {ReactNode} from 'react';
import {maxit} from '../../games/maxit/index.js';
import {parseSquare, rowLabel, squareName} from '../../games/maxit/notation.js';
import {legalSquares, take, type Position} from '../../games/maxit/position.js';
import {largestFirst, linesOpen, type MaxitState} from '../../games/maxit/rules.js';
import {attempt} from '../../common/refusal.js';
import {sideBySide} from '../../games/seats.js';
import type {Size} from '../../terminal/surface.js';
import {useGridControls, type GridRules} from '../hooks/use-grid-controls.js';
import {large} from '../text.js';
import {felt, strong, toneOf} from '../theme.js';
import {Grid, gridSize, type GridPlan} from './grid.js';
import type {BoardProps, GameUi} from './game-ui.js';
import {fills, type TileStyle} from './tile.js';

const largeFrom = 6;

function planOf({position, captures}: MaxitState): GridPlan {
	// Numbers that were taken still count, so that the board keeps its size.
	const numbers = [...position.cells, ...captures.map(({value}) => value)];
	const figures = Math.max(2, ...numbers.map(number => String(number ?? 0).length));
	function widthFor(height: number): number {
		// A tile is about square, with room for its number and a mark on either side.
		const faceWidth = height >= largeFrom ? 3 * figures : figures;
		return Math.max(2 * height, faceWidth + (height < 3 ? 2 : 4));
	}

	return {size: position.size, widthFor, tallest: 8};
}

function faceOf(number: number | null, isMarker: boolean, rows: number): string[] {
	if (number === null) return [isMarker ? '◆' : '·'];
	return rows >= largeFrom ? large(number) : [String(number)];
}

/** A tile's look under the cursor. The last move and a hint keep their own colours. */
function underCursorLook(look: TileStyle): TileStyle {
	const marked = {...look, sides: '[]', outline: 'double'} as const;
	if (look.sides) return marked;
	return look.fill === fills.open
		? {...marked, fill: fills.cursor}
		: {...marked, fill: fills.barred, ink: felt.bright};
}

/** The row and the column that the mover may take from. */
function openLines({size, current, reach}: Position): {row?: number; column?: number} {
	if (current === null) return {};
	return {
		row: reach === 'column' ? undefined : Math.floor(current / size),
		column: reach === 'row' ? undefined : current % size,
	};
}

function Board({
	view,
	players,
	room,
	controls,
	suggestion,
	marks,
	flourish,
}: BoardProps<MaxitState, number>): ReactNode {
	const {position, captures} = view;
	const {size, cells, current} = position;
	const legal = new Set(legalSquares(position));
	const suggested = suggestion === undefined ? undefined : parseSquare(size, suggestion);
	const last = captures.at(-1);

	function lookOf(square: number): TileStyle {
		const cell = cells[square]!;
		const ink = cell < 0 ? 160 : felt.dark;
		if (square === current && cells[square] === null) {
			const fill = last ? fills.players[players[last.seat].side] : fills.barred;
			return {ink: felt.bright, fill, bold: true, sides: '**', outline: 'starred'};
		}

		if (square === suggested) return {ink, fill: fills.hint, bold: true, sides: '><', outline: 'light'};
		if (squareName(size, square) === marks?.played)
			return {ink, fill: fills.played, bold: true, sides: '▸◂', outline: 'heavy'};
		if (legal.has(square)) return {ink, fill: fills.open, bold: true, outline: 'light'};
		if (cells[square] === null) return {ink: square === captures.at(-2)?.square ? felt.label : felt.faint};
		return {ink: cell < 0 ? 174 : 250, fill: fills.idle};
	}

	function tileAt(square: number, {rows}: Size, underCursor: boolean): {face: string[]; look: TileStyle} {
		const number = square === last?.square ? last.value : (cells[square] as number | null);
		const face = faceOf(number, square === current, rows);
		const look = {...lookOf(square), label: marks?.worths.get(squareName(size, square))};
		return {face, look: underCursor ? underCursorLook(look) : look};
	}

	return (
		<Grid
			plan={planOf(view)}
			room={room}
			tileAt={tileAt}
			rowLabel={rowLabel}
			columnLabel={column => String(column + 1)}
			open={legal.size > 0 ? openLines(position) : undefined}
			cursor={controls?.cursor}
			drawnFrom={[view, suggestion, marks]}
			flourish={flourish}
			onPick={controls?.pick}
		/>
	);
}

function gridRules({position}: MaxitState): GridRules {
	const {size, current} = position;
	return {
		size,
		legal: legalSquares(position),
		home: current ?? 0,
		name: square => squareName(size, square),
		locate(typed, cursor) {
			const square = attempt(() =>
				parseSquare(size, typed.length === 1 ? typed + ((cursor % size) + 1) : typed),
			);
			return typeof square === 'number' ? square : undefined;
		},
		extend(typed, character, cursor) {
			if (!/\d/.test(character)) return character === ' ' ? undefined : character;
			// A digit alone picks a column in the cursor's row.
			return `${typed || rowLabel(Math.floor(cursor / size))}${character}`.slice(0, 4);
		},
	};
}

/** What the square under the cursor would leave the other player. */
function lookOn({position}: MaxitState, cursor: number): string {
	const {size, cells} = position;
	if (!legalSquares(position).includes(cursor)) return `Take from ${linesOpen(position)}.`;
	const [reply] = largestFirst(take(position, cursor));
	const effect =
		reply === undefined ? 'ends the game' : `leaves them ${cells[reply]} at ${squareName(size, reply)}`;
	return `Taking ${cells[cursor]} ${effect}.`;
}

/** The same, and until the first move the rule. */
function note(state: MaxitState, cursor: number): string {
	if (state.captures.length > 1 || state.scores[state.mover] !== 0) return lookOn(state, cursor);
	const line = {both: 'row or column', row: 'column', column: 'row'}[state.position.reach];
	return `Take a lit number; they must take from its ${line}. Most points wins.\n${lookOn(state, cursor)}`;
}

/** Maxit on the screen. */
export const maxitUi: GameUi<MaxitState, number> = {
	game: maxit,
	Board,
	useControls: props => useGridControls(gridRules(props.view), props),
	smallest: view => gridSize(planOf(view), 1),
	scores: ({scores}) => scores,
	standing: ({scores}, players) =>
		sideBySide(players, (name, seat) => `${name} ${strong(String(scores[seat]), toneOf(players, seat))}`),
	note,
	legend: 'Key: +4 is a win by 4',
	verbs: {arrows: 'move', enter: 'take'},
	keys: () => [
		['←↑↓→ hjkl', 'move the cursor'],
		['Tab', 'next legal square'],
		['b3', 'go to that square'],
		['Enter Space', 'take the number'],
	],
};
