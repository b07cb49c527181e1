import type {Reply} from '../games/computer.js';
import type {Game} from '../games/game.js';
import {attempt, Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {Forfeit, type Opponent} from '../match/players.js';
import {BotProcess} from './bot-process.js';
import {wordsOf, type Words} from './command.js';
import {shortened} from './text.js';

/** The command that starts a bot, what it plays, and its milliseconds for each move. */
export type BotOptions = {readonly command: string; readonly game: Game; readonly ms: number};

const longestName = 60;

/** A program that reads a position a line, and answers with a move a line. It is asked for one move at a time. */
export class Bot implements Opponent {
	readonly #options: BotOptions;
	readonly #words: Words;
	#process: BotProcess | undefined;

	/** Starts nothing. Throws a `Refusal` for a command that is empty or can't be cut into words. */
	constructor(options: BotOptions) {
		this.#options = options;
		this.#words = wordsOf(options.command);
	}

	/** Starts the program unless it is running. If that fails, the next move says so. */
	start(): void {
		if (!this.#process || this.#process.stopped) this.#process = new BotProcess(this.#words);
	}

	/** Starts the program as `start` does, but rejects with a `Refusal` if that fails. */
	async startOrRefuse(): Promise<void> {
		this.start();
		const why = await this.#process!.startFailure;
		if (why !== undefined) throw new Refusal(`--bot could not start: ${why}.`);
	}

	/** Kills the program and its children. A move that is awaited resolves to undefined. */
	stop(): void {
		this.#process?.stop();
		this.#process = undefined;
	}

	/** Resolves to a legal move, or rejects with a `Forfeit`, after which the program starts afresh. */
	async move(view: unknown, ply: number, signal?: AbortSignal): Promise<Reply | undefined> {
		if (signal?.aborted) return undefined;
		const {game, ms} = this.#options;
		this.start();
		const asked = this.#process!;
		// The program is killed, since its late answer could not be told from that to the next position.
		const abort = (): void => this.stop();
		signal?.addEventListener('abort', abort);
		const response = await asked.ask(JSON.stringify(game.position.format(view)), ms);
		signal?.removeEventListener('abort', abort);
		if (asked !== this.#process) return undefined;
		// All bots were stopped, as they are for Ctrl-Z, and yet this program goes on.
		if (!response) return this.move(view, ply, signal);
		if ('fault' in response) return this.#forfeit(asked, `${response.fault}.`, signal);
		const move = attempt(() => game.read(view, response.answer));
		if (move instanceof Refusal) return this.#forfeit(asked, `made an illegal move: ${move.message}`, signal);
		return {move, proven: false};
	}

	async #forfeit(failed: BotProcess, reason: string, signal?: AbortSignal): Promise<undefined> {
		this.#process = undefined;
		const words = await failed.lastWords();
		if (signal?.aborted) return undefined;
		const name = shortened(this.#options.command, longestName);
		throw new Forfeit(
			`"${name}" forfeits: it ${printable(reason)}${words ? ` Its last words: ${words}` : ''}`,
		);
	}
}
