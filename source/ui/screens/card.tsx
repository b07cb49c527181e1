import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import {actionWithId} from '../../app/action.js';
import type {CardScreen} from '../../app/screen.js';
import {written} from '../../common/message.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {useField} from '../hooks/use-field.js';
import {useServices} from '../services.js';
import {inRows} from '../text.js';
import {muted, strong, tones} from '../theme.js';

const widestText = 64;

/** A few words, with a line to copy or a question to answer. */
export function Card({screen}: {readonly screen: CardScreen}): ReactNode {
	const {heading, paragraphs, line, field: label, take, paste, actions} = screen;
	const {app} = useServices();
	const {columns} = useRoom();
	const leave = (): void => app.run(actionWithId(actions, 'back'));
	const field = useField(label ?? '', {take, paste, leave});
	// The line has the whole width, so that selecting it takes in no blanks.
	const lineRows = inRows(line ?? '', columns).map(row => strong(row, tones.accent));
	const width = Math.min(widestText, columns - 2);
	const blocks = paragraphs.map(words => wrapAnsi(written(words), width, {hard: true}).split('\n'));
	const rows = [lineRows, ...blocks].reduce((sum, block) => sum + block.length + 1, 1);
	const isAsking = label !== undefined;
	return (
		<Frame
			need={{columns: 0, rows}}
			prompt={isAsking ? [field.prompt] : []}
			remark={{words: ''}}
			keys={{typing: isAsking ? field.typing : undefined}}
		>
			<Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1} flexShrink={0}>
				<Text>{strong(heading)}</Text>
				{lineRows.length > 0 && <Picture lines={lineRows} />}
				{blocks.map((block, index) => (
					<Box key={index} flexDirection="column" alignItems="center">
						{block.map((text, row) => (
							<Text key={row}>{muted(text)}</Text>
						))}
					</Box>
				))}
			</Box>
		</Frame>
	);
}
