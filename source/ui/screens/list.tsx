import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {ListScreen} from '../../app/screen.js';
import {Frame, useRoom} from '../components/frame.js';
import {ItemList, useListKeys} from '../components/item-list.js';
import {Picture} from '../components/picture.js';
import {useField} from '../hooks/use-field.js';
import {muted, strong} from '../theme.js';

/** A short list of things to do. */
export function Chooser({screen}: {readonly screen: ListScreen}): ReactNode {
	const {heading, blurb, items, highlighted} = screen;
	const room = useRoom();
	const keys = useListKeys(screen);
	const field = useField('Code', {take: screen.paste, paste: screen.paste});
	const isTyping = field.text !== '';
	// A terminal that does not mark a paste sends it as keys.
	function onKey(key: string): void {
		if (screen.paste && /^[m`"']$/.test(key)) field.typing.onKey(key);
		else keys.onKey!(key);
	}

	const isBlurbShown = blurb.length < room.columns;
	const {card = []} = highlighted;
	const cardRows = Math.min(card.length, room.rows - items.length - 4);
	return (
		<Frame
			need={{columns: 0, rows: items.length + 3}}
			remark={{words: highlighted.note ?? (isBlurbShown ? '' : blurb)}}
			prompt={isTyping ? [field.prompt] : []}
			keys={{...keys, onKey, typing: isTyping ? field.typing : undefined}}
		>
			<Box flexDirection="column" alignItems="center" marginBottom={1}>
				<Text>{strong(heading)}</Text>
				<Text>{muted(isBlurbShown ? blurb : ' ')}</Text>
			</Box>
			<ItemList screen={screen} paused={isTyping} />
			{cardRows > 0 && (
				<Box height={cardRows} marginTop={1} flexShrink={0}>
					<Picture lines={card.slice(0, cardRows)} />
				</Box>
			)}
		</Frame>
	);
}
