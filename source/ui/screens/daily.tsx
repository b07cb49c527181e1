import {useMemo, useState, type ReactNode} from 'react';
import {games} from '../../games/registry.js';
import {dailyMatch, dailyStanding, firstTry, shareLines, streakOf, today} from '../../training/daily.js';
import type {Match} from '../../match/match.js';
import {useEntries} from '../hooks/use-entries.js';
import {useServices} from '../services.js';
import {Chooser, type Item} from './chooser.js';

type DailyProps = {readonly onPlay: (match: () => Promise<Match>) => void; readonly onBack: () => void};

const dailies = games.filter(({daily}) => daily);

/** Today's games, with the streaks, and the lines to share of those that are finished. */
export function Daily({onPlay, onBack}: DailyProps): ReactNode {
	const {store, deal} = useServices();
	const [date] = useState(today);
	const [entries] = useEntries();
	const items = useMemo(
		() =>
			dailies.map((game): Item => {
				const tried = entries && firstTry(entries, game, date);
				const finished = tried?.result && store.open(tried);
				return {
					id: game.id,
					name: game.title,
					detail: entries ? dailyStanding(entries, game, date) : '',
					help: finished
						? 'Hold Shift to select these lines for a friend. Another try counts for nothing.'
						: 'Your first try counts toward the streak, win or lose.',
					card: finished ? shareLines(finished, streakOf(entries!, game), true) : undefined,
					// The screen may have been up since before midnight.
					open: () => onPlay(async () => dailyMatch(game, today(), store, deal)),
				};
			}),
		[entries, date],
	);
	return (
		<Chooser
			title="Daily"
			heading={date}
			blurb="The same games for everyone today."
			items={items}
			onBack={onBack}
		/>
	);
}
