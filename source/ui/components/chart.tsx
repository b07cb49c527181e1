import type {ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import {shownOrder, type Names} from '../../games/seats.js';
import {range} from '../../games/words.js';
import {pixels} from '../text.js';
import {muted, strong, styled, tones} from '../theme.js';
import {panelWidth} from './move-list.js';
import {Picture} from './picture.js';

type ChartProps = {
	readonly chart: Game['chart'];
	/** By move; undefined where it is not known. Seat 0 is positive. */
	readonly heights: ReadonlyArray<number | undefined>;
	readonly names: Names;
	readonly at: number;
	/** How many rows the bars have on each side of the axis. */
	readonly reach: number;
	readonly onPick: (index: number) => void;
};

/** The rows that a chart takes. */
export function chartRows(reach: number): number {
	return 2 * reach + 3;
}

/** A bar for each move, with a pointer at the one on show. A signed chart has the person's lead above the axis. */
export function Chart({chart, heights, names, at, reach, onPick}: ChartProps): ReactNode {
	const each = Math.min(4, Math.floor(panelWidth / heights.length));
	const width = each * heights.length || panelWidth;
	const moveAt = (x: number): number =>
		Math.min(heights.length - 1, Math.floor((x * heights.length) / width));
	const [above, below] = shownOrder(names);
	const top = Math.max(1, ...heights.map(height => Math.abs(height ?? 0)));
	const bars = (rows: number, sign: number, ink: number): string[] => {
		const lit = (x: number, y: number): boolean => {
			const gap = each > 2 && x % each === each - 1;
			const depth = ink === tones.players[0] ? 2 * rows - 1 - y : y;
			return !gap && depth < (2 * rows * sign * (heights[moveAt(x)] ?? 0)) / top;
		};

		return pixels(width, rows, lit).map(line => styled(line, {ink}));
	};

	const pointer = Math.floor(((at + (each > 1 ? 0.25 : 0)) * width) / heights.length);
	const axis = range(0, width - 1)
		.map(x => (x === pointer ? strong('◆') : muted('─')))
		.join('');
	const sign = above === 0 ? 1 : -1;
	const lines = chart.signed
		? [
				muted(`▲ ${names[above]} ahead`),
				...bars(reach, sign, tones.players[0]),
				axis,
				...bars(reach, -sign, tones.players[1]),
				muted(`▼ ${names[below]} ahead`),
			]
		: [muted(chart.title), ...bars(2 * reach, 1, tones.players[0]), axis, ' '];
	return <Picture lines={lines} onClick={({x}) => onPick(moveAt(x))} />;
}
