import {Box, Text} from 'ink';
import {useState, type ReactNode} from 'react';
import {actionWithId} from '../../app/action.js';
import type {SetupScreen} from '../../app/screen.js';
import {capitalised} from '../../common/words.js';
import {valueOf, type Choices, type Option} from '../../games/options.js';
import type {Binding} from '../bindings.js';
import {Frame, useRoom} from '../components/frame.js';
import {List, listIndent, type Row} from '../components/list.js';
import type {Typing} from '../hooks/use-bindings.js';
import {useServices} from '../services.js';
import {centred, typedInto} from '../text.js';
import {muted, strong} from '../theme.js';

const valueWidth = 17;
const longestSeed = 40;
/** A click this near the `‹` turns back. */
const backwardsWidth = 3;

function optionRow(option: Option, choices: Choices): Row {
	const value = strong(centred(valueOf(option, choices).label, valueWidth));
	return {id: option.name, name: option.label, detail: `${muted('‹')} ${value} ${muted('›')}`};
}

function seedRow({choices: {seed = ''}, seedGiven}: SetupScreen, typing: boolean): Row {
	const unset = seedGiven ? 'By --seed' : 'Random';
	const value = typing ? `${seed}_`.slice(-valueWidth) : seed.slice(0, valueWidth) || unset;
	return {id: 'seed', name: 'Seed', detail: `  ${strong(centred(value, valueWidth))} ${muted('›')}`};
}

/** The rows that are on show. What few people change waits under "More". */
function rowsOf(screen: SetupScreen, showsAll: boolean, typing: boolean): Row[] {
	const {options, choices, takesSeed, actions} = screen;
	const usual = options.filter(({advanced}) => !advanced).map(option => optionRow(option, choices));
	const more = options.filter(({advanced}) => advanced).map(option => optionRow(option, choices));
	if (takesSeed) more.push(seedRow(screen, typing));
	const rest = showsAll || more.length === 0 ? more : [{id: 'more', name: 'More…', detail: ''}];
	const name = capitalised(actionWithId(actions, 'accept').label);
	return [{id: 'play', name, detail: ''}, ...usual, ...rest];
}

/** Chooses a game's settings. */
export function Setup({screen}: {readonly screen: SetupScreen}): ReactNode {
	const {game, blurb, options, choices, change, stakes, actions} = screen;
	const {app} = useServices();
	const room = useRoom();
	const [highlighted, setHighlighted] = useState('play');
	const [showsAll, setShowsAll] = useState(false);
	const [typing, setTyping] = useState(false);
	const rows = rowsOf(screen, showsAll, typing);
	const hidden = rowsOf(screen, true, typing).slice(rows.length - 1);
	const play = (): void => app.run(actionWithId(actions, 'accept'));

	function turn(id: string, step: number): void {
		const option = options.find(({name}) => name === id);
		if (option) {
			const index = (option.values.indexOf(valueOf(option, choices)) + step) % option.values.length;
			change({[id]: option.values.at(index)!.value});
		} else if (id === 'more') {
			setShowsAll(true);
			setHighlighted(hidden[0]!.id);
		}

		setTyping(id === 'seed');
	}

	function remark(): string {
		if (highlighted === 'play') return stakes;
		if (highlighted === 'more') return `${hidden.map(({name}) => name).join(', ')}.`;
		const option = options.find(({name}) => name === highlighted);
		if (option) return valueOf(option, choices).help;
		return `${typing ? 'Type' : 'Press → to type'} a friend's seed. With their settings, it deals their game.`;
	}

	const seedTyping: Typing = {
		bindings: [
			{keys: ['enter'], label: ['Enter', 'play'], run: play},
			{keys: ['escape', 'up', 'down'], label: ['Esc', 'done'], run: () => setTyping(false)},
		],
		onKey: key => change({seed: typedInto(choices.seed ?? '', key, longestSeed)}),
	};
	const forwardKeys = ['right', 'l', ' '];
	const forward = (): void => turn(highlighted, 1);
	const bindings: Binding[] = [
		{keys: [], label: ['↑↓', 'choose']},
		{keys: ['left', 'h'], run: () => turn(highlighted, -1)},
		highlighted === 'more'
			? {keys: ['enter', ...forwardKeys], label: ['Enter', 'open'], main: true, run: forward}
			: {keys: forwardKeys, label: ['←→', 'change'], main: true, run: forward},
	];
	return (
		<Frame
			caption="New game"
			need={{columns: listIndent + valueWidth + 4, rows: rows.length}}
			remark={{words: remark()}}
			keys={{bindings, typing: typing ? seedTyping : undefined}}
		>
			{room.rows >= rows.length + 4 && room.columns > blurb.length && (
				<Box flexDirection="column" alignItems="center" marginBottom={1}>
					<Text>{strong(game.title)}</Text>
					<Text>{muted(blurb)}</Text>
				</Box>
			)}
			<List
				key={String(showsAll)}
				rows={rows}
				highlighted={highlighted}
				paused={typing}
				width={listIndent + valueWidth + 4}
				onHighlight={setHighlighted}
				onClick={(id, x) => (id === 'play' ? play() : turn(id, Math.abs(x) < backwardsWidth ? -1 : 1))}
			/>
		</Frame>
	);
}
