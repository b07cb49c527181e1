import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../terminal/surface.js';
import {useClick} from '../hooks/use-click.js';

type PictureProps = {readonly lines: readonly string[]; readonly onClick?: (point: Point) => void};

/** Styled rows of text, drawn as they are. One string is far quicker for Ink than a box for each square. */
export function Picture({lines, onClick}: PictureProps): ReactNode {
	return (
		<Box ref={useClick(onClick)} flexShrink={0}>
			<Text>{lines.join('\n')}</Text>
		</Box>
	);
}
