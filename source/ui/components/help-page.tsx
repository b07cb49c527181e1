import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Size} from '../../terminal/surface.js';
import type {KeyHelp} from '../bindings.js';
import {strong, tones} from '../theme.js';
import {Picture} from './picture.js';

/** A screen's help. */
export type Help = {readonly paragraphs: readonly string[]; readonly keys: readonly KeyHelp[]};

/** The help in rows: its text, and its keys in one column or two. A small window shows one and then the other. */
export type HelpLayout = {readonly text: string[]; readonly keys: string[][]; readonly together: boolean};

const keyColumn = 36;

/** Lays some help out for a room. */
export function helpLayout({paragraphs, keys}: Help, room: Size): HelpLayout {
	const width = Math.min(room.columns - 2, 2 * keyColumn);
	const text = paragraphs.flatMap(paragraph => [
		...wrapAnsi(paragraph, width, {hard: true}).split('\n'),
		' ',
	]);
	const rows = keys.map(([key, use]) => `${strong(key.padEnd(13), tones.accent)}${use}`);
	const half = room.columns >= 2 * keyColumn + 4 ? Math.ceil(rows.length / 2) : rows.length;
	return {text, keys: [rows.slice(0, half), rows.slice(half)], together: text.length + half <= room.rows};
}

type HelpPageProps = {readonly layout: HelpLayout; readonly onKeys: boolean; readonly rows: number};

/** Some paragraphs and a table of keys. */
export function HelpPage({layout: {text, keys, together}, onKeys, rows}: HelpPageProps): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0}>
			{(together || !onKeys) && <Text>{text.slice(0, rows).join('\n')}</Text>}
			{(together || onKeys) && (
				<Box columnGap={2}>
					{keys.map((column, index) => (
						<Picture key={index} lines={column.slice(0, rows)} />
					))}
				</Box>
			)}
		</Box>
	);
}
