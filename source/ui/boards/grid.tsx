import {useMemo, type ReactNode} from 'react';
import {range} from '../../common/words.js';
import type {Point, Size} from '../../terminal/surface.js';
import {Picture} from '../components/picture.js';
import {centred} from '../text.js';
import {felt} from '../theme.js';
import {fits, gapFor, inRow, onTable, tile, waved, withRim, type TileStyle} from './tile.js';

/** How many squares there are to a side, and how wide a tile of each height is. */
export type GridPlan = {
	readonly size: number;
	readonly widthFor: (height: number) => number;
	readonly tallest: number;
};

type GridProps = {
	readonly plan: GridPlan;
	readonly room: Size;
	readonly tileAt: (
		square: number,
		size: Size,
		underCursor: boolean,
	) => {face: readonly string[]; look: TileStyle};
	readonly rowLabel: (row: number) => string;
	readonly columnLabel: (column: number) => string;
	/** The row and the column that get a pointer. */
	readonly open?: {readonly row?: number; readonly column?: number};
	readonly cursor: number | undefined;
	/** All that the tiles and the labels depend on. They are drawn again when any of it changes. */
	readonly drawnFrom: readonly unknown[];
	readonly flourish: number | undefined;
	readonly onPick: ((square: number) => void) | undefined;
};

const gutter = 4;
const margin = 2;

/** The room that a grid takes with tiles of this height. */
export function gridSize({size, widthFor}: GridPlan, height: number): Size {
	return {
		columns: gutter + size * widthFor(height) + (size - 1) * gapFor(height) + margin,
		rows: 1 + size * height,
	};
}

function tallestFitting(plan: GridPlan, room: Size): number {
	// Tall tiles give way to the rim; low ones need every row.
	const fitting = range(2, plan.tallest).findLast(height =>
		fits(gridSize(plan, height), room, height > 3 ? 2 : 0),
	);
	return fitting ?? 1;
}

const label = (text: string, lit: boolean): string => onTable(text, lit ? felt.accent : felt.label, lit);
const blank = (width: number): string => onTable(' '.repeat(width));

/** A labelled board of squares, with the largest tiles that fit. */
export function Grid(props: GridProps): ReactNode {
	const {plan, room, tileAt, rowLabel, columnLabel, open, cursor, flourish, onPick, drawnFrom} = props;
	const {size} = plan;
	const height = tallestFitting(plan, room);
	const tileSize = {columns: plan.widthFor(height), rows: height};
	const gap = gapFor(height);
	const indexes = range(0, size - 1);

	function headLine(): string {
		const heads = indexes.map(column => {
			const lit = column === open?.column;
			return [label(centred(`${lit ? '▼' : ' '}${columnLabel(column)} `, tileSize.columns), lit)];
		});
		return blank(gutter) + inRow(heads, gap).join('') + blank(margin);
	}

	function rowLines(row: number, withCursor: boolean): string[] {
		const tiles = indexes.map(column => {
			const square = row * size + column;
			const {face, look} = tileAt(square, tileSize, withCursor && square === cursor);
			return tile(face, waved(look, (row + column) / (2 * size - 2), flourish), tileSize);
		});
		const lit = row === open?.row;
		const name = label(` ${rowLabel(row)}${lit ? '▶' : ' '} `, lit);
		const middle = Math.floor((height - 1) / 2);
		return inRow(tiles, gap).map(
			(line, index) => (index === middle ? name : blank(gutter)) + line + blank(margin),
		);
	}

	// An arrow key changes one or two rows, and drawing the others again would be much of its time.
	const still = useMemo(
		() => ({head: headLine(), rows: indexes.map(row => rowLines(row, false))}),
		[...drawnFrom, height, flourish],
	);
	const cursorRow = cursor === undefined ? undefined : Math.floor(cursor / size);
	const body = still.rows.flatMap((lines, row) => (row === cursorRow ? rowLines(row, true) : lines));
	const {lines, top} = withRim([still.head, ...body], gridSize(plan, height).columns, room);

	function click({x, y}: Point): void {
		const column = Math.floor((x - gutter) / (tileSize.columns + gap));
		const row = Math.floor((y - top - 1) / height);
		if (indexes.includes(column) && indexes.includes(row)) onPick?.(row * size + column);
	}

	return <Picture lines={lines} onClick={click} />;
}
