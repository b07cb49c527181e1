import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Game} from '../games/game.js';
import {attempt, Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {BotProcess} from './bot-process.js';
import {splitCommand, type Program} from './command.js';
import {BotForfeit, type FaultKind} from './fault.js';
import type {WriteLine} from './log.js';
import {lastWords, shortened, traceback} from './text.js';
import {Transcript} from './transcript.js';

/** The command that starts a bot, and the folder that it runs in. Its name is its command unless it has another. */
export type BotOptions = {
	readonly command: string;
	readonly dir?: string;
	readonly name?: string;
	readonly log?: WriteLine;
};

/** A position that a bot is to move in, its milliseconds for that, and the number that the log gives the game. */
export type BotRequest = {
	readonly game: Game;
	readonly view: unknown;
	readonly ms: number;
	readonly gameNumber: number;
};

/** A legal move, and the milliseconds that it took. Those of a process's first move include its start. */
export type BotMove = {readonly move: string; readonly ms: number; readonly includesStart: boolean};

const longestName = 60;

/** A program that reads a position a line, and answers with a move a line. It is asked for one move at a time. */
export class Bot {
	readonly #name: string;
	readonly #program: Program;
	readonly #transcript: Transcript | undefined;
	#process: BotProcess | undefined;

	/** Starts nothing. Throws a `Refusal` for a command that is empty or can't be cut into words. */
	constructor({command, dir, name = command, log}: BotOptions) {
		this.#name = shortened(name, longestName);
		this.#program = {words: splitCommand(command), dir};
		this.#transcript = log && new Transcript(log);
	}

	/** Starts the program unless it is running, and resolves to why that failed, if it did. */
	async start(): Promise<string | undefined> {
		return this.#running().startFailure;
	}

	/** Kills the program and its children. A move that is awaited resolves to undefined. */
	stop(): void {
		this.#process?.stop();
		this.#process = undefined;
	}

	/** As `stop`, but the program first gets the end of its input, and a second to exit. */
	async finish(): Promise<void> {
		const last = this.#process;
		this.#process = undefined;
		this.#transcript?.end();
		await last?.finish();
		this.#transcript?.end();
	}

	/** Resolves to a legal move, or rejects with a `BotForfeit`, after which the program starts afresh. */
	async move(request: BotRequest, signal?: AbortSignal): Promise<BotMove | undefined> {
		if (signal?.aborted) return undefined;
		const {game, view, gameNumber} = request;
		const asked = this.#running();
		const includesStart = !asked.hasBeenAsked;
		const line = JSON.stringify({...game.position.format(view), ms: request.ms});
		this.#transcript?.request(gameNumber, line);

		// The program is killed, since its late answer could not be told from that to the next position.
		const abort = (): void => this.stop();
		signal?.addEventListener('abort', abort);
		const started = performance.now();
		const response = await asked.ask(line, request.ms);
		const ms = performance.now() - started;
		// What it put on stderr before it answered may not have been read yet, and belongs with this move.
		if (this.#transcript) await nextTurn();
		signal?.removeEventListener('abort', abort);
		if (asked !== this.#process) return undefined;
		// All bots were stopped, as they are for Ctrl-Z, and yet this program goes on.
		if (!response) return this.move(request, signal);
		if ('deed' in response) return this.#forfeit(response.kind, `${response.deed}.`, ms, signal);

		this.#transcript?.reply(response.answer, ms);
		const move = attempt(() => game.read(view, response.answer));
		if (move instanceof Refusal)
			return this.#forfeit('illegal move', `made an illegal move: ${move.message}`, ms, signal);
		return {move, ms, includesStart};
	}

	#running(): BotProcess {
		if (!this.#process || this.#process.stopped)
			this.#process = new BotProcess(this.#program, piece => this.#transcript?.stderr(piece));
		return this.#process;
	}

	async #forfeit(kind: FaultKind, reason: string, ms: number, signal?: AbortSignal): Promise<undefined> {
		const failed = this.#process!;
		this.#process = undefined;
		const stderr = await failed.lastStderr();
		this.#transcript?.forfeit(reason, ms);
		if (signal?.aborted) return undefined;
		const words = lastWords(stderr);
		const quote = words ? ` Its last words: ${words}` : '';
		throw new BotForfeit(
			`"${this.#name}" forfeits: it ${printable(reason)}${quote}`,
			kind,
			traceback(stderr),
		);
	}
}
