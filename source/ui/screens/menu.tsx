import {stripVTControlCharacters} from 'node:util';
import {Box, Text, useApp} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import {games} from '../../games/registry.js';
import {caption, replay, type Match} from '../../match/match.js';
import {playersOf} from '../../match/players.js';
import {uiOf} from '../boards/registry.js';
import {Frame, useRoom} from '../components/frame.js';
import {List, listIndent, type Row} from '../components/list.js';
import {Logo, logoSize} from '../components/logo.js';
import {asArrow} from '../hooks/use-keys.js';
import {useServices} from '../services.js';
import {muted, tones} from '../theme.js';

const sections = {
	puzzles: ['Puzzles', 'Find the move that wins.'],
	daily: ['Daily', 'One deal and one code, the same for all.'],
	history: ['History', 'Every game, to resume, review or delete.'],
	stats: ['Stats', 'Your rating, and how you are improving.'],
} as const;

/** A screen that the menu leads to. */
export type Section = keyof typeof sections;

type MenuProps = {
	/** The unfinished match that was just left. It may not be on disk. */
	readonly left: Match | undefined;
	readonly onContinue: (match: Match) => void;
	readonly onGame: (game: Game) => void;
	readonly onLesson: (game: Game) => void;
	readonly onOpen: (screen: Section) => void;
};

const taught = games.find(({lesson}) => lesson)!;
const mostOffered = 9;
const listWidth = 58;

function describe(match: Match): string {
	const {game} = match;
	if (match.kind === 'position') return game.title;
	const standing = uiOf(game).standing(replay(match).view, playersOf(match, 'You'));
	const move = game.hidesSecret ? [] : [`move ${match.moves.length + 1}`];
	return [game.title, caption(game, match.deal.choices), ...move, stripVTControlCharacters(standing)].join(
		' · ',
	);
}

/** The first screen. */
export function Menu({left, onContinue, onGame, onLesson, onOpen}: MenuProps): ReactNode {
	const {store} = useServices();
	const {exit} = useApp();
	const room = useRoom();
	// The saves are read after the first frame, so that their number does not hold it up.
	const [unfinished, setUnfinished] = useState<Match[]>();
	const [likely] = useState(() => left !== undefined || store.hasUnfinished());
	const [chosen, setChosen] = useState(0);
	const [highlighted, setHighlighted] = useState<string>();
	useEffect(() => {
		const stored = store.latest('unfinished', mostOffered).filter(({id}) => id !== left?.id);
		setUnfinished(left ? [left, ...stored] : stored);
	}, [store, left]);

	const [offering] = useState(() => store.isEmpty() && !store.progress.read().offered);
	useEffect(
		() => void (offering && store.progress.update(old => ({...old, offered: true}))),
		[offering, store],
	);

	const saved = unfinished?.[chosen];
	const canContinue = unfinished ? saved !== undefined : likely;
	const wide = room.columns >= listWidth + 2;
	const detail = (text: string): string => (wide ? muted(text) : '');
	const several = unfinished !== undefined && unfinished.length > 1;
	const rows: Row[] = [
		...(canContinue
			? [
					{
						id: 'continue',
						name: 'Continue',
						detail: detail(
							several ? `‹ ${chosen + 1} of ${unfinished.length} ›` : 'Pick up where you left off.',
						),
					},
				]
			: []),
		...games.map(({id, title, blurb}) => ({id, name: title, detail: detail(blurb)})),
		...Object.entries(sections).map(([id, [name, text]]) => ({id, name, detail: detail(text)})),
		{id: 'quit', name: 'Quit', detail: ''},
	];
	const onContinueRow = (highlighted ?? rows[0]!.id) === 'continue';
	const turn = (step: number): void => setChosen((chosen + step + unfinished!.length) % unfinished!.length);

	function select(id: string): void {
		const game = games.find(one => one.id === id);
		if (game) onGame(game);
		else if (id === 'continue') onContinue(saved!);
		else if (id in sections) onOpen(id as Section);
		else exit();
	}

	const scale = Math.max(
		0,
		Math.min(
			2,
			Math.floor((room.columns - 2) / logoSize.columns),
			Math.floor((room.rows - 13) / logoSize.rows),
		),
	);
	return (
		<Frame
			need={{columns: 0, rows: rows.length + 2}}
			message={
				offering
					? {text: `New to ${taught.title}? Press ? for a guided game of one minute.`, ink: tones.accent}
					: {text: onContinueRow && saved ? describe(saved) : ''}
			}
			actions={[
				{keys: [], label: ['↑↓', 'choose']},
				...(several && onContinueRow
					? [{keys: [], label: ['←→', 'other games'], run: () => turn(1)} as const]
					: []),
				{keys: [], label: ['Enter', 'open'], run: () => select(highlighted ?? rows[0]!.id)},
				{keys: ['?'], label: ['?', 'learn'], run: () => onLesson(taught)},
			]}
			onKey={key => {
				if (!several || !onContinueRow) return;
				if (asArrow(key) === 'left') turn(-1);
				if (asArrow(key) === 'right') turn(1);
			}}
		>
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
			<List
				rows={rows}
				width={wide ? listWidth : listIndent}
				onHighlight={setHighlighted}
				onSelect={select}
				onClick={(id, x) => (id === 'continue' && several && x >= 0 ? turn(x < 5 ? -1 : 1) : select(id))}
			/>
		</Frame>
	);
}
