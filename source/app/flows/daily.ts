import type {Game} from '../../games/game.js';
import {games} from '../../games/registry.js';
import type {DealtMatch} from '../../match/match.js';
import {
	dailyMatch,
	dailyStanding,
	dailyState,
	firstTry,
	practiceDaily,
	shareLines,
	streakOf,
	today,
} from '../../training/daily.js';
import type {App} from '../app.js';
import type {Flow} from '../flow.js';
import {savedReviewFlow} from '../saved.js';
import type {Item} from '../screen.js';
import {ChooserFlow, type Headings} from './list.js';
import {PlayFlow, type PlayOptions} from './play.js';

/** A daily that has been played: its result and its lines for a friend, with a review or a replay on offer. */
class PlayedDailyFlow extends ChooserFlow {
	readonly #match: DealtMatch;
	readonly #options: PlayOptions;

	constructor(app: App, match: DealtMatch, options: PlayOptions) {
		super(app);
		this.#match = match;
		this.#options = options;
	}

	protected headings(): Headings {
		const {game, daily} = this.#match;
		const standing = this.entries ? dailyStanding(this.entries, game, daily!) : '';
		return {title: 'Daily', heading: `${game.title} daily ${daily!}`, blurb: standing};
	}

	protected items(): Item[] {
		const {app, session, entries} = this;
		const match = this.#match;
		const {game} = match;
		const card = entries && shareLines(match, streakOf(entries, game), !session.spoken);
		const note = 'Hold Shift to select these lines for a friend.';
		const replay = (): void =>
			app.whenReady(
				async () => practiceDaily(game, match.daily!, session.deal),
				practice => app.replace(new PlayFlow(app, practice, this.#options)),
			);
		return [
			{
				id: 'review',
				name: 'Review',
				blurb: 'Go through your game.',
				note,
				card,
				open: () => app.open(savedReviewFlow(app, match)),
			},
			{id: 'replay', name: 'Replay', blurb: 'For practice: it counts for nothing.', note, card, open: replay},
		];
	}
}

/** The flow for a date's daily: the game to play, or how it went. Rejects with a `Refusal` for a date to come. */
export async function dailyFlow(
	app: App,
	game: Game,
	date: string,
	options: PlayOptions = {},
): Promise<Flow> {
	const {store, deal, saving} = app.session;
	const state = await dailyState(game, date, store);
	// A script on a pipe expects a game, and that never counts.
	if (state.kind === 'finished' && saving) return new PlayedDailyFlow(app, state.match, options);
	return new PlayFlow(app, await dailyMatch(game, date, store, deal), options);
}

/** Today's games, with the streaks. */
export class DailyFlow extends ChooserFlow {
	protected headings(): Headings {
		return {title: 'Daily', heading: today(), blurb: 'The same games for everyone today.'};
	}

	protected items(): Item[] {
		const {app, entries} = this;
		const dailies = games.filter(({daily}) => daily);
		return dailies.map(game => {
			const isFinished = entries && firstTry(entries, game, today())?.result;
			return {
				id: game.id,
				name: game.title,
				game,
				status: entries && dailyStanding(entries, game, today()),
				note: isFinished
					? 'Open it for your result, and the lines for a friend.'
					: 'Your first try counts toward the streak, win or lose.',
				open: () =>
					app.whenReady(
						async () => dailyFlow(app, game, today()),
						flow => app.openFromMenu(flow),
					),
			};
		});
	}
}
