import {expect, test} from 'vitest';
import {columnLines, histogramLines, squeezedTo} from '../../source/common/charts.js';

test('a histogram has a line for each tally between its ends, and a bar for the rarest', () => {
	const histogram = new Map([
		[3, 1],
		[5, 100],
	]);
	expect(histogramLines(histogram, 4)).toEqual(['  3 ■ 1', '  4  0', '  5 ■■■■ 100']);
});

test('columns run from the thinnest block to the full height, and a flat chart is thin', () => {
	expect(columnLines([0, 8, 15], 2, 0, 15)).toEqual([' ▁█', '▁██']);
	expect(columnLines([5, 5], 1, 5, 5)).toEqual(['▁▁']);
});

test('too many values become the means of their stretches', () => {
	expect([2, 9, 0].map(width => squeezedTo([1, 3, 5, 9], width))).toEqual([[2, 7], [1, 3, 5, 9], []]);
});
