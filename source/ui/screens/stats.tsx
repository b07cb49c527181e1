import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {StatsScreen} from '../../app/screen.js';
import {written} from '../../common/message.js';
import {statsBlocks} from '../../records/stats-text.js';
import type {Binding} from '../bindings.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {muted, strong, styled, tones} from '../theme.js';

const tabWidth = 15;

function paint(axis: string, bars: string): string {
	return muted(axis) + styled(bars, {ink: tones.players[0]});
}

function pageLines({game, stats}: StatsScreen['pages'][number], columns: number, rows: number): string[] {
	if (!stats) return ['Counting…'];
	const blocks = statsBlocks(game, stats, {columns, rows: rows > 24 ? 10 : 5, paint});
	if (blocks.length === 0) return ['No finished games yet.'];
	const lines = blocks.flatMap(block => {
		const [heading, ...body] = block.map(written);
		return [strong(heading!), ...body, ' '];
	});
	return lines.slice(0, -1).flatMap(line => wrapAnsi(line, columns, {trim: false}).split('\n'));
}

/** The player's figures, a game at a time. */
export function Stats({screen: {pages, page, turnTo}}: {readonly screen: StatsScreen}): ReactNode {
	const room = useRoom();
	const [top, setTop] = useState(0);
	const height = Math.min(room.rows - 3, 40);
	const lines = pageLines(pages[page]!, room.columns - 2, height);
	const hidden = Math.max(0, lines.length - height);
	const scrollTo = (row: number): void => setTop(Math.max(0, Math.min(hidden, row)));
	function turn(to: number): void {
		setTop(0);
		turnTo(to);
	}

	const tabs = pages.map(({game: {title}}, index) =>
		index === page
			? strong(`[ ${title} ]`.padEnd(tabWidth), tones.accent)
			: muted(`  ${title}`.padEnd(tabWidth)),
	);
	const bindings: Binding[] = [
		{keys: ['left', 'h', 'backtab'], run: () => turn(page - 1)},
		{keys: ['right', 'l', 'tab'], label: ['←→', 'game'], run: () => turn(page + 1)},
		{keys: ['up', 'k'], label: top > 0 ? ['↑', 'up'] : undefined, run: () => scrollTo(top - 1)},
		{keys: ['down', 'j'], label: top < hidden ? ['↓', 'more'] : undefined, run: () => scrollTo(top + 1)},
	];
	return (
		<Frame
			need={{columns: Math.max(50, pages.length * tabWidth), rows: 6}}
			remark={{words: ''}}
			keys={{bindings}}
			keyHelp={[['← →', 'another game']]}
		>
			<Picture lines={[tabs.join('')]} onClick={({x}) => turn(Math.floor(x / tabWidth))} />
			<Box height={height} marginTop={1} flexShrink={0}>
				<Picture lines={lines.slice(top, top + height)} />
			</Box>
		</Frame>
	);
}
