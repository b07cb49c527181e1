import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import {actionWithId} from '../../app/action.js';
import type {HistoryScreen} from '../../app/screen.js';
import {counted, grouped, quoted} from '../../common/words.js';
import {historyCells, outcomeOf, type HistoryCells, type HistoryItem} from '../../records/history.js';
import type {Binding} from '../bindings.js';
import {Frame, useRoom} from '../components/frame.js';
import {Picture} from '../components/picture.js';
import type {Typing} from '../hooks/use-bindings.js';
import {useServices, useSnapshot} from '../services.js';
import {typedInto} from '../text.js';
import {muted, strong, styled, tones} from '../theme.js';

type Column = {readonly key: keyof HistoryCells; readonly head: string; readonly width: number};

const widest = 110;
const longestSearch = 40;
const outcomeTones = {won: tones.good, lost: tones.bad, drawn: undefined, unfinished: tones.accent};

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
	const lessLastPart = whole.replace(/ · [^·]*$/, '');
	const fitting = [whole, lessLastPart].find(one => one.length < width);
	const shown = fitting ?? `${lessLastPart.slice(0, width - 2)}…`;
	return shown.padEnd(width);
}

function rowOf(item: HistoryItem, columns: readonly Column[], chosen: boolean): string {
	const cells = historyCells(item);
	const inks: Partial<Record<keyof HistoryCells, number>> = {
		when: tones.muted,
		result: outcomeTones[outcomeOf(item.entry)],
	};
	const texts = columns.map(column =>
		styled(fitted(cells[column.key], column), {ink: inks[column.key], bold: chosen}),
	);
	return (chosen ? strong('▶ ', tones.accent) : '  ') + texts.join('');
}

function detailOf({items, at, search}: HistoryScreen): string {
	if (!items) return 'Reading…';
	const item = items[at];
	if (!item) return search === '' ? 'No games yet.' : 'No game has those words.';
	const {when, game} = historyCells(item);
	const {result, seed, length} = item.entry;
	// An unfinished game's seed would give its code away.
	return `${when}  ${game} · ${result ? `seed ${quoted(seed)}` : counted(length, 'move')}`;
}

function cursorBindings({items = [], at, moveTo}: HistoryScreen, pageRows: number): Binding[] {
	const paging = items.length > pageRows ? (['←→', 'page'] as const) : undefined;
	return [
		{keys: ['up', 'k'], run: () => moveTo(at - 1)},
		{keys: ['down', 'j'], label: ['↑↓', 'choose'], run: () => moveTo(at + 1)},
		{keys: ['left', 'h', 'pageup'], run: () => moveTo(at - pageRows)},
		{keys: ['right', 'l', 'pagedown'], label: paging, run: () => moveTo(at + pageRows)},
		{keys: ['home'], run: () => moveTo(0)},
		{keys: ['end'], run: () => moveTo(items.length)},
	];
}

/** The saved games, a page at a time. */
export function History({screen}: {readonly screen: HistoryScreen}): ReactNode {
	const {items = [], search, at, actions} = screen;
	const {app} = useServices();
	const {overlay} = useSnapshot();
	const room = useRoom();
	const [searching, setSearching] = useState(false);
	const pageRows = room.rows - 2;
	const top = at - (at % pageRows);
	const columns = columnsFor(Math.min(widest, room.columns - 2));
	const run = (id: string, argument = ''): void => app.run(actionWithId(actions, id), {argument});

	function dropSearch(): void {
		setSearching(false);
		run('find');
	}

	function click(row: number): void {
		if (overlay || row < 0) return;
		if (top + row === at) run('accept');
		else screen.moveTo(top + row);
	}

	const typing: Typing = {
		bindings: [
			{keys: ['enter', 'down'], label: ['Enter', 'done'], run: () => setSearching(false)},
			{keys: ['escape'], label: ['Esc', 'all games'], run: dropSearch},
		],
		onKey: key => run('find', typedInto(search, key, longestSearch)),
	};
	const heads = muted(`  ${columns.map(({head, width}) => head.padEnd(width)).join('')}`);
	const rows = items.slice(top, top + pageRows).map((item, row) => rowOf(item, columns, top + row === at));
	const field = `${strong('Find:', tones.accent)} ${search}${searching ? '_' : ''}`;
	return (
		<Frame
			caption={items.length > 0 ? `${grouped(at + 1)} of ${grouped(items.length)}` : ''}
			prompt={searching || search !== '' ? [field] : []}
			need={{columns: 44, rows: 4}}
			remark={{words: detailOf(screen), ink: tones.muted}}
			keys={{
				bindings: cursorBindings(screen, pageRows),
				runner: ({id}) => (id === 'find' ? () => setSearching(true) : undefined),
				typing: searching ? typing : undefined,
			}}
		>
			<Box height={room.rows} paddingTop={1} flexShrink={0}>
				<Picture lines={[heads, ...rows]} onClick={({y}) => click(y - 1)} />
			</Box>
		</Frame>
	);
}
