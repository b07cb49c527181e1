import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {taughtGame} from '../../app/flows/puzzles.js';
import type {MenuScreen} from '../../app/screen.js';
import type {Size} from '../../terminal/surface.js';
import {Frame, useRoom} from '../components/frame.js';
import {ItemList, useListKeys} from '../components/item-list.js';
import {Logo, logoSize} from '../components/logo.js';
import {muted, tones} from '../theme.js';

const largestLogo = 2;
/** The list, the line under the logo and the gaps. */
const rowsBesideLogo = 14;

function logoScale({columns, rows}: Size): number {
	const across = Math.floor((columns - 2) / logoSize.columns);
	const down = Math.floor((rows - rowsBesideLogo) / logoSize.rows);
	return Math.max(0, Math.min(largestLogo, across, down));
}

/** The first screen. */
export function Menu({screen}: {readonly screen: MenuScreen}): ReactNode {
	const scale = logoScale(useRoom());
	const remark = screen.newcomer
		? {words: `New to ${taughtGame.title}? Press ? for a guided game of one minute.`, ink: tones.accent}
		: {words: screen.highlighted.note ?? ''};
	return (
		<Frame need={{columns: 0, rows: screen.items.length + 2}} remark={remark} keys={useListKeys(screen)}>
			<Box
				flexDirection="column"
				alignItems="center"
				flexShrink={0}
				marginBottom={Math.max(1, scale)}
				rowGap={Math.min(1, scale)}
			>
				<Logo scale={scale} />
				{scale > 0 && <Text>{muted('Board games for the terminal')}</Text>}
			</Box>
			<ItemList screen={screen} />
		</Frame>
	);
}
