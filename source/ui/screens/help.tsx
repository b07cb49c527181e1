import {Box, Text} from 'ink';
import {useState, type ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Game} from '../../games/game.js';
import {uiOf} from '../boards/registry.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {strong, tones} from '../theme.js';

type PageProps = {
	readonly title: string;
	readonly paragraphs: readonly string[];
	readonly keys: ReadonlyArray<readonly [keys: string, use: string]>;
	readonly footnote: string;
	readonly onBack: () => void;
};

const keyColumn = 36;

/** Some paragraphs and a table of keys. A small window shows one and then the other. */
export function HelpPage({title, paragraphs, keys, footnote, onBack}: PageProps): ReactNode {
	const room = useRoom();
	const [onKeys, setOnKeys] = useState(false);
	const lines = keys.map(([key, use]) => `${strong(key.padEnd(13), tones.accent)}${use}`);
	const roomy = room.columns >= 2 * keyColumn + 4 && room.rows >= 16;
	const half = roomy ? Math.ceil(lines.length / 2) : lines.length;
	const width = Math.min(room.columns - 2, 2 * keyColumn);

	return (
		<Frame
			title={title}
			caption="Help"
			need={{columns: 0, rows: lines.length}}
			message={{text: footnote, ink: tones.muted}}
			actions={[
				...(roomy
					? []
					: [
							{
								keys: ['tab'],
								label: ['Tab', onKeys ? 'text' : 'keys'],
								run: () => setOnKeys(!onKeys),
							} as const,
						]),
				{keys: [], label: ['Esc', 'back'], run: onBack},
			]}
			onKey={onBack}
		>
			<Box flexDirection="column" width={width} rowGap={roomy ? 1 : 0} flexShrink={0}>
				{(roomy || !onKeys) &&
					paragraphs.map(paragraph => <Text key={paragraph}>{wrapAnsi(paragraph, width)}</Text>)}
				{(roomy || onKeys) && (
					<Box columnGap={2}>
						<Picture lines={lines.slice(0, half)} />
						<Picture lines={lines.slice(half)} />
					</Box>
				)}
			</Box>
		</Frame>
	);
}

/** A game's rules and keys. */
export function Help({
	game,
	view,
	onBack,
}: {
	readonly game: Game;
	readonly view: unknown;
	readonly onBack: () => void;
}): ReactNode {
	return (
		<HelpPage
			title={game.title}
			paragraphs={game.wording.rules(view)}
			keys={[
				...uiOf(game).keys(view),
				['click', 'play with the mouse'],
				['u  r', 'undo, redo'],
				['t', 'hint; again for more'],
				...(game.coach.check ? [['c', 'check this guess'] as const] : []),
				['Ctrl-N', 'new game'],
				['Ctrl-R', 'resign'],
				['Esc  q', 'menu, quit'],
			]}
			footnote={
				'A game that you leave waits under Continue.\nA hint, a check or an undo makes it assisted, and so unrated.'
			}
			onBack={onBack}
		/>
	);
}
