import type {Entrant} from '../../arena/entrant.js';
import type {NumberedGame} from '../../arena/schedule.js';
import {shortened} from '../../bots/text.js';

/** An illegal move reads differently in each position, so leaving out repeats would not be enough. */
const mostReasons = 3;
const longestName = 40;

/** Tells of each bot's first few reasons for a forfeit, with their tracebacks. */
export function announcer(notify: (text: string) => void): (result: NumberedGame) => void {
	const told = new Map<Entrant, Set<string>>();
	return ({forfeits, seats, number}) => {
		for (const {seat, cause} of forfeits) {
			const bot = seats[seat]!;
			const reasons = told.getOrInsert(bot, new Set());
			if (reasons.has(cause.message)) continue;
			if (reasons.size === mostReasons) {
				notify(`More forfeits of "${shortened(bot.name, longestName)}" are not shown; --log keeps them all.`);
				continue;
			}

			reasons.add(cause.message);
			notify(`Game ${number}: ${cause.report().join('\n')}`);
		}
	};
}
