import type {ReactNode} from 'react';
import type {Item, ListScreen, MenuScreen} from '../../app/screen.js';
import type {KeyHandling} from '../hooks/use-bindings.js';
import {useServices} from '../services.js';
import {muted} from '../theme.js';
import {useRoom} from './frame.js';
import {List, listIndent} from './list.js';

type Listing = MenuScreen | ListScreen;

const listWidth = 58;
/** A click this near the start of `‹ 1 of 3 ›` turns back. */
const backwardsWidth = 5;

function detailOf({among, status, blurb = ''}: Item): string {
	return among ? `‹ ${among.at + 1} of ${among.count} ›` : (status ?? blurb);
}

/** The keys of a list: the arrows, and a row's number to open it. */
export function useListKeys({items, highlighted: {among}, take}: Listing): KeyHandling {
	const {app} = useServices();
	const turning = among && [
		{keys: ['left', 'h'], run: () => among.turn(-1)},
		{keys: ['right', 'l'], label: ['←→', 'other games'] as const, run: () => among.turn(1)},
	];
	return {
		bindings: [{keys: [], label: ['↑↓', 'choose']}, ...(turning ?? [])],
		onKey(key) {
			const item = items[Number(key) - 1];
			if (item) app.attempt(() => take!(item.id));
		},
	};
}

/** A screen's items, with their details where there is room. */
export function ItemList({
	screen: {items, highlighted, highlight, take},
	paused,
}: {
	readonly screen: Listing;
	readonly paused?: boolean;
}): ReactNode {
	const {app} = useServices();
	const wide = useRoom().columns >= listWidth + 2;
	function click(id: string, x: number): void {
		const {among} = items.find(item => item.id === id)!;
		if (among && x >= 0) among.turn(x < backwardsWidth ? -1 : 1);
		else app.attempt(() => take!(id));
	}

	return (
		<List
			rows={items.map(item => ({id: item.id, name: item.name, detail: wide ? muted(detailOf(item)) : ''}))}
			highlighted={highlighted.id}
			width={wide ? listWidth : listIndent}
			paused={paused}
			onHighlight={highlight}
			onClick={click}
		/>
	);
}
