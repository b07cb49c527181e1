import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../terminal/surface.js';

type StageProps = {
	readonly room: Size;
	readonly smallest: Size;
	/** The panel has much to say, so it takes all the rows, and more columns in a wide window. */
	readonly tall?: boolean;
	readonly board: (room: Size) => ReactNode;
	/** Drawn at this size, if there is room for it beside the smallest board. */
	readonly panel?: (size: Size) => ReactNode;
};

/** The panel's widths. The narrow one fits beside the largest boards in 80 columns. */
export const panelWidths = {wide: 26, narrow: 21} as const;

const widestPanel = 38;
const wideWindow = 110;
const tallestPanel = 30;
const gap = 2;
// However small the board could be, the panel leaves it this much.
const leastBoard = 35;

/** A board, as large as the window allows, with a panel beside it. */
export function Stage({room: {columns, rows}, smallest, board, panel, tall}: StageProps): ReactNode {
	const spare = columns - Math.max(leastBoard, smallest.columns) - gap - 1;
	const widths = [...(tall && columns >= wideWindow ? [widestPanel] : []), ...Object.values(panelWidths)];
	const width = panel && rows >= 12 ? widths.find(one => one <= spare) : undefined;
	if (width === undefined) return board({columns, rows});
	const size = {
		columns: width,
		rows: tall ? Math.min(tallestPanel + 12, rows) : Math.min(tallestPanel, rows - 2),
	};
	return (
		<Box alignItems="center" flexShrink={0} columnGap={gap}>
			{board({columns: columns - width - gap - 1, rows})}
			<Box flexDirection="column" width={width} height={size.rows} flexShrink={0}>
				{panel!(size)}
			</Box>
		</Box>
	);
}
