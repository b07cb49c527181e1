import {isCell} from './cells.js';
import type {FileRow} from './lines.js';
import {rowLabel} from '../notation.js';
import {sizes} from '../rules.js';

/** One way to take a file's rows: what is left once a size line and labels are peeled off. */
export type FileLayout = {
	readonly rows: readonly FileRow[];
	/** The commonest length of a row, since the odd one out may be the first. */
	readonly width: number;
	/** The side of the square that rows of that length make as a grid, one line or one column. */
	readonly side: number | undefined;
	/** What the size line says. */
	readonly stated?: number;
	/** Whether what was peeled off stands where a row or a column of cells could. */
	readonly labelled: boolean;
};

function layoutOf(rows: readonly FileRow[], labelled: boolean): FileLayout {
	const rowsOfLength = new Map<number, number>();
	for (const {cells} of rows) rowsOfLength.set(cells.length, (rowsOfLength.get(cells.length) ?? 0) + 1);
	const most = Math.max(...rowsOfLength.values());
	const width = [...rowsOfLength.keys()].find(length => rowsOfLength.get(length) === most)!;
	const root = Math.sqrt(rows.length * width);
	const isSquare = Number.isInteger(root) && (rows.length === 1 || width === 1 || rows.length === width);
	return {rows, width, side: isSquare ? root : undefined, labelled};
}

/** Drops the columns that are empty in every row: a margin, or doubled bars or tabs. */
function withoutPadding(rows: readonly FileRow[]): readonly FileRow[] {
	// A gap in a lone row has no others to line up with, so it is an empty cell.
	if (rows.length === 1)
		return rows.map(({line, cells}) => ({line, cells: cells.slice(cells.findIndex(Boolean))}));
	const used = new Set(rows.flatMap(({cells}) => [...cells.keys()].filter(column => cells[column] !== '')));
	return rows.map(({line, cells}) => ({line, cells: cells.filter((_, column) => used.has(column))}));
}

const numberings: ReadonlyArray<(index: number) => string> = [
	rowLabel,
	index => String(index),
	index => String(index + 1),
];

/** Whether labels only count: from a, 0 or 1, bare or as in `a:`, `1)` and `V1`. */
function onlyCount(labels: readonly string[]): boolean {
	const bare = labels.map(label =>
		label
			.toLowerCase()
			.replace(/^[a-z](?=\d)/, '')
			.replace(/[:.)]$/, ''),
	);
	return numberings.some(labelAt => bare.every((label, index) => label === labelAt(index)));
}

/** Whether a row only counts the columns of a layout. Above row labels it may start with a corner. */
function isHeader({cells}: FileRow, {width, labelled}: FileLayout): boolean {
	const corner = cells.slice(0, -width).filter(Boolean);
	const fits = corner.length === 0 || (labelled && corner.length === 1 && /^(0|[^\d*]+)$/.test(corner[0]!));
	return fits && cells.length >= width && onlyCount(cells.slice(-width));
}

/** The rows as they are, and without their first column if it only counts. */
function byRowLabels(padded: readonly FileRow[]): FileLayout[] {
	const rows = withoutPadding(padded);
	const whole = layoutOf(rows, false);
	if (!onlyCount(rows.map(({cells}) => cells[0]!))) return [whole];
	const rest = rows.map(({line, cells}) => ({line, cells: cells.slice(1)}));
	const peeled = layoutOf(rest, true);
	return isGrid(peeled) ? [whole, peeled] : [whole];
}

function isGrid({rows, width}: FileLayout): boolean {
	return rows.length > 1 && width > 1;
}

/** The layouts of `byRowLabels`, and those without the first row if it only counts the columns. */
function byLabels(rows: readonly FileRow[]): FileLayout[] {
	const [header, ...body] = withoutPadding(rows);
	if (body.length === 0) return byRowLabels(rows);
	const headed = byRowLabels(body).filter(layout => isGrid(layout) && isHeader(header!, layout));
	return [...byRowLabels(rows), ...headed.map(layout => ({...layout, labelled: true}))];
}

/** The size that a row states, as `3`, `3 3` or `3 x 3`, if it could be a size line. */
export function statedSize({cells}: FileRow): number | undefined {
	const text = cells.filter(Boolean).join(' ');
	const match = /^\+?(\d+)(?: (?:[x×] )?\1)?$/.exec(text);
	if (!match) return undefined;
	const size = Number(match[1]);
	return size >= sizes.least ? size : undefined;
}

/** How far a layout is from a square of the size that it states. */
export function misfits({rows, width, side, stated}: FileLayout): number {
	const odd = rows.filter(({cells}) => cells.length !== width).length;
	const hasRightSide = side !== undefined && (stated === undefined || stated === side);
	return hasRightSide ? odd : odd + 1;
}

/** How many things keep a layout from being a board. */
export function faults(layout: FileLayout): number {
	return misfits(layout) + layout.rows.flatMap(({cells}) => cells).filter(cell => !isCell(cell)).length;
}

/** The layouts that take the first row for a size line, if it could be one. */
function belowSizeLine(rows: readonly FileRow[]): FileLayout[] {
	const [first, ...rest] = rows;
	const stated = statedSize(first!);
	if (stated === undefined || rest.length === 0) return [];
	return byLabels(rest).map(layout => {
		// `2 2` above rows of two might be one of them.
		const labelled = layout.width === 2 && first!.cells.length === 2;
		return {...layout, stated, labelled};
	});
}

/** Every way to take some rows, the one with the fewest faults first, and of those the least peeled. */
export function layoutsOf(rows: readonly FileRow[]): FileLayout[] {
	return [...byLabels(rows), ...belowSizeLine(rows)]
		.map(layout => ({layout, count: faults(layout)}))
		.sort((one, other) => one.count - other.count)
		.map(({layout}) => layout);
}
