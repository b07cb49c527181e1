import {Box} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {barMarks} from '../../common/charts.js';
import {games} from '../../games/registry.js';
import {statsBlocks} from '../../records/stats-text.js';
import {statsOf, withOptima, type Stats as Figures} from '../../records/stats.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {useEntries} from '../hooks/use-entries.js';
import {useServices} from '../services.js';
import {muted, strong, styled, tones} from '../theme.js';

const inks: ReadonlyArray<[RegExp, number]> = [
	[new RegExp(`${barMarks.won}+`, 'g'), tones.good],
	[new RegExp(`${barMarks.drawn}+`, 'g'), tones.muted],
	[new RegExp(`${barMarks.lost}+`, 'g'), tones.bad],
	[/[▁-█]+/g, tones.players[0]],
	[/[│┤]/g, tones.muted],
];
const tabWidth = 15;

function coloured(line: string): string {
	return inks.reduce((text, [pattern, ink]) => text.replaceAll(pattern, run => styled(run, {ink})), line);
}

/** The player's rating, progress and record, a game at a time. */
export function Stats({onBack}: {readonly onBack: () => void}): ReactNode {
	const {engine} = useServices();
	const room = useRoom();
	const [entries] = useEntries();
	const [{page, top}, setPlace] = useState({page: 0, top: 0});
	const [figures, setFigures] = useState<Readonly<Record<string, Figures>>>({});
	const game = games[page]!;
	const stats = figures[game.id];
	useEffect(() => {
		if (!entries || stats) return;
		const keep = (found: Figures): void => setFigures(old => ({...old, [game.id]: found}));
		const first = statsOf(entries, game);
		keep(first);
		void withOptima(first, entries, game, engine).then(keep);
	}, [entries, stats, game, engine]);

	const height = Math.min(room.rows - 3, 40);
	const blocks = stats
		? statsBlocks(game, stats, {columns: room.columns - 2, rows: height > 24 ? 10 : 5})
		: [];
	const lines = blocks
		.flatMap(([heading, ...rows]) => [strong(coloured(heading!)), ...rows.map(coloured), ' '])
		.slice(0, -1);
	const hidden = Math.max(0, lines.length - height);
	const turn = (to: number) => (): void => setPlace({page: (to + games.length) % games.length, top: 0});
	const scroll = (to: number) => (): void => setPlace({page, top: Math.max(0, Math.min(hidden, to))});
	const tabs = games.map(({title}, index) =>
		index === page
			? strong(`[ ${title} ]`.padEnd(tabWidth), tones.accent)
			: muted(`  ${title}`.padEnd(tabWidth)),
	);
	const par = game.scoring.kind === 'points' ? 'Par is the result of best play on a deal.\n' : '';

	return (
		<Frame
			title="Stats"
			need={{columns: Math.max(50, games.length * tabWidth), rows: 6}}
			message={{
				text: `${par}Assisted games had a hint, a check, an undo, or a deal that you had seen.`,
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
							: [stats ? 'No finished games yet.' : 'Counting…']
					}
				/>
			</Box>
		</Frame>
	);
}
