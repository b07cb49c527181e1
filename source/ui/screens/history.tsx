import {Box} from 'ink';
import {useMemo, useState, type ReactNode} from 'react';
import {counted, grouped, quoted} from '../../common/words.js';
import {
	deleteQuestion,
	historyCells,
	historyOf,
	matching,
	type HistoryCells,
	type HistoryItem,
} from '../../records/history.js';
import type {Match} from '../../match/match.js';
import type {Entry} from '../../storage/catalogue.js';
import {Frame, useRoom} from '../components/frame.js';
import {confirming, type Action} from '../components/key-bar.js';
import {Picture} from '../components/picture.js';
import {useEntries} from '../hooks/use-entries.js';
import {useServices} from '../services.js';
import {typedInto} from '../text.js';
import {muted, strong, styled, tones} from '../theme.js';

/** Where the player is in the history: what they searched for, and the line that is chosen. */
export type HistoryPlace = {readonly search: string; readonly at: number};

type HistoryProps = {
	readonly start?: HistoryPlace;
	readonly onContinue: (match: Match) => void;
	readonly onReview: (match: Match, place: HistoryPlace) => void;
	readonly onBack: () => void;
};

type Column = {readonly key: keyof HistoryCells; readonly head: string; readonly width: number};

const widest = 110;
const longestSearch = 40;
const resultTones: Readonly<Record<string, number>> = {
	W: tones.good,
	L: tones.bad,
	R: tones.bad,
	U: tones.accent,
};

/** The columns that fit a width. The game's own takes what the others leave. */
function columnsFor(width: number): Column[] {
	const all: Array<Column & {from: number}> = [
		{key: 'when', head: 'When', width: width >= 96 ? 17 : 6, from: 0},
		{key: 'game', head: 'Game', width: 0, from: 0},
		{key: 'result', head: 'Result', width: 12, from: 0},
		{key: 'par', head: 'Par', width: 6, from: 60},
		{key: 'accuracy', head: 'Acc.', width: 6, from: 60},
		{key: 'rating', head: 'Rating', width: 12, from: 72},
	];
	const shown = all.filter(({from}) => width >= from);
	const rest = width - 2 - shown.reduce((sum, column) => sum + column.width, 0);
	return shown.map(column => ({...column, width: column.width || rest}));
}

function fitted(text: string, {key, width}: Column): string {
	// A narrow date keeps its month and its day.
	const whole = key === 'when' && text.length >= width ? text.slice(5, 10) : text;
	const [short] = whole.split(/ · [^·]*$/) as [string];
	return ([whole, short].find(one => one.length < width) ?? `${short.slice(0, width - 2)}…`).padEnd(width);
}

function rowOf(cells: HistoryCells, columns: readonly Column[], chosen: boolean): string {
	const texts = columns.map(column => {
		const ink = {when: tones.muted, result: resultTones[cells.result[0]!]}[column.key as string];
		return styled(fitted(cells[column.key], column), {ink, bold: chosen});
	});
	return (chosen ? strong('▶ ', tones.accent) : '  ') + texts.join('');
}

function detailOf(item: HistoryItem): string {
	const {when, game} = historyCells(item);
	const {result, seed, length} = item.entry;
	// An unfinished game's seed would give its code away.
	return `${when}  ${game} · ${result ? `seed ${quoted(seed)}` : counted(length, 'move')}`;
}

/** Every game, newest first: to find, continue, review or delete. */
export function History({
	start = {search: '', at: 0},
	onContinue,
	onReview,
	onBack,
}: HistoryProps): ReactNode {
	const {store, notices} = useServices();
	const room = useRoom();
	const [entries, reload] = useEntries();
	const [place, setPlace] = useState(start);
	const [mode, setMode] = useState<'searching' | 'deleting'>();
	const {search} = place;
	const all = useMemo(() => historyOf(entries ?? []), [entries]);
	const items = useMemo(() => matching(all, search), [all, search]);
	const at = Math.max(0, Math.min(items.length - 1, place.at));
	const item = items[at];
	const height = room.rows - 2;
	const top = at - (at % height);
	const columns = columnsFor(Math.min(widest, room.columns - 2));
	const go = (to: number) => (): void => setPlace({search, at: Math.max(0, Math.min(items.length - 1, to))});

	function open(entry: Entry): void {
		const match = store.open(entry);
		if (!match) reload();
		else if (!entry.result) onContinue(match);
		else if (match.moves.length > 0) onReview(match, {search, at});
		else notices.show('That game has no move to review.');
	}

	function endSearch(kept: string): void {
		setPlace({search: kept, at: 0});
		setMode(undefined);
	}

	function remove(): void {
		store.delete(item!.entry);
		reload();
	}

	const moving: Action[] = [
		{keys: ['up', 'k'], run: go(at - 1)},
		{keys: ['down', 'j'], label: ['↑↓', 'choose'], run: go(at + 1)},
		{keys: ['left', 'h', 'pageup'], run: go(at - height)},
		{
			keys: ['right', 'l', 'pagedown'],
			label: items.length > height ? ['←→', 'page'] : undefined,
			run: go(at + height),
		},
		{keys: ['home'], run: go(0)},
		{keys: ['end'], run: go(items.length)},
		{keys: ['/'], label: ['/', 'find'], run: () => setMode('searching')},
	];
	const onItem: Action[] = item
		? [
				{keys: ['d'], label: ['d', 'delete'], run: () => setMode('deleting')},
				{
					keys: ['enter'],
					label: ['Enter', item.entry.result ? 'review' : 'continue'],
					vital: true,
					run: () => open(item.entry),
				},
			]
		: [];
	const leaving: Action = {
		keys: ['escape'],
		label: ['Esc', search ? 'all games' : 'menu'],
		vital: true,
		run: search ? () => endSearch('') : onBack,
	};
	const actions = {
		browsing: [...moving, ...onItem, leaving],
		deleting: confirming(remove, () => setMode(undefined)),
		searching: [
			{keys: ['enter', 'down'], label: ['Enter', 'done'], run: () => endSearch(search)},
			{keys: ['escape'], label: ['Esc', 'all games'], run: () => endSearch('')},
		] satisfies Action[],
	}[mode ?? 'browsing'];

	const empty = entries === undefined ? 'Reading…' : search ? 'No game has those words.' : 'No games yet.';
	const rows = items
		.slice(top, top + height)
		.map((one, row) => rowOf(historyCells(one), columns, top + row === at));
	const finding = mode === 'searching' || search !== '';
	return (
		<Frame
			title="History"
			caption={item ? `${grouped(at + 1)} of ${grouped(items.length)}` : ''}
			prompt={finding ? [`${strong('Find:', tones.accent)} ${search}${mode === 'searching' ? '_' : ''}`] : []}
			need={{columns: 44, rows: 4}}
			message={
				mode === 'deleting'
					? {text: `${deleteQuestion(item!.entry)} (y/n)`, ink: tones.accent, bold: true}
					: {text: item ? detailOf(item) : empty, ink: tones.muted}
			}
			actions={actions}
			onType={
				mode === 'searching'
					? key => setPlace({search: typedInto(search, key, longestSearch), at: 0})
					: undefined
			}
		>
			<Box height={room.rows} paddingTop={1} flexShrink={0}>
				<Picture
					lines={[muted(`  ${columns.map(({head, width}) => head.padEnd(width)).join('')}`), ...rows]}
					onClick={({y}) => {
						if (mode === 'deleting' || y === 0) return;
						if (top + y - 1 === at) open(item!.entry);
						else go(top + y - 1)();
					}}
				/>
			</Box>
		</Frame>
	);
}
