import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';
import type {DealtMatch, Findings, Par} from '../match/match.js';
import {twoPeople} from '../match/players.js';
import type {Result} from '../match/result.js';

/** What the history, the stats and the rating need of a saved match. */
export type Summary = Pick<
	DealtMatch,
	'id' | 'seed' | 'assisted' | 'practice' | 'resigned' | 'daily' | 'friend'
> &
	Findings & {
		readonly game: Game;
		readonly choices: Choices;
		/** The seat of the only person, or of Player 1. */
		readonly seat: Seat;
		/** Who sent the challenge that it answers. */
		readonly challenger?: string;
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

/** Whether the player only set a code for another to break. That is no game of theirs, to win or to lose. */
export function isKeeper({game, seat, friend}: Pick<Summary, 'game' | 'seat' | 'friend'>): boolean {
	return game.scoring.kind === 'guesses' && seat === 1 && !friend;
}

/** Whether a game was played to a result by the player alone, and is still on their record. */
export function isSolo(summary: Summary): boolean {
	const {game, choices, result, deleted, practice} = summary;
	// A retry repeats the moves of the game that it came from.
	if (!result || deleted || practice || isKeeper(summary)) return false;
	return !twoPeople({kind: 'dealt', game, deal: {choices}});
}

/** A finished game's par: as it is known for every deal of its kind, or else as it was saved. */
export function parOf({game: {scoring}, choices, result, par}: Summary): Par | undefined {
	const known = result && scoring.kind === 'guesses' ? scoring.par(choices) : undefined;
	return known === undefined ? par : {value: -known, exact: true};
}
