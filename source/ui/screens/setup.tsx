import {Box, Text} from 'ink';
import {useState, type ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import type {Choices, Option} from '../../games/options.js';
import type {Match} from '../../match/match.js';
import {Frame, useRoom} from '../components/frame.js';
import {List, listIndent} from '../components/list.js';
import {asArrow} from '../hooks/use-keys.js';
import {useServices} from '../services.js';
import {centred} from '../text.js';
import {muted, strong} from '../theme.js';

type SetupProps = {
	readonly game: Game;
	/** What the command line chose, which comes before what is remembered. */
	readonly given: Choices;
	readonly onStart: (deal: () => Promise<Match>) => void;
	readonly onBack: () => void;
};

const valueWidth = 10;
const playRow = 'play';

function indexOf({values}: Option, value: string | undefined): number {
	return values.findIndex(one => one.value === value);
}

/** Chooses a game's settings. */
export function Setup({game, given, onStart, onBack}: SetupProps): ReactNode {
	const {store, deal} = useServices();
	const room = useRoom();
	const options = game.options.filter(({values}) => values.length > 0);
	const [choices, setChoices] = useState<Choices>(() => {
		const remembered = store.preferences.recall(game.id);
		const first = (option: Option): string | undefined =>
			[given[option.name], remembered[option.name], option.preset, option.fallback].find(
				value => indexOf(option, value) >= 0,
			);
		return Object.fromEntries(options.map(option => [option.name, first(option)]));
	});
	const [highlighted, setHighlighted] = useState(playRow);
	const optionNamed = (name: string): Option | undefined => options.find(option => option.name === name);
	const chosen = (option: Option): Option['values'][number] =>
		option.values[indexOf(option, choices[option.name])]!;

	function turn(name: string, step: number): void {
		const option = optionNamed(name);
		if (!option) return;
		const index = (indexOf(option, choices[name]) + step) % option.values.length;
		setChoices({...choices, [name]: option.values.at(index)!.value});
	}

	function start(): void {
		onStart(async () => {
			const match = await deal(game, choices);
			store.preferences.remember(game.id, choices);
			return match;
		});
	}

	const option = optionNamed(highlighted);
	const help = option ? chosen(option).help : 'Start with these settings.';
	return (
		<Frame
			title={game.title}
			caption="New game"
			need={{columns: 0, rows: options.length + 1}}
			message={{text: help}}
			actions={[
				{keys: [], label: ['↑↓', 'choose']},
				{keys: [' '], label: ['←→', 'change'], vital: true, run: () => turn(highlighted, 1)},
				{keys: ['enter'], label: ['Enter', 'play'], vital: true, run: start},
				{keys: ['escape'], label: ['Esc', 'menu'], run: onBack},
			]}
			onKey={key => {
				if (asArrow(key) === 'left') turn(highlighted, -1);
				if (asArrow(key) === 'right') turn(highlighted, 1);
			}}
		>
			{room.rows >= options.length + 5 && room.columns > game.blurb.length && (
				<Box flexDirection="column" alignItems="center" marginBottom={1}>
					<Text>{strong(game.title)}</Text>
					<Text>{muted(game.blurb)}</Text>
				</Box>
			)}
			<List
				rows={[
					{id: playRow, name: 'Play', detail: ''},
					...options.map(one => ({
						id: one.name,
						name: one.label,
						detail: `${muted('‹')} ${strong(centred(chosen(one).label, valueWidth))} ${muted('›')}`,
					})),
				]}
				width={listIndent + valueWidth + 4}
				onHighlight={setHighlighted}
				onClick={(name, x) => (name === playRow ? start() : turn(name, Math.abs(x) < 3 ? -1 : 1))}
			/>
		</Frame>
	);
}
