import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import stringWidth from '../../terminal/ink/string-width.js';
import {felt, muted, styled} from '../theme.js';

type TitleBarProps = {
	readonly width: number;
	readonly title: string;
	readonly caption: string;
	readonly status: string;
};

/** As much of the title bar as fits: the caption goes first, from its start, and then the title. */
function titleText({width, title, caption, status}: TitleBarProps): string {
	if (title === '') return '';
	const badge = styled(` ${title.toUpperCase()} `, {ink: felt.dark, fill: felt.accent, bold: true});
	const room = width - stringWidth(status) - 3;
	const parts = caption.split(' · ');
	const candidates = parts.map((_, first) => `${badge} ${muted(parts.slice(first).join(' · '))}`);
	const left = [...candidates, badge].find(text => stringWidth(text) < room) ?? '';
	return ` ${left}${' '.repeat(Math.max(0, room + 1 - stringWidth(left)))}${status}`;
}

/** The top line: the screen's title and caption, and how things stand. */
export const TitleBar = memo(function TitleBar(props: TitleBarProps): ReactNode {
	return (
		<Box height={1} width={props.width} flexShrink={0}>
			<Text>{titleText(props)}</Text>
		</Box>
	);
});
