import {Box, Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {useContext, useState, type ReactNode} from 'react';
import {useClick} from '../hooks/use-click.js';
import {strong, tones} from '../theme.js';
import {CrampedContext} from './frame.js';

/** A row of a list. `detail` may be styled. */
export type Row = {readonly id: string; readonly name: string; readonly detail: string};

type ListProps = {
	readonly rows: readonly Row[];
	readonly highlighted: string;
	readonly onHighlight: (id: string) => void;
	/** `x` is counted from the start of the row's detail. */
	readonly onClick: (id: string, x: number) => void;
	readonly width: number;
	/** Something else is taking the keys. */
	readonly paused?: boolean;
};

const nameWidth = 15;
const indicatorWidth = 2;

/** How much of a list's width is not for the details. */
export const listIndent = indicatorWidth + nameWidth;

function Indicator({isSelected}: IndicatorProps): ReactNode {
	return <Text>{isSelected ? strong('▶ ', tones.accent) : '  '}</Text>;
}

function Item({isSelected, label}: ItemProps): ReactNode {
	const name = label.slice(0, nameWidth);
	return <Text>{(isSelected ? strong(name, tones.accent) : name) + label.slice(nameWidth)}</Text>;
}

/** A menu for the keys and the mouse. Enter is left to the screen's actions. */
export function List({rows, highlighted, onHighlight, onClick, width, paused}: ListProps): ReactNode {
	// The cursor is the list's own. Only a new list can start with it elsewhere: after a click, or with other rows.
	const [clicks, setClicks] = useState(0);
	const box = useClick(({x, y}) => {
		setClicks(clicks + 1);
		onHighlight(rows[y]!.id);
		onClick(rows[y]!.id, x - listIndent);
	});
	return (
		<Box ref={box} width={width} height={rows.length} flexShrink={0}>
			<SelectInput
				key={`${clicks} ${rows.length}`}
				initialIndex={rows.findIndex(({id}) => id === highlighted)}
				items={rows.map(({id, name, detail}) => ({value: id, label: name.padEnd(nameWidth) + detail}))}
				isFocused={!useContext(CrampedContext) && !paused}
				indicatorComponent={Indicator}
				itemComponent={Item}
				onHighlight={({value}) => onHighlight(value)}
			/>
		</Box>
	);
}
