import {games} from '../../games/registry.js';
import {fullStatsOf, statsOf, type Stats} from '../../records/stats.js';
import {backAction, type Action} from '../action.js';
import {Flow} from '../flow.js';
import type {StatsScreen} from '../screen.js';
import {statsHelp} from '../stats-help.js';
import {takeCourse} from './exercise.js';
import {drillOf} from './puzzles.js';

/** The player's rating, progress and record, a game at a time. */
export class StatsFlow extends Flow {
	readonly #stats = new Map<string, Stats>();
	#page = 0;
	#counting = true;

	start(signal: AbortSignal): void {
		void this.#count(signal);
	}

	screen(): StatsScreen {
		return {
			kind: 'stats',
			title: 'Stats',
			pages: games.map(game => ({game, stats: this.#stats.get(game.id)})),
			page: this.#page,
			turnTo: page => {
				this.#page = (page + games.length) % games.length;
				this.app.refresh();
			},
			help: statsHelp(this.session.store.folder),
			busy: this.#counting,
			actions: [this.#drillAction(), backAction({label: 'menu', run: this.app.close})],
		};
	}

	#drillAction(): Action {
		const game = games[this.#page]!;
		const habit = this.#stats.get(game.id)?.advice?.habit;
		return {
			id: 'accept',
			keys: ['enter'],
			words: ['drill'],
			label: 'drill it',
			help: 'puzzles for the habit',
			unavailable: habit === undefined ? 'There is no advice to drill yet.' : undefined,
			run: () => takeCourse(this.app, drillOf(game, habit!, this.session)),
		};
	}

	async #count(signal: AbortSignal): Promise<void> {
		const {store, engine} = this.session;
		const entries = await store.entries();
		for (const game of games) this.#stats.set(game.id, statsOf(entries, game));
		this.app.refresh();
		for (const game of games) {
			const stats = await fullStatsOf(entries, game, {saves: store, engine, signal});
			if (signal.aborted) return;
			this.#stats.set(game.id, stats);
			this.app.refresh();
		}

		this.#counting = false;
		this.app.refresh();
	}
}
