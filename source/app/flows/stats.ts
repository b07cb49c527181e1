import {games} from '../../games/registry.js';
import {statsOf, withOptima, type Stats} from '../../records/stats.js';
import {backAction} from '../action.js';
import {Flow} from '../flow.js';
import type {StatsScreen} from '../screen.js';
import {statsHelp} from '../stats-help.js';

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
			actions: [backAction({label: 'menu', run: this.app.close})],
		};
	}

	async #count(signal: AbortSignal): Promise<void> {
		const {store, engine} = this.session;
		const entries = await store.entries();
		for (const game of games) this.#stats.set(game.id, statsOf(entries, game));
		this.app.refresh();
		for (const game of games) {
			if (signal.aborted) return;
			this.#stats.set(game.id, await withOptima(this.#stats.get(game.id)!, entries, game, engine));
		}

		this.#counting = false;
		this.app.refresh();
	}
}
