import type {ReactNode} from 'react';
import {attempt} from '../../common/refusal.js';
import {sideBySide, type Seat} from '../../games/seats.js';
import {ticTacToe} from '../../games/tic-tac-toe/index.js';
import {
	cellName,
	freeCells,
	marks,
	parseCell,
	spelled,
	winningCells,
	type Grid as GridState,
} from '../../games/tic-tac-toe/rules.js';
import type {Size} from '../../terminal/surface.js';
import {useGridControls, type GridRules} from '../hooks/use-grid-controls.js';
import {pixels} from '../text.js';
import {felt, strong, toneOf} from '../theme.js';
import {Grid, gridSize, type GridPlan} from './grid.js';
import type {BoardProps, GameUi} from './game-ui.js';
import {fills, type TileStyle} from './tile.js';

const plan: GridPlan = {size: 3, widthFor: height => 2 * height + 3, tallest: 13};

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
	players,
	room,
	controls,
	suggestion,
	marks: analysis,
	flourish,
}: BoardProps<GridState, number>): ReactNode {
	const line = winningCells(view);
	const suggested = suggestion === undefined ? undefined : parseCell(suggestion);

	function lookOf(cell: number, seat: Seat | null): TileStyle {
		if (cell === suggested) return {ink: felt.dark, fill: fills.hint, sides: '><', outline: 'light'};
		if (cellName(cell) === analysis?.played)
			return {ink: felt.dark, fill: fills.played, sides: '▸◂', outline: 'heavy'};
		if (seat === null) return {ink: 247, fill: [240, 238], outline: 'light'};
		const side = players[seat].side;
		if (line.includes(cell))
			return {ink: felt.bright, fill: fills.players[side], bold: true, sides: '★★', outline: 'heavy'};
		if (cell === view.last)
			return {ink: felt.players[side], fill: fills.idle, bold: true, sides: '**', outline: 'starred'};
		return {ink: felt.players[side], fill: [236, 236], bold: true, sides: '  ', outline: 'light'};
	}

	function tileAt(cell: number, {rows}: Size, underCursor: boolean): {face: string[]; look: TileStyle} {
		const seat = view.cells[cell] as Seat | null;
		// Tall tiles keep a row clear above and below the mark.
		const innerRows = rows > 7 ? rows - 4 : rows - 2;
		const markRows = innerRows % 2 === 0 ? innerRows - 1 : innerRows;
		const face = seat === null ? [spelled(cellName(cell))] : markOf(seat, markRows);
		const look = {...lookOf(cell, seat), label: analysis?.worths.get(cellName(cell))};
		if (!underCursor) return {face, look};
		const marked: TileStyle = {...look, sides: '[]', outline: 'double'};
		// A mark and a hint keep their own colours.
		if (seat !== null || cell === suggested) return {face, look: marked};
		return {face, look: {...marked, ink: felt.dark, fill: fills.cursor, bold: true}};
	}

	return (
		<Grid
			plan={plan}
			room={room}
			tileAt={tileAt}
			rowLabel={String}
			columnLabel={String}
			cursor={controls?.cursor}
			drawnFrom={[view, suggestion, analysis]}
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
		name: cell => spelled(cellName(cell)),
		locate(typed, cursor) {
			const cell = attempt(() => parseCell(typed.length === 1 ? typed + Math.floor(cursor / 3) : typed));
			return typeof cell === 'number' ? cell : undefined;
		},
		extend(typed, character) {
			const half = /^\d$/.test(typed);
			if (/\d/.test(character)) return half ? `${typed} ${character}` : character;
			// Between x and y a blank is a separator. Anywhere else it plays.
			if (character === ' ') return half ? typed : undefined;
			return '(,)'.includes(character) ? typed : character;
		},
	};
}

/** Tic-tac-toe on the screen. */
export const ticTacToeUi: GameUi<GridState, number> = {
	game: ticTacToe,
	Board,
	useControls: props => useGridControls(gridRules(props.view), props),
	smallest: () => gridSize(plan, 1),
	standing: (_, players) =>
		sideBySide(players, (name, seat) => `${name} ${strong(marks[seat], toneOf(players, seat))}`),
	note: () => '',
	legend: "Key: mover's result",
	verbs: {arrows: 'move', enter: 'mark'},
	keys: () => [
		['←↑↓→ hjkl', 'move the cursor'],
		['Tab', 'next free cell'],
		['1 2', 'go to x 1, y 2'],
		['Enter Space', 'mark the cell'],
	],
};
