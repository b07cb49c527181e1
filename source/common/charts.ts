import {range} from './words.js';

/** A bar for each tally from the lowest to the highest. */
export function histogramLines(histogram: ReadonlyMap<number, number>, barWidth: number): string[] {
	const tallies = range(Math.min(...histogram.keys()), Math.max(...histogram.keys()));
	const most = Math.max(...histogram.values());
	return tallies.map(tally => {
		const count = histogram.get(tally) ?? 0;
		const length = Math.ceil((barWidth * count) / most);
		return `${String(tally).padStart(3)} ${'■'.repeat(length)} ${count}`;
	});
}

/** As many values as fit a width: where there are more, the means of equal stretches. */
export function squeezedTo(values: readonly number[], width: number): number[] {
	const count = Math.min(width, values.length);
	const edge = (index: number): number => Math.floor((index * values.length) / count);
	return range(0, count - 1).map(index => mean(values.slice(edge(index), edge(index + 1))));
}

/** The block that fills so many eighths of a cell, or as near as can be. */
function blockOf(eighths: number): string {
	return ' ▁▂▃▄▅▆▇█'.charAt(Math.max(0, Math.min(8, eighths)));
}

/** A column for each value, in rows of blocks from the top down. `least` gets the thinnest block and `most` the full height. */
export function columnLines(values: readonly number[], rows: number, least: number, most: number): string[] {
	const span = most === least ? 1 : most - least;
	// Heights are in eighths of a row.
	const heights = values.map(value => 1 + Math.round(((8 * rows - 1) * (value - least)) / span));
	return range(1, rows).map(row => {
		const below = 8 * (rows - row);
		return heights.map(height => blockOf(height - below)).join('');
	});
}

/** The mean of a list that is not empty. */
export function mean(values: readonly number[]): number {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}
