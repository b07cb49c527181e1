import {setImmediate} from 'node:timers/promises';
import {refuse} from '../../common/refusal.js';
import {challengeOf} from '../../friends/code/sharing.js';
import {games} from '../../games/registry.js';
import {caption, replay, type DealtMatch} from '../../match/match.js';
import {playersOf} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import {reviewAction, type Action} from '../action.js';
import {nthSaved, resumeFlow, savedReviewFlow} from '../saved.js';
import type {Item, MenuScreen} from '../screen.js';
import {AnalysesFlow} from './analyses.js';
import {DailyFlow} from './daily.js';
import {takeCourse} from './exercise.js';
import {FriendFlow} from './friends/menu.js';
import {openPasted} from './friends/open.js';
import {HistoryFlow} from './history.js';
import {ListingFlow} from './list.js';
import {guidedGame, ownMistakes, PuzzlesFlow} from './puzzles.js';
import {SetupFlow} from './setup.js';
import {StatsFlow} from './stats.js';

const mostOffered = 9;

function describe(match: DealtMatch): string {
	const {game} = match;
	const progress = game.wording.progress(lastView(match, replay(match)), playersOf(match, 'You'));
	const challenge = challengeOf(match);
	const title = challenge ? `${game.title} from ${challenge.name}` : game.title;
	return [title, caption(game, match.deal.choices, match.friend), progress].join(' · ');
}

/** The first screen. */
export class MenuFlow extends ListingFlow {
	/** The games to continue, the last played first. Undefined until they have been read. */
	#unfinished: DealtMatch[] | undefined;
	#mayContinue = false;
	#chosen = 0;
	#newcomer = false;
	#lastLeft: DealtMatch | undefined;

	start(signal: AbortSignal): void {
		const {store} = this.session;
		const {left} = this.app;
		if (left && left !== this.#lastLeft) this.highlightedId = 'continue';
		this.#lastLeft = left;
		this.#unfinished = undefined;
		this.#mayContinue = left !== undefined || store.hasUnfinished();
		this.#chosen = 0;
		this.#newcomer = store.isEmpty() && !store.progress.read().offered;
		void this.#readSaves(signal);
	}

	screen(): MenuScreen {
		const {app} = this;
		const gameItems = games.map((game): Item => {
			const open = (): void => app.open(new SetupFlow(app, game));
			return {id: game.id, name: game.title, game, blurb: game.blurb, open};
		});
		const items: Item[] = [
			...(this.#mayContinue ? [this.#continueItem()] : []),
			...gameItems,
			{
				id: 'puzzle',
				name: 'Puzzles',
				blurb: 'Find the move that wins.',
				open: () => app.open(new PuzzlesFlow(app)),
			},
			{
				id: 'daily',
				name: 'Daily',
				blurb: 'One deal and one code, the same for all.',
				open: () => app.open(new DailyFlow(app)),
			},
			{
				id: 'friend',
				name: 'Friend',
				blurb: 'Play someone who is elsewhere.',
				open: () => app.open(new FriendFlow(app)),
			},
			{
				id: 'history',
				name: 'History',
				blurb: 'Every game, to resume, review or delete.',
				open: () => app.open(new HistoryFlow(app)),
			},
			{
				id: 'stats',
				name: 'Stats',
				blurb: 'Your rating, and how you are improving.',
				open: () => app.open(new StatsFlow(app)),
			},
			{id: 'quit', name: 'Quit', open: app.quit},
		];
		const listing = this.listing(items, this.#actions());
		const paste = (text: string): void => openPasted(app, text);
		return {kind: 'menu', title: '', ...listing, paste, newcomer: this.#newcomer, busy: !this.#unfinished};
	}

	/** The saves are read after the first frame, so that their number does not hold it up. */
	async #readSaves(signal: AbortSignal): Promise<void> {
		await setImmediate();
		const {store} = this.session;
		if (this.#newcomer) store.progress.add({kind: 'offered'});
		if (signal.aborted) return;
		this.#mayContinue = this.#games().length > 0;
		this.app.refresh();
	}

	#games(): DealtMatch[] {
		if (this.#unfinished) return this.#unfinished;
		const {left} = this.app;
		const stored = this.session.store.latest('unfinished', mostOffered).filter(({id}) => id !== left?.id);
		this.#unfinished = left ? [left, ...stored] : stored;
		return this.#unfinished;
	}

	#continueItem(): Item {
		const unfinished = this.#unfinished ?? [];
		const count = unfinished.length;
		const match = unfinished[this.#chosen];
		const turn = (step: number): void => {
			this.#chosen = (this.#chosen + step + count) % count;
			this.app.refresh();
		};

		return {
			id: 'continue',
			name: 'Continue',
			blurb: 'Pick up where you left off.',
			note: match && describe(match),
			among: count > 1 ? {at: this.#chosen, count, turn} : undefined,
			open: () => this.#continue(),
		};
	}

	#continue(): void {
		const match = this.#games()[this.#chosen] ?? refuse('There is no unfinished game.');
		this.app.open(resumeFlow(this.app, match));
	}

	#actions(): Action[] {
		const {app} = this;
		const {store} = this.session;
		return [
			{
				id: 'help',
				keys: ['?'],
				words: ['learn'],
				label: 'learn',
				run: () => takeCourse(app, guidedGame()),
			},
			{
				id: 'mistakes',
				keys: ['w'],
				words: ['mistakes'],
				label: 'my mistakes',
				bar: 'hidden',
				run: () => takeCourse(app, ownMistakes(this.session)),
			},
			reviewAction({bar: 'hidden', run: () => app.open(savedReviewFlow(app, nthSaved(store, 'finished')))}),
			{
				id: 'analyse',
				keys: ['a'],
				words: ['analyse'],
				aliases: ['analyze'],
				label: 'analyse',
				bar: 'hidden',
				run: () => app.open(new AnalysesFlow(app)),
			},
		];
	}
}
