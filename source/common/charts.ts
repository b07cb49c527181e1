import {range} from './words.js';

/** The characters that bars are made of. They differ in shape, so colour is not needed to read them. */
export const barMarks = {won: '■', drawn: '=', lost: '□'} as const;

/** A bar for each tally from the lowest to the highest. */
export function histogramLines(histogram: ReadonlyMap<number, number>, barWidth: number): string[] {
	const tallies = range(Math.min(...histogram.keys()), Math.max(...histogram.keys()));
	const most = Math.max(...histogram.values());
	return tallies.map(tally => {
		const count = histogram.get(tally) ?? 0;
		const length = Math.ceil((barWidth * count) / most);
		return `${String(tally).padStart(3)} ${barMarks.won.repeat(length)} ${count}`;
	});
}

const eighths = ' ▁▂▃▄▅▆▇█';

/** As many values as fit a width: where there are more, the means of equal stretches. */
export function squeezedTo(values: readonly number[], width: number): number[] {
	const count = Math.min(width, values.length);
	const edge = (index: number): number => Math.floor((index * values.length) / count);
	return range(0, count - 1).map(index => mean(values.slice(edge(index), edge(index + 1))));
}

/** A column for each value, in rows of blocks from the top down. `least` gets the thinnest block and `most` the full height. */
export function columnLines(values: readonly number[], rows: number, least: number, most: number): string[] {
	const heights = values.map(
		value => 1 + Math.round(((8 * rows - 1) * (value - least)) / (most - least || 1)),
	);
	return range(1, rows).map(row =>
		heights.map(height => eighths[Math.max(0, Math.min(8, height - 8 * (rows - row)))]).join(''),
	);
}

/** The mean of a list that is not empty. */
export function mean(values: readonly number[]): number {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}
