import {Box, Text} from 'ink';
import {useState, type ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Game} from '../../games/game.js';
import {uiOf} from '../boards/registry.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import {strong, tones} from '../theme.js';

type HelpProps = {readonly game: Game; readonly view: unknown; readonly onBack: () => void};

const keyColumn = 34;

/** The rules and the keys. A small window shows one and then the other. */
export function Help({game, view, onBack}: HelpProps): ReactNode {
	const room = useRoom();
	const [onKeys, setOnKeys] = useState(false);
	const keys = [
		...uiOf(game).keys(view),
		['click', 'play with the mouse'],
		['u  r', 'undo, redo'],
		['t', 'hint'],
		...(game.coach.check ? [['c', 'check this guess']] : []),
		['Ctrl-N', 'new game'],
		['Ctrl-R', 'resign'],
		['Esc  q', 'menu, quit'],
	].map(([key, use]) => `${strong(key.padEnd(13), tones.accent)}${use}`);
	const roomy = room.columns >= 2 * keyColumn + 4 && room.rows >= 16;
	const half = roomy ? Math.ceil(keys.length / 2) : keys.length;
	const width = Math.min(room.columns - 2, 2 * keyColumn);

	return (
		<Frame
			title={game.title}
			caption="Help"
			need={{columns: 0, rows: keys.length}}
			message={{
				text: 'A game that you leave waits under Continue. A hint, a check or an undo makes it assisted, and so unrated.',
				ink: tones.muted,
			}}
			actions={[
				...(roomy
					? []
					: [
							{
								keys: ['tab'],
								label: ['Tab', onKeys ? 'rules' : 'keys'],
								run: () => setOnKeys(!onKeys),
							} as const,
						]),
				{keys: [], label: ['Esc', 'back'], run: onBack},
			]}
			onKey={onBack}
		>
			<Box flexDirection="column" width={width} rowGap={roomy ? 1 : 0} flexShrink={0}>
				{(roomy || !onKeys) &&
					game.wording
						.rules(view)
						.map(paragraph => <Text key={paragraph}>{wrapAnsi(paragraph, width)}</Text>)}
				{(roomy || onKeys) && (
					<Box columnGap={3}>
						<Picture lines={keys.slice(0, half)} />
						<Picture lines={keys.slice(half)} />
					</Box>
				)}
			</Box>
		</Frame>
	);
}
