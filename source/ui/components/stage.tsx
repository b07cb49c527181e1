import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../terminal/surface.js';
import {useRoom} from './frame.js';
import {panelRoom, panelWidth} from './move-list.js';

type StageProps = {
	readonly smallest: Size;
	readonly board: (room: Size) => ReactNode;
	/** Drawn in this many rows, if there is room for it beside the smallest board. */
	readonly panel?: (rows: number) => ReactNode;
};

const tallestPanel = 30;

/** A board, as large as the window allows, with a panel beside it. */
export function Stage({smallest, board, panel}: StageProps): ReactNode {
	const {columns, rows} = useRoom();
	const withPanel =
		panel !== undefined && smallest.columns + panelRoom <= columns && columns >= 64 && rows >= 12;
	const panelRows = Math.min(tallestPanel, rows - 2);
	return (
		<Box alignItems="center" flexShrink={0} columnGap={panelRoom - panelWidth - 1}>
			{board({columns: columns - (withPanel ? panelRoom : 0), rows})}
			{withPanel && (
				<Box flexDirection="column" width={panelWidth} height={panelRows} flexShrink={0}>
					{panel(panelRows)}
				</Box>
			)}
		</Box>
	);
}
