import type {ReactNode} from 'react';
import {attempt} from '../../games/refusal.js';
import {sideBySide, type Seat} from '../../games/seats.js';
import {
	cellName,
	freeCells,
	marks,
	parseCell,
	winningCells,
	type Grid as GridState,
} from '../../games/tic-tac-toe/rules.js';
import type {Size} from '../../terminal/surface.js';
import {useGridControls, type GridRules} from '../hooks/use-grid-controls.js';
import {pixels} from '../text.js';
import {felt, sideOf, strong, toneOf} from '../theme.js';
import {Grid, gridSize, type Plan} from './grid.js';
import type {BoardProps, Kit} from './kit.js';
import {fills, type Look} from './tile.js';

const plan: Plan = {size: 3, widthFor: height => 2 * height + 3, tallest: 13};

/** An X or an O that fills this many rows. */
function markOf(seat: Seat, rows: number): string[] {
	if (rows < 3) return [marks[seat]];
	const stroke = Math.max(1, rows / 3.5);
	return pixels(2 * rows + 1, rows, (column, row) => {
		const [x, y] = [Math.abs(column - rows), Math.abs(row + 0.5 - rows)];
		const distance = Math.hypot((x * rows) / (rows + 0.5), y);
		return seat === 0 ? Math.abs(x - y) < stroke : distance <= rows && distance > rows - stroke - 0.1;
	});
}

function Board({
	view,
	names,
	room,
	controls,
	suggestion,
	flourish,
}: BoardProps<GridState, number>): ReactNode {
	const line = winningCells(view);
	const suggested = suggestion === undefined ? undefined : parseCell(suggestion);

	function lookOf(cell: number, seat: Seat | null): Look {
		if (cell === suggested) return {ink: felt.dark, fill: fills.hint, sides: '><', outline: 'light'};
		if (seat === null) return {ink: 247, fill: [240, 238], outline: 'light'};
		const side = sideOf(names, seat);
		if (line.includes(cell))
			return {ink: felt.bright, fill: fills.players[side], bold: true, sides: '★★', outline: 'heavy'};
		if (cell === view.last)
			return {ink: felt.players[side], fill: fills.idle, bold: true, sides: '**', outline: 'starred'};
		return {ink: felt.players[side], fill: [236, 236], bold: true, sides: '  ', outline: 'light'};
	}

	function tileAt(cell: number, {rows}: Size): {face: string[]; look: Look} {
		const seat = view.cells[cell] as Seat | null;
		// Tall tiles keep a row clear above and below the mark.
		const markRows = (rows > 7 ? rows - 4 : rows - 2) - ((rows + 1) % 2);
		const face = seat === null ? [cellName(cell)] : markOf(seat, markRows);
		const look = lookOf(cell, seat);
		if (cell !== controls?.cursor) return {face, look};
		const free = seat === null && cell !== suggested && {ink: felt.dark, fill: fills.cursor, bold: true};
		return {face, look: {...look, ...free, sides: '[]', outline: 'double'}};
	}

	return (
		<Grid
			plan={plan}
			room={room}
			tileAt={tileAt}
			rowLabel={String}
			columnLabel={String}
			flourish={flourish}
			onPick={controls?.pick}
		/>
	);
}

function gridRules(view: GridState): GridRules {
	return {
		size: 3,
		legal: freeCells(view),
		home: view.last ?? 4,
		name: cellName,
		locate(typed, cursor) {
			const cell = attempt(() => parseCell(typed.length === 1 ? typed + Math.floor(cursor / 3) : typed));
			return typeof cell === 'number' ? cell : undefined;
		},
		extend(typed, character) {
			const half = /^\d$/.test(typed);
			if (/\d/.test(character)) return half ? `${typed} ${character}` : character;
			// Between x and y a blank is a separator. Anywhere else it plays.
			return half && character === ' ' ? typed : undefined;
		},
	};
}

/** Tic-tac-toe on the screen. */
export const ticTacToeKit: Kit<GridState, number> = {
	Board,
	useControls: props => useGridControls(gridRules(props.view), props),
	smallest: () => gridSize(plan, 1),
	status: (_, names) =>
		sideBySide(names, seat => `${names[seat]} ${strong(marks[seat], toneOf(names, seat))}`),
	note: () => '',
	verbs: {arrows: 'move', enter: 'mark'},
	keys: () => [
		['←↑↓→ hjkl', 'move the cursor'],
		['Tab', 'next free cell'],
		['1 2', 'go to x 1, y 2'],
		['Enter Space', 'mark the cell'],
	],
};
