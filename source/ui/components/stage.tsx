import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../terminal/surface.js';
import {useRoom} from './frame.js';

type StageProps = {
	readonly smallest: Size;
	readonly board: (room: Size) => ReactNode;
	/** Drawn at this size, if there is room for it beside the smallest board. */
	readonly panel?: (size: Size) => ReactNode;
};

/** The panel's widths. The narrow one fits beside the largest boards in 80 columns. */
export const panelWidths = {wide: 26, narrow: 21} as const;

const tallestPanel = 30;
const gap = 2;
// However small the board could be, the panel leaves it this much.
const leastBoard = 35;

/** A board, as large as the window allows, with a panel beside it. */
export function Stage({smallest, board, panel}: StageProps): ReactNode {
	const {columns, rows} = useRoom();
	const spare = columns - Math.max(leastBoard, smallest.columns) - gap - 1;
	const width = panel && rows >= 12 ? Object.values(panelWidths).find(one => one <= spare) : undefined;
	if (width === undefined) return board({columns, rows});
	const size = {columns: width, rows: Math.min(tallestPanel, rows - 2)};
	return (
		<Box alignItems="center" flexShrink={0} columnGap={gap}>
			{board({columns: columns - width - gap - 1, rows})}
			<Box flexDirection="column" width={width} height={size.rows} flexShrink={0}>
				{panel!(size)}
			</Box>
		</Box>
	);
}
