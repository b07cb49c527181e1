import type {Game} from '../../games/game.js';
import {firstChoices, offered, openQuestions, type Choices, type Option} from '../../games/options.js';
import {stakes} from '../../records/stakes.js';
import type {Entry} from '../../storage/catalogue.js';
import {acceptAction, backAction} from '../action.js';
import type {App} from '../app.js';
import {Flow} from '../flow.js';
import type {SetupScreen} from '../screen.js';
import {PlayFlow} from './play.js';

/** Chooses a game's settings. */
export class SetupFlow extends Flow {
	readonly #game: Game;
	readonly #given: Choices | undefined;
	readonly #options: readonly Option[];
	#choices: Choices;
	#played: readonly Entry[] | undefined;

	/** `given` is what the command line chose, if the game was named there. It comes before what is remembered. */
	constructor(app: App, game: Game, given?: Choices) {
		super(app);
		this.#game = game;
		this.#given = given;
		// No menu offers a bot, so a seat that the command line gave to one stays as it is.
		this.#options = offered(game.options).filter(({name}) => given?.[name] !== 'bot');
		this.#choices = firstChoices(this.#options, given ?? {}, this.session.store.preferences.recall(game.id));
	}

	start(): void {
		if (!this.session.fullScreen) return;
		this.#warmUp();
		if (!this.#game.ladder) return;
		void this.session.store.entries().then(played => {
			this.#played = played;
			this.app.refresh();
		});
	}

	screen(): SetupScreen {
		const game = this.#game;
		return {
			kind: 'setup',
			title: game.title,
			game,
			blurb: game.blurb,
			options: this.#applicable(),
			takesSeed: game.variesDeals,
			choices: this.#choices,
			questions: this.#given ? openQuestions(game.options, this.#given) : [],
			seedGiven: this.session.seedGiven,
			stakes: this.#stakes(),
			change: choices => {
				this.#choices = {...this.#choices, ...choices};
				this.app.refresh();
			},
			actions: [
				acceptAction({words: ['play'], aliases: [''], label: 'play', run: () => this.#play()}),
				backAction({label: 'menu', run: this.app.close}),
			],
		};
	}

	#applicable(): Option[] {
		return this.#options.filter(({appliesTo}) => appliesTo?.(this.#choices) ?? true);
	}

	/** The choices that have a bearing. The others are kept for when they have again. */
	#wanted(): Choices {
		return Object.fromEntries(this.#applicable().map(({name}) => [name, this.#choices[name]]));
	}

	#stakes(): string {
		const played = this.#game.ladder ? this.#played : [];
		return played ? stakes(played, this.#game, this.#wanted()) : '';
	}

	/** A deal that is thrown away has the engine's thread started and warm by the time that the real one is wanted. */
	#warmUp(): void {
		const game = this.#game;
		if (!game.needsBalance?.(this.#wanted())) return;
		this.session.deal(game, {...this.#wanted(), seed: 'warm-up'}).catch(() => {
			// The real deal says what is wrong with the choices, if they are still the same.
		});
	}

	#play(): void {
		const {store, saving, deal} = this.session;
		const game = this.#game;
		const choices = this.#choices;
		const seed = choices.seed?.trim() || this.#given?.seed;
		this.app.whenReady(
			async () => deal(game, {...this.#given, ...this.#wanted(), seed}),
			match => {
				if (saving) store.preferences.remember(game.id, choices);
				this.app.replace(new PlayFlow(this.app, match, {direct: this.#given !== undefined}));
			},
		);
	}
}
