import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';
import type {DealtMatch} from '../match/match.js';
import type {Result} from '../match/result.js';

/** What the history, the stats and the rating need of a saved match. */
export type Summary = Pick<
	DealtMatch,
	'seed' | 'assisted' | 'practice' | 'resigned' | 'par' | 'accuracy' | 'mistakes' | 'daily'
> & {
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
	/** It was deleted, but the rating or the daily still counts it. */
	readonly deleted?: boolean;
};
