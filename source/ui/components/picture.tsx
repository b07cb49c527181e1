import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Point} from '../../terminal/surface.js';
import {useClick} from '../hooks/use-click.js';

type BlockProps = {readonly text: string; readonly box: ReturnType<typeof useClick>};

/** Ink lays a text out again whenever it is rendered, even if it has not changed. */
const Block = memo(function Block({text, box}: BlockProps): ReactNode {
	return (
		<Box ref={box} flexShrink={0}>
			<Text>{text}</Text>
		</Box>
	);
});

type PictureProps = {readonly lines: readonly string[]; readonly onClick?: (point: Point) => void};

/** Styled rows of text, drawn as they are. One string is far quicker for Ink than a box for each square. */
export function Picture({lines, onClick}: PictureProps): ReactNode {
	return <Block text={lines.join('\n')} box={useClick(onClick)} />;
}
