import {Bot, type BotOptions} from '../bots/bot.js';
import {BotForfeit} from '../bots/fault.js';
import type {Game} from '../games/game.js';
import type {Entrant} from './entrant.js';

/** A bot that has never made a legal move is given up on after so many tries, once they have taken so long. */
const patience = {tries: 2, ms: 5000};

/**
 * Why a bot's program can't be started, if that is so. The program is killed at once: a class of bots that all
 * started together would take the time of those that were playing. Throws a `Refusal` for a command that is none.
 */
export async function whyUnstartable(options: BotOptions): Promise<string | undefined> {
	const bot = new Bot(options);
	const why = bot.start();
	bot.stop();
	return why;
}

/** A bot in an arena. It has a process for each slot, which starts at its first move there. */
export function botEntrant(options: BotOptions & {name: string}, game: Game, ms: number): Entrant {
	const bots = new Map<number, Bot>();
	const wasted = {tries: 0, ms: 0};
	let hasMoved = false;
	let givenUp: BotForfeit | undefined;

	function noteFailure(error: unknown, tookMs: number): void {
		wasted.tries++;
		wasted.ms += tookMs;
		const isHopeless = !hasMoved && wasted.tries >= patience.tries && wasted.ms >= patience.ms;
		if (!isHopeless || !(error instanceof BotForfeit)) return;
		const message = `${error.message} (It has never made a move, so it is not started again.)`;
		givenUp = new BotForfeit(message, error.kind, []);
	}

	return {
		name: options.name,
		isBot: true,
		async move(view, _ply, _random, {number, slot, signal}) {
			if (givenUp) throw givenUp;
			const bot = bots.getOrInsertComputed(slot, () => new Bot(options));
			const started = performance.now();
			try {
				const timed = await bot.move({game, view, ms, gameNumber: number});
				// There is no move only if the bot was told to finish meanwhile.
				signal.throwIfAborted();
				hasMoved = true;
				return timed!;
			} catch (error) {
				noteFailure(error, performance.now() - started);
				throw error;
			}
		},
		async finish() {
			await Promise.all(bots.values().map(async bot => bot.finish()));
		},
	};
}
