import {Box} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {barMarks} from '../../games/bars.js';
import {games} from '../../games/registry.js';
import {statsBlocks} from '../../match/stats-text.js';
import type {Summary} from '../../match/summary.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {useServices} from '../services.js';
import {muted, strong, styled, tones} from '../theme.js';

const inks: Readonly<Record<string, number>> = {
	[barMarks.won]: tones.good,
	[barMarks.drawn]: tones.muted,
	[barMarks.lost]: tones.bad,
};
const tabWidth = 15;

function coloured(line: string): string {
	return line.replaceAll(/(.)\1*/g, run => styled(run, {ink: inks[run[0]!]}));
}

/** The player's record, a game at a time. */
export function Stats({onBack}: {readonly onBack: () => void}): ReactNode {
	const {store} = useServices();
	const room = useRoom();
	const [played, setPlayed] = useState<Summary[]>();
	const [{page, top}, setPlace] = useState({page: 0, top: 0});
	useEffect(() => void store.entries().then(entries => setPlayed(entries.reverse())), [store]);

	const blocks = statsBlocks(played ?? [], games[page]!, room.columns - 2);
	const lines = blocks
		.flatMap(([heading, ...rows]) => [strong(coloured(heading!)), ...rows.map(coloured), ' '])
		.slice(0, -1);
	const height = Math.min(room.rows - 3, 26);
	const hidden = Math.max(0, lines.length - height);
	const turn = (to: number) => (): void => setPlace({page: (to + games.length) % games.length, top: 0});
	const scroll = (to: number) => (): void => setPlace({page, top: Math.max(0, Math.min(hidden, to))});
	const tabs = games.map(({title}, index) =>
		index === page
			? strong(`[ ${title} ]`.padEnd(tabWidth), tones.accent)
			: muted(`  ${title}`.padEnd(tabWidth)),
	);

	return (
		<Frame
			title="Stats"
			need={{columns: 50, rows: 6}}
			message={{
				text: 'Assisted games had a hint, a check, an undo, or a deal that you had seen.',
				ink: tones.muted,
			}}
			actions={[
				{keys: ['left', 'h', 'backtab'], run: turn(page - 1)},
				{keys: ['right', 'l', 'tab'], label: ['←→', 'game'], run: turn(page + 1)},
				{keys: ['up', 'k'], label: top > 0 ? ['↑', 'up'] : undefined, run: scroll(top - 1)},
				{keys: ['down', 'j'], label: top < hidden ? ['↓', 'more'] : undefined, run: scroll(top + 1)},
				{keys: ['escape', 'enter'], label: ['Esc', 'menu'], run: onBack},
			]}
		>
			<Picture lines={[tabs.join('')]} onClick={({x}) => turn(Math.floor(x / tabWidth))()} />
			<Box height={height} marginTop={1} flexShrink={0}>
				<Picture
					lines={
						lines.length > 0
							? lines.slice(top, top + height)
							: [played ? 'No finished games yet.' : 'Counting…']
					}
				/>
			</Box>
		</Frame>
	);
}
