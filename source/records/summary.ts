import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';
import type {DealtMatch, Findings} from '../match/match.js';
import type {Result} from '../match/result.js';

/** What the history, the stats and the rating need of a saved match. */
export type Summary = Pick<DealtMatch, 'id' | 'seed' | 'assisted' | 'practice' | 'resigned' | 'daily'> &
	Findings & {
		readonly game: Game;
		readonly choices: Choices;
		/** The seat of the only person, or of Player 1. */
		readonly seat: Seat;
		/** How many moves were made. */
		readonly length: number;
		/** Undefined while it is unfinished. */
		readonly result?: Result;
		/** When it was last played, in milliseconds since 1970. */
		readonly time: number;
		/** For a daily: the date where the player was when they finished it. */
		readonly finishedOn?: string;
		/** It is out of the history, but the rating and the daily still count its result. */
		readonly deleted?: boolean;
		/** It is unfinished, and so is another copy of it that went on with other moves. */
		readonly forked?: boolean;
	};

/** The player's saved matches, the last played first. `open` gives undefined for one that is of no use. */
export type Saves<One extends Summary> = {
	entries(): Promise<readonly One[]>;
	open(entry: One): DealtMatch | undefined;
};
