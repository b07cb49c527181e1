import type {ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import {shownOrder, type Players, type Seat} from '../../games/seats.js';
import {range} from '../../common/words.js';
import {pixels} from '../text.js';
import {muted, strong, styled, tones} from '../theme.js';
import {Picture} from './picture.js';

type ChartProps = {
	readonly game: Game;
	/** By move; undefined where it is not known. Seat 0 is positive. */
	readonly heights: ReadonlyArray<number | undefined>;
	readonly players: Players;
	readonly at: number;
	readonly columns: number;
	/** How many rows the bars have on each side of the axis. */
	readonly reach: number;
	readonly onPick: (index: number) => void;
};

const widestBar = 6;

/** The rows that a chart takes. */
export function chartRows(reach: number): number {
	return 2 * reach + 3;
}

/** A bar for each move, with a pointer at the one on show. A signed chart has the person's lead above the axis. */
export function Chart({game, heights, players, at, columns, reach, onPick}: ChartProps): ReactNode {
	const signed = game.scoring.kind !== 'guesses';
	const each = Math.min(widestBar, Math.floor(columns / heights.length));
	// Bars that are too narrow for a gap between them need not be equally wide.
	const width = each > 2 ? each * heights.length : columns;
	const moveAt = (x: number): number =>
		Math.min(heights.length - 1, Math.floor((x * heights.length) / width));
	const [above, below] = shownOrder(players);
	const top = Math.max(1, ...heights.map(height => Math.abs(height ?? 0)));
	/** Side 0 grows up from the axis and side 1 down, each for the heights that favour it. */
	const bars = (rows: number, side: Seat): string[] => {
		const sign = !signed || above === side ? 1 : -1;
		const lit = (x: number, y: number): boolean => {
			const gap = each > 2 && x % each === each - 1;
			const depth = side === 0 ? 2 * rows - 1 - y : y;
			return !gap && depth < (2 * rows * sign * (heights[moveAt(x)] ?? 0)) / top;
		};

		return pixels(width, rows, lit).map(line => styled(line, {ink: tones.players[side]}));
	};

	const pointer = Math.floor(((at + (each > 0 ? 0.4 : 0)) * width) / heights.length);
	const axis = range(0, width - 1)
		.map(x => (x === pointer ? strong('◆') : muted('─')))
		.join('');

	const lines = signed
		? [
				muted(`▲ ${players[above].name}`),
				...bars(reach, 0),
				axis,
				...bars(reach, 1),
				muted(`▼ ${players[below].name}`),
			]
		: [muted('Codes left'), ...bars(2 * reach, 0), axis, ' '];
	return <Picture lines={lines} onClick={({x}) => onPick(moveAt(x))} />;
}
