import {wholeNumber, type Choices} from '../games/options.js';
import {Refusal, within} from '../common/refusal.js';
import {printable, quoted} from '../common/words.js';
import type {Bot} from '../bots/bot.js';
import type {EngineClient} from '../match/engine-client.js';
import {thinkMs, type DealMatch, type DealtMatch, type Match} from '../match/match.js';
import {opponentOf, type Opponent} from '../match/players.js';
import {parseStored} from '../storage/files.js';
import {toMatch} from '../storage/record.js';
import type {Shelf} from '../storage/save-folder.js';
import {Store} from '../storage/store.js';
import {readUserFile} from '../storage/user-file.js';
import {dealer} from '../app/dealer.js';
import {print, type Host} from './host.js';

/** What one run of the program plays with, in either front end. */
export class Session {
	readonly store: Store;
	readonly engine: EngineClient;
	readonly deal: DealMatch;
	readonly sound: boolean;
	/** Games that are read from a pipe are not saved or counted. */
	readonly saving: boolean;
	/** Every notice so far. */
	readonly notices = new Set<string>();
	/** Shows a notice. The full screen takes this over while it is up. */
	show: (notice: string) => void;
	/** Only the command line names a bot: no save or preference ever does. */
	readonly #botCommand: string | undefined;
	readonly #bots = new Map<string, Bot>();
	#makeBot: typeof Bot | undefined;

	constructor(folder: string | undefined, choices: Choices, {stdin, stderr}: Host, engine: EngineClient) {
		const notify = (notice: string): void => {
			if (!this.notices.has(notice)) this.show(notice);
			this.notices.add(notice);
		};

		this.show = notice => print(stderr, [notice]);
		this.store = new Store(folder, notify);
		this.engine = engine;
		this.#botCommand = choices.bot;
		this.sound = choices.sound === 'yes';
		this.saving = stdin.isTTY === true;
		this.deal = dealer(choices.seed, {
			engine,
			notify,
			readFile: readUserFile,
			played: async () => this.store.entries(),
		});
	}

	/** Loads the code that runs bots, if one was named. */
	async loadBots(): Promise<void> {
		if (this.#botCommand !== undefined) this.#makeBot = (await import('../bots/bot.js')).Bot;
	}

	/** The bot that a match needs, if any. Throws a `Refusal` if the command line named none. */
	readonly botFor = (match: Match): Opponent | undefined => {
		const {game} = match;
		if (opponentOf(match).kind !== 'bot') return undefined;
		if (!this.#makeBot) throw new Refusal('This game is against a bot. Name its program with: --bot COMMAND');
		const bot =
			this.#bots.get(game.id) ?? new this.#makeBot({command: this.#botCommand!, game, ms: thinkMs(match)});
		this.#bots.set(game.id, bot);
		return bot;
	};

	/** Puts everything on the disk and stops the bots, before the program ends or pauses. */
	end(): void {
		this.store.flush();
		for (const bot of this.#bots.values()) bot.stop();
	}

	/** The match that `maxit continue` resumes: the Nth newest unfinished one. Throws a `Refusal`. */
	toContinue(which = '1'): DealtMatch {
		return this.#nth('unfinished', which);
	}

	/** The match that `maxit review` opens: the Nth newest finished one, or that in a file. Throws a `Refusal`. */
	toReview(which = '1'): DealtMatch {
		return reviewable(/^\d+$/.test(which) ? this.#nth('finished', which) : matchIn(which));
	}

	#nth(shelf: Shelf, which: string): DealtMatch {
		const number = wholeNumber(which, 1, Infinity);
		if (number === undefined) throw new Refusal(`${quoted(which)} is no game's number; the newest is 1.`);
		const [match] = this.store.latest(shelf, 1, number - 1);
		if (match) return match;
		throw new Refusal(
			number === 1
				? `There is no ${shelf} game; play one with: maxit`
				: `There is no ${shelf} game ${number}; see maxit history.`,
		);
	}
}

/** A match that has a move to review, or a `Refusal`. */
export function reviewable(match: DealtMatch): DealtMatch {
	if (match.moves.length === 0) throw new Refusal('That game has no move to review.');
	return match;
}

function matchIn(file: string): DealtMatch {
	const text = readUserFile(file);
	return within(`${printable(file)} can't be opened as a saved game`, () => toMatch(parseStored(text)));
}
