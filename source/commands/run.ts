import {dealer} from '../app/dealer.js';
import type {Session} from '../app/session.js';
import type {BotOpponent} from '../bots/opponent.js';
import {refuse} from '../common/refusal.js';
import {tidyName} from '../friends/name.js';
import {settle, type Choices} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import type {Match} from '../match/match.js';
import {opponentOf, type Opponent} from '../match/players.js';
import {Store} from '../storage/store.js';
import {readUserFile} from '../storage/user-file.js';
import {reviewThink} from './flags.js';
import {networkOf} from './friend-flags.js';
import {isSpoken, print, type Runtime} from './runtime.js';

/** One run of the program: its store, its bot and its notices, from which either front end makes its session. */
export class Run {
	readonly store: Store;
	readonly engine: EngineClient;
	/** Every notice so far. */
	readonly notices = new Set<string>();
	/** Shows a notice. The full screen takes this over while it is up. */
	showNotice: (notice: string) => void;
	readonly #choices: Choices;
	readonly #runtime: Runtime;
	#bot: BotOpponent | undefined;

	constructor(folder: string | undefined, choices: Choices, runtime: Runtime, engine: EngineClient) {
		this.showNotice = notice => print(runtime.stderr, [notice]);
		this.store = new Store(folder, this.notify);
		this.engine = engine;
		this.#choices = choices;
		this.#runtime = runtime;
		if (choices.name !== undefined) this.store.preferences.rememberName(tidyName(choices.name));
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

	/** Starts the bot, if one was named. Rejects with a `Refusal` if it can't be started. */
	async loadBots(): Promise<void> {
		const {bot: command, log} = this.#choices;
		if (command === undefined) {
			if (log !== undefined) refuse('--log keeps what a bot says; name one with --bot COMMAND.');
			return;
		}

		const {BotOpponent} = await import('../bots/opponent.js');
		this.#bot = new BotOpponent({command, logFolder: log, notify: this.notify});
		await this.#bot.startOrRefuse();
	}

	/** What the app plays with, given a front end's bell, its clipboard and its pauses. */
	session({ring, copy}: Pick<Session, 'ring' | 'copy'>, fullScreen?: Session['fullScreen']): Session {
		const {store, engine, notify, reviewMs} = this;
		const {seed, sound} = this.#choices;
		return {
			store,
			engine,
			deal: dealer(seed, {engine, notify, readFile: readUserFile, played: async () => store.entries()}),
			botFor: match => this.#botFor(match),
			ring: sound === 'yes' ? ring : () => undefined,
			copy,
			network: networkOf(this.#choices),
			saving: this.#runtime.stdin.isTTY === true,
			spoken: isSpoken(this.#runtime),
			seedGiven: seed !== undefined,
			reviewMs,
			fullScreen,
		};
	}

	/** Puts everything on the disk and kills the bot, before the program ends or pauses. */
	end(): void {
		this.store.flush();
		if (!this.#bot) return;
		this.#bot.kill();
		print(this.#runtime.stderr, this.#bot.takeTracebacks());
	}

	/** As `end`, when there is time to wait: the bot gets the end of its input, and a second to exit. */
	async finish(): Promise<void> {
		this.store.flush();
		await this.#bot?.finish();
		this.end();
	}

	/** Only the command line names a bot: no save or preference ever does. */
	#botFor(match: Match): Opponent | undefined {
		if (opponentOf(match).kind !== 'bot') return undefined;
		if (!this.#bot) refuse('This game is against a bot. Name its program with: --bot COMMAND');
		return this.#bot.inMatch(match);
	}
}
