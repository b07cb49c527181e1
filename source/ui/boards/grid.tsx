import type {ReactNode} from 'react';
import {range} from '../../common/words.js';
import type {Size} from '../../terminal/surface.js';
import {Picture} from '../components/picture.js';
import {centred} from '../text.js';
import {felt} from '../theme.js';
import {fits, gapFor, inRow, onTable, tile, waved, withRim, type Look} from './tile.js';

/** How many squares there are to a side, and how wide a tile of each height is. */
export type GridPlan = {
	readonly size: number;
	readonly widthFor: (height: number) => number;
	readonly tallest: number;
};

type GridProps = {
	readonly plan: GridPlan;
	readonly room: Size;
	readonly tileAt: (square: number, size: Size) => {face: readonly string[]; look: Look};
	readonly rowLabel: (row: number) => string;
	readonly columnLabel: (column: number) => string;
	/** The row and the column that get a pointer. */
	readonly open?: {readonly row?: number; readonly column?: number};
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

/** A labelled board of squares, with the largest tiles that fit. */
export function Grid({
	plan,
	room,
	tileAt,
	rowLabel,
	columnLabel,
	open,
	flourish,
	onPick,
}: GridProps): ReactNode {
	const {size} = plan;
	// Tall tiles give way to the rim; low ones need every row.
	const height =
		range(2, plan.tallest).findLast(candidate =>
			fits(gridSize(plan, candidate), room, candidate > 3 ? 2 : 0),
		) ?? 1;
	const tileSize = {columns: plan.widthFor(height), rows: height};
	const gap = gapFor(height);
	const indexes = range(0, size - 1);
	const label = (text: string, lit: boolean): string => onTable(text, lit ? felt.accent : felt.label, lit);
	const blank = (width: number): string => onTable(' '.repeat(width));

	const heads = indexes.map(column => {
		const lit = column === open?.column;
		return [label(centred(`${lit ? '▼' : ' '}${columnLabel(column)} `, tileSize.columns), lit)];
	});
	const body = indexes.flatMap(row => {
		const tiles = indexes.map(column => {
			const {face, look} = tileAt(row * size + column, tileSize);
			return tile(face, waved(look, (row + column) / (2 * size - 2), flourish), tileSize);
		});
		const lit = row === open?.row;
		const name = label(` ${rowLabel(row)}${lit ? '▶' : ' '} `, lit);
		return inRow(tiles, gap).map(
			(line, index) => (index === (height - 1) >> 1 ? name : blank(gutter)) + line + blank(margin),
		);
	});
	const head = blank(gutter) + inRow(heads, gap).join('') + blank(margin);
	const {lines, top} = withRim([head, ...body], gridSize(plan, height).columns, room);

	return (
		<Picture
			lines={lines}
			onClick={({x, y}) => {
				const [column, row] = [
					Math.floor((x - gutter) / (tileSize.columns + gap)),
					Math.floor((y - top - 1) / height),
				];
				if (indexes.includes(column) && indexes.includes(row)) onPick?.(row * size + column);
			}}
		/>
	);
}
