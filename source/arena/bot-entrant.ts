import {Bot, type BotOptions} from '../bots/bot.js';
import {Forfeit} from '../match/players.js';
import type {Entrant} from './entrant.js';

/** A bot that has never made a legal move is given up on after so many tries, once they have taken so long. */
const patience = {tries: 2, ms: 5000};

/** A bot in an arena. Throws a `Refusal` for a command that is none. */
export function botEntrant(name: string, options: BotOptions): Entrant {
	const bot = new Bot(options);
	const wasted = {tries: 0, ms: 0};
	let hasMoved = false;
	/** Whether its process has answered before, so that none of the next move's time goes on starting. */
	let isWarm = false;
	let givenUp: Forfeit | undefined;

	function noteFailure(error: unknown, ms: number): void {
		isWarm = false;
		wasted.tries++;
		wasted.ms += ms;
		const isHopeless = !hasMoved && wasted.tries >= patience.tries && wasted.ms >= patience.ms;
		if (isHopeless && error instanceof Forfeit)
			givenUp = new Forfeit(`${error.message} (It has never made a move, so it is not started again.)`);
	}

	return {
		name,
		start: async () => bot.startOrRefuse(),
		stop: () => bot.stop(),
		async move(view, ply) {
			if (givenUp) throw givenUp;
			const started = performance.now();
			try {
				const {move} = (await bot.move(view, ply))!;
				const ms = isWarm ? performance.now() - started : undefined;
				hasMoved = true;
				isWarm = true;
				return {move, ms};
			} catch (error) {
				noteFailure(error, performance.now() - started);
				throw error;
			}
		},
	};
}
