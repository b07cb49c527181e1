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
