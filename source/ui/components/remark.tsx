import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import {rendered, written, type Message} from '../../common/message.js';
import {strong, styled, type Style} from '../theme.js';

/** Words for the lines under a screen, and the style to show them in. */
export type Remark = Style & {readonly words: Message};

type LinesProps = Style & {readonly text: string; readonly columns: number; readonly rows: number};

const Lines = memo(function Lines({text, columns, rows, ...style}: LinesProps): ReactNode {
	const width = columns - 2;
	const lines = text
		.split('\n')
		.flatMap(line => (line.length <= width ? line : wrapAnsi(line, width, {hard: true}).split('\n')));
	const shown = lines.length > rows ? [...lines.slice(0, rows - 1), `${lines[rows - 1]}…`] : lines;
	return (
		<Box flexDirection="column" alignItems="center" height={rows} flexShrink={0}>
			{shown.map((line, row) => (
				<Text key={row}>{styled(line, style)}</Text>
			))}
		</Box>
	);
});

type RemarkProps = {readonly remark: Remark; readonly columns: number; readonly rows: number};

/** A remark in centred lines, its squares and codes in bold. It always takes the same rows, so that the board above keeps still. */
export function RemarkLines({remark: {words, ...style}, columns, rows}: RemarkProps): ReactNode {
	const text = style.bold ? written(words) : rendered(words, part => strong(written(part)));
	return <Lines {...style} text={text} columns={columns} rows={rows} />;
}
