import {refuse} from '../common/refusal.js';
import {thinkMs, type Match} from '../match/match.js';
import type {Opponent} from '../match/players.js';
import {stopAllBots} from './bot-process.js';
import {Bot} from './bot.js';
import {BotForfeit} from './fault.js';
import {LogFolder} from './log.js';

/** The bot's command, and the folder for its log if one is kept. */
export type BotOpponentOptions = {
	readonly command: string;
	readonly logFolder: string | undefined;
	readonly notify: (notice: string) => void;
};

/** A bot that a person plays against, in any number of matches. */
export class BotOpponent {
	readonly #bot: Bot;
	readonly #folder: LogFolder | undefined;
	/** The log's number for each match, by its id. */
	readonly #gameNumbers = new Map<string, number>();
	readonly #tracebacks: string[] = [];

	/** Throws a `Refusal` for a command that is none, or a log that can't be written. */
	constructor({command, logFolder, notify}: BotOpponentOptions) {
		if (logFolder !== undefined) this.#folder = new LogFolder(logFolder, notify);
		this.#bot = new Bot({command, log: this.#folder?.botFile(command)});
	}

	/** Starts the program, or rejects with a `Refusal`. */
	async startOrRefuse(): Promise<void> {
		const why = await this.#bot.start();
		if (why !== undefined) refuse(`--bot could not start: ${why}.`);
	}

	/** What makes its moves in a match. */
	inMatch(match: Match): Opponent {
		const gameNumber = this.#gameNumbers.getOrInsert(match.id, this.#gameNumbers.size + 1);
		const terms = {game: match.game, ms: thinkMs(match), gameNumber};
		return {
			move: async (view, _ply, signal) => {
				try {
					const answer = await this.#bot.move({...terms, view}, signal);
					return answer && {move: answer.move, proven: false};
				} catch (error) {
					if (error instanceof BotForfeit && error.traceback.length > 1)
						this.#tracebacks.push(...error.report());
					throw error;
				}
			},
		};
	}

	/** The tracebacks of its forfeits since the last call. A game's screen has room for only one line of each. */
	takeTracebacks(): string[] {
		return this.#tracebacks.splice(0);
	}

	/** Kills the program. If this program goes on, as after Ctrl-Z, a move that is awaited is asked for again. */
	kill(): void {
		stopAllBots();
	}

	/** Gives the program the end of its input and a second to exit, and closes the log. */
	async finish(): Promise<void> {
		await this.#bot.finish();
		this.#folder?.close();
	}
}
