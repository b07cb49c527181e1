import {isCell} from './cells.js';
import {faults, layoutsOf, misfits, statedSize, type FileLayout} from './layouts.js';
import {refuseLine, type Lines, type FileRow} from './lines.js';

const cellsOf = (rows: readonly FileRow[]): string[] => rows.flatMap(({cells}) => cells);

/** Whether a file's numbers are bound to count here and there: they are all 1 to 3, or run 1, 2, 3 to the end. */
function countsByChance(rows: readonly FileRow[]): boolean {
	const cells = cellsOf(rows);
	return (
		cells.every(cell => /^([1-3]|\.|\*\*)$/.test(cell)) ||
		cells.every((cell, index) => cell === String(index + 1))
	);
}

/** Refuses rows that could be meant in two ways, for which no size was given. */
function refuseDoubt(rows: readonly FileRow[], boards: readonly FileLayout[]): void {
	const [first, second] = boards;
	const {line} = rows[0]!;
	const {side, labelled, width, stated} = first!;
	const board = `a ${side}×${side} board`;
	if (countsByChance(rows)) {
		if (labelled)
			refuseLine(
				line,
				`this is ${board} with labels, or numbers that make no square; for the board, give --size ${side}.`,
			);
	} else if (second) {
		refuseLine(
			line,
			`this is ${board}, or a ${second.side}×${second.side} one with its rows and columns numbered; give --size ${side} or --size ${second.side}.`,
		);
	} else if (width === 1 && stated === undefined && statedSize(rows[0]!) === side) {
		refuseLine(
			line,
			`this is the first cell of ${board}, or its size with a cell missing; give --size ${side}, or add the cell.`,
		);
	}
}

/** The rows that a line of text might be: its longest run of cells, and all of it if most of it is cells. */
function asRows({line, cells}: FileRow): FileRow[] {
	const filled = cells.filter(Boolean);
	const runs: string[][] = [[]];
	for (const cell of filled) {
		if (isCell(cell)) runs.at(-1)!.push(cell);
		else runs.push([]);
	}

	const longest = runs.reduce((most, run) => (run.length > most.length ? run : most));
	const margin = cells.slice(0, cells.findIndex(Boolean));
	const rows: FileRow[] = [];
	if (longest.length > 0) rows.push({line, cells: [...margin, ...longest]});
	const isMostlyCells = runs.flat().length > filled.length / 2;
	if (isMostlyCells) rows.push({line, cells});
	return rows;
}

/** The squares that the rows would make with the text next to them as one more row, and that text's line. */
function withText({rows, texts}: Lines): Array<{line: number; layout: FileLayout}> {
	const above = texts.findLast(({line}) => line <= rows[0]!.line);
	const below = texts.find(({line}) => line >= rows.at(-1)!.line);
	return [above, below]
		.filter(text => text !== undefined)
		.flatMap(asRows)
		.map(row => {
			const extended = row.line === above?.line ? [row, ...rows] : [...rows, row];
			return {line: row.line, layout: layoutsOf(extended)[0]!};
		})
		.filter(({layout}) => misfits(layout) === 0);
}

/** The layout that a file means, with a `Refusal` if that is in doubt. If none is a board, the nearest. */
export function chooseLayout(lines: Lines, size: number | undefined): FileLayout {
	const layouts = layoutsOf(lines.rows);
	const boards = layouts.filter(layout => faults(layout) === 0);
	const widened = withText(lines);
	if (boards.length === 0) {
		// A row that begins with a word such as `NaN` passes for text, and that word is the cause to report.
		const withBadCell = widened.find(({layout}) => faults(layout) > 0);
		return withBadCell?.layout ?? layouts[0]!;
	}

	const settled = boards.find(({side}) => side === size);
	const chosen = settled ?? boards[0]!;
	const differing = widened.find(({layout}) => cellsOf(layout.rows).join() !== cellsOf(chosen.rows).join());
	if (differing)
		refuseLine(
			differing.line,
			'this is text, or a row of the board; start text with #, or leave only cells in a row.',
		);
	if (!settled) refuseDoubt(lines.rows, boards);
	return chosen;
}
