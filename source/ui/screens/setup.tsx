import {Box, Text} from 'ink';
import {useEffect, useMemo, useState, type ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import {matched} from '../../games/ladder.js';
import {firstChoices, offered, valueOf, type Choices, type Option} from '../../games/options.js';
import {balanced, categoryLabel, dealOf, type Match} from '../../match/match.js';
import {currentRating, matchedLevel, type Rating} from '../../records/rating.js';
import {Frame, useRoom} from '../components/frame.js';
import {List, listIndent} from '../components/list.js';
import {useEntries} from '../hooks/use-entries.js';
import {asArrow} from '../hooks/use-keys.js';
import {useServices} from '../services.js';
import {centred, typedInto} from '../text.js';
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
const seedRow = 'seed';
const longestSeed = 40;

type Standing = {readonly rating: Rating | undefined; readonly level: string};

/** What is at stake in a game with these choices, once the saved games have been read. */
function stakes(game: Game, choices: Choices, standing: Standing | undefined): string {
	if (!game.ladder) return 'Start with these settings.';
	if (!standing) return '';
	const why = game.ladder.whyUnrated(choices);
	return [
		standing.rating && `Your rating is ${standing.rating.rating}.`,
		choices.opponent === matched &&
			`You will play ${categoryLabel(game, standing.level)}, rated ${game.ladder.levels.find(({name}) => name === standing.level)!.rating}.`,
		why === undefined ? 'The game is rated.' : `Not rated: ${why}.`,
	]
		.filter(Boolean)
		.join(' ');
}

/** Chooses a game's settings. */
export function Setup({game, given, onStart, onBack}: SetupProps): ReactNode {
	const {store, deal, engine, seeded} = useServices();
	const room = useRoom();
	const withBot = Object.fromEntries(Object.entries(given).filter(([, value]) => value === 'bot'));
	const options = offered(game.options).filter(({name}) => !(name in withBot));
	const [choices, setChoices] = useState(() =>
		firstChoices(options, given, store.preferences.recall(game.id)),
	);
	const [played] = useEntries(game.ladder !== undefined);
	// A deal that is thrown away has the engine's thread started and warm by the time that the real one is wanted.
	const fair = game.needsBalance?.(choices);
	useEffect(() => {
		if (fair) void balanced(game, dealOf(game, choices, '', {readFile: String, notify: String}), '', engine);
	}, [fair]);
	const [highlighted, setHighlighted] = useState(playRow);
	const optionNamed = (name: string): Option | undefined => options.find(option => option.name === name);

	const [seed, setSeed] = useState('');
	const [typing, setTyping] = useState(false);

	function turn(name: string, step: number): void {
		setTyping(name === seedRow);
		const option = optionNamed(name);
		if (!option) return;
		const index = (option.values.indexOf(valueOf(option, choices)) + step) % option.values.length;
		setChoices({...choices, [name]: option.values.at(index)!.value});
	}

	function start(): void {
		onStart(async () => {
			const match = await deal(game, {...choices, ...withBot, seed: seed.trim() || undefined});
			store.preferences.remember(game.id, choices);
			return match;
		});
	}

	const standing = useMemo(
		() => played && {rating: currentRating(played, game), level: matchedLevel(played, game)},
		[game, played],
	);
	const stake = stakes(game, choices, standing);
	const seedHelp = `${typing ? 'Type' : 'Press → to type'} a friend's seed. With their settings, it deals their game.`;
	const seedLabel = typing
		? `${seed}_`.slice(-valueWidth)
		: seed.slice(0, valueWidth) || (seeded ? 'By --seed' : 'Random');
	const option = optionNamed(highlighted);
	const help = option ? valueOf(option, choices).help : highlighted === seedRow ? seedHelp : stake;
	return (
		<Frame
			title={game.title}
			caption="New game"
			need={{columns: 0, rows: options.length + 2}}
			message={{text: help}}
			onType={typing ? key => setSeed(typedInto(seed, key, longestSeed)) : undefined}
			actions={
				typing
					? [
							{keys: ['enter'], label: ['Enter', 'play'], run: start},
							{keys: ['escape', 'up', 'down'], label: ['Esc', 'done'], run: () => setTyping(false)},
						]
					: [
							{keys: [], label: ['↑↓', 'choose']},
							{keys: [' '], label: ['←→', 'change'], vital: true, run: () => turn(highlighted, 1)},
							{keys: ['enter'], label: ['Enter', 'play'], vital: true, run: start},
							{keys: ['escape'], label: ['Esc', 'menu'], run: onBack},
						]
			}
			onKey={key => {
				if (asArrow(key) === 'left') turn(highlighted, -1);
				if (asArrow(key) === 'right') turn(highlighted, 1);
			}}
		>
			{room.rows >= options.length + 6 && room.columns > game.blurb.length && (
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
						detail: `${muted('‹')} ${strong(centred(valueOf(one, choices).label, valueWidth))} ${muted('›')}`,
					})),
					...(game.variesDeals
						? [
								{
									id: seedRow,
									name: 'Seed',
									detail: `  ${strong(centred(seedLabel, valueWidth))} ${muted('›')}`,
								},
							]
						: []),
				]}
				paused={typing}
				width={listIndent + valueWidth + 4}
				onHighlight={setHighlighted}
				onClick={(name, x) => (name === playRow ? start() : turn(name, Math.abs(x) < 3 ? -1 : 1))}
			/>
		</Frame>
	);
}
