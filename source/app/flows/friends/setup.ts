import {friendOptions} from '../../../friends/new-game.js';
import type {Game} from '../../../games/game.js';
import {firstChoices, offered, type Choices, type Option} from '../../../games/options.js';
import {games} from '../../../games/registry.js';
import {acceptAction, backAction} from '../../action.js';
import type {App} from '../../app.js';
import {Flow} from '../../flow.js';
import type {Item, SetupScreen} from '../../screen.js';
import {ChooserFlow, type Headings} from '../list.js';

/** A way to play a friend. */
export type Way = {
	readonly heading: string;
	/** What will happen, in a line. */
	readonly about: string;
	/** The player goes on to choose the secret, so nothing is dealt or played here. */
	readonly setsSecret?: boolean;
	/** The flow that plays a game with some settings. Rejects with a `Refusal`. */
	readonly begin: (game: Game, choices: Choices) => Promise<Flow>;
};

/** Chooses the settings of a game with a friend. */
export class FriendSetupFlow extends Flow {
	readonly #game: Game;
	readonly #way: Way;
	readonly #options: readonly Option[];
	#choices: Choices;

	constructor(app: App, game: Game, way: Way) {
		super(app);
		this.#game = game;
		this.#way = way;
		this.#options = offered(friendOptions(game));
		this.#choices = firstChoices(this.#options, this.session.store.preferences.recall(game.id));
	}

	start(): void {}

	screen(): SetupScreen {
		const {app} = this;
		const game = this.#game;
		const {heading, setsSecret} = this.#way;
		const begin = (): void =>
			app.whenReady(
				async () => this.#way.begin(game, {...this.#choices, seed: this.#choices.seed?.trim() || undefined}),
				flow => app.openFromMenu(flow),
			);
		return {
			kind: 'setup',
			title: game.title,
			game,
			blurb: setsSecret ? heading : game.blurb,
			options: this.#options,
			takesSeed: game.variesDeals && !setsSecret,
			choices: this.#choices,
			questions: [],
			seedGiven: this.session.seedGiven,
			stakes: this.#way.about,
			change: choices => {
				this.#choices = {...this.#choices, ...choices};
				app.refresh();
			},
			actions: [
				acceptAction({
					words: ['play'],
					aliases: [''],
					label: setsSecret ? 'continue' : 'play',
					run: begin,
				}),
				backAction({label: 'back', run: app.close}),
			],
		};
	}
}

/** Chooses which game to play with a friend. */
export class FriendGamesFlow extends ChooserFlow {
	protected override readonly backLabel = 'back';
	readonly #way: Way;

	constructor(app: App, way: Way) {
		super(app);
		this.#way = way;
	}

	protected headings(): Headings {
		return {title: 'Friend', heading: this.#way.heading, blurb: this.#way.about};
	}

	protected items(): Item[] {
		const {app} = this;
		return games.map(game => ({
			id: game.id,
			name: game.title,
			game,
			blurb: game.blurb,
			open: () => app.open(new FriendSetupFlow(app, game, this.#way)),
		}));
	}
}
