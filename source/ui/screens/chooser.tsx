import {Box, Text} from 'ink';
import {useState, type ReactNode} from 'react';
import {Frame, useRoom} from '../components/frame.js';
import {List, listIndent, type Row} from '../components/list.js';
import {Picture} from '../components/picture.js';
import {muted, strong} from '../theme.js';

/** Something to choose. `card` is shown while it is highlighted. */
export type Item = Row & {
	readonly help: string;
	readonly card?: readonly string[];
	readonly open: () => void;
};

type ChooserProps = {
	readonly title: string;
	readonly heading: string;
	readonly blurb: string;
	readonly items: readonly Item[];
	readonly onBack: () => void;
};

const listWidth = 54;
const tallestCard = 13;

/** A short list of things to do. */
export function Chooser({title, heading, blurb, items, onBack}: ChooserProps): ReactNode {
	const room = useRoom();
	const [id, setId] = useState(items[0]!.id);
	const item = items.find(one => one.id === id)!;
	const open = (wanted: string): void => items.find(one => one.id === wanted)!.open();
	const wide = room.columns >= listWidth + 2;
	const cardRows = Math.min(
		tallestCard,
		room.rows - items.length - 4,
		Math.max(...items.map(({card = []}) => card.length)),
	);
	return (
		<Frame
			title={title}
			need={{columns: 0, rows: items.length + 3}}
			message={{text: item.help}}
			actions={[
				{keys: [], label: ['↑↓', 'choose']},
				{keys: [], label: ['Enter', 'play'], vital: true, run: item.open},
				{keys: ['escape'], label: ['Esc', 'menu'], run: onBack},
			]}
		>
			<Box flexDirection="column" alignItems="center" marginBottom={1}>
				<Text>{strong(heading)}</Text>
				<Text>{muted(wide ? blurb : ' ')}</Text>
			</Box>
			<List
				rows={items.map(one => ({...one, detail: wide ? muted(one.detail) : ''}))}
				width={wide ? listWidth : listIndent}
				onHighlight={setId}
				onSelect={open}
				onClick={open}
			/>
			{cardRows > 0 && (
				<Box height={cardRows} marginTop={1} flexShrink={0}>
					<Picture lines={(item.card ?? []).slice(0, cardRows)} />
				</Box>
			)}
		</Frame>
	);
}
