import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import {styled, type Style} from '../theme.js';

/** Unstyled words, and the style to show them in. */
export type Message = Style & {readonly text: string};

type MessageProps = {readonly message: Message; readonly columns: number; readonly rows: number};

/** A message wrapped into centred lines. It always takes the same rows, so that the board above keeps still. */
export function MessageLines({message, columns, rows}: MessageProps): ReactNode {
	const lines = wrapAnsi(message.text, columns - 2, {hard: true}).split('\n');
	const shown = lines.length > rows ? [...lines.slice(0, rows - 1), `${lines[rows - 1]}…`] : lines;
	return (
		<Box flexDirection="column" alignItems="center" height={rows} flexShrink={0}>
			{shown.map((line, row) => (
				<Text key={row}>{styled(line, message)}</Text>
			))}
		</Box>
	);
}
