import type {EngineClient} from '../match/engine-client.js';
import type {DealMatch, Match} from '../match/match.js';
import type {Opponent} from '../match/players.js';
import type {Store} from '../storage/store.js';

/** What one run of the program plays with, in either front end. */
export type Session = {
	readonly store: Store;
	readonly engine: EngineClient;
	readonly deal: DealMatch;
	/** The bot that a match needs, if any. Throws a `Refusal` if the command line named none. */
	readonly botFor: (match: Match) => Opponent | undefined;
	/** Rings the bell, if the player asked for sound. */
	readonly ring: () => void;
	/** Puts a line on the clipboard, where the terminal allows. */
	readonly copy: (line: string) => void;
	/** Games that are read from a pipe are not saved or counted, unless they are with a friend. */
	readonly saving: boolean;
	/** Where a live game is hosted or joined, as far as the command line says. */
	readonly network: {readonly listen?: string; readonly port?: number; readonly address?: string};
	/** A screen reader is listening, so there are no pictures. */
	readonly spoken: boolean;
	/** Whether the command line gave the seed that the deals follow from. */
	readonly seedGiven: boolean;
	/** The time for each move of a printed review, if the command line gave one. */
	readonly reviewMs?: number;
	/**
	 * The pauses of a front end that redraws: before the computer's move, and on a result before the program ends.
	 * One that prints has none. It can't improve what it has shown, so it waits for the engine instead.
	 */
	readonly fullScreen?: {readonly replyMs: number; readonly resultMs: number};
};
