import {dealer} from '../app/dealer.js';
import type {Session} from '../app/session.js';
import type {Bot} from '../bots/bot.js';
import {refuse} from '../common/refusal.js';
import {settle, type Choices} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import {thinkMs, type Match} from '../match/match.js';
import {opponentOf} from '../match/players.js';
import {Store} from '../storage/store.js';
import {readUserFile} from '../storage/user-file.js';
import {reviewThink} from './flags.js';
import {isSpoken, print, type Host} from './host.js';

/** One run of the program: its store, its bots and its notices, from which either front end makes its session. */
export class Run {
	readonly store: Store;
	readonly engine: EngineClient;
	/** Every notice so far. */
	readonly notices = new Set<string>();
	/** Shows a notice. The full screen takes this over while it is up. */
	showNotice: (notice: string) => void;
	readonly #choices: Choices;
	readonly #host: Host;
	readonly #bots = new Map<string, Bot>();
	#botClass: typeof Bot | undefined;

	constructor(folder: string | undefined, choices: Choices, host: Host, engine: EngineClient) {
		this.showNotice = notice => print(host.stderr, [notice]);
		this.store = new Store(folder, this.notify);
		this.engine = engine;
		this.#choices = choices;
		this.#host = host;
	}

	/** Shows a notice, unless it has been shown before. */
	readonly notify = (notice: string): void => {
		if (!this.notices.has(notice)) this.showNotice(notice);
		this.notices.add(notice);
	};

	/** The time for each move of a printed review, if the command line gave one. Throws a `Refusal`. */
	get reviewMs(): number | undefined {
		const {think} = settle([reviewThink], this.#choices);
		return think === undefined ? undefined : Number(think);
	}

	/** Loads the code that runs bots, if one was named. */
	async loadBots(): Promise<void> {
		if (this.#choices.bot !== undefined) this.#botClass = (await import('../bots/bot.js')).Bot;
	}

	/** What the app plays with, given a front end's bell and its pauses. */
	session(ring: () => void, live?: Session['live']): Session {
		const {store, engine, notify, reviewMs} = this;
		const {seed, sound} = this.#choices;
		return {
			store,
			engine,
			deal: dealer(seed, {engine, notify, readFile: readUserFile, played: async () => store.entries()}),
			botFor: match => this.#botFor(match),
			ring: sound === 'yes' ? ring : () => undefined,
			saving: this.#host.stdin.isTTY === true,
			spoken: isSpoken(this.#host),
			seeded: seed !== undefined,
			reviewMs,
			live,
		};
	}

	/** Puts everything on the disk and stops the bots, before the program ends or pauses. */
	end(): void {
		this.store.flush();
		for (const bot of this.#bots.values()) bot.stop();
	}

	/** Only the command line names a bot: no save or preference ever does. */
	#botFor(match: Match): Bot | undefined {
		const {game} = match;
		if (opponentOf(match).kind !== 'bot') return undefined;
		if (!this.#botClass) refuse('This game is against a bot. Name its program with: --bot COMMAND');
		const bot =
			this.#bots.get(game.id) ?? new this.#botClass({command: this.#choices.bot!, game, ms: thinkMs(match)});
		this.#bots.set(game.id, bot);
		return bot;
	}
}
