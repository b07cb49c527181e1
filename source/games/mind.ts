import type {Effort} from './effort.js';
import type {Step} from './game.js';
import type {Random} from './random.js';
import type {Level} from './seats.js';

/** A computer's move. `proven` says that it has shown that no move is better. */
export type Choice = {readonly move: string; readonly proven: boolean};

/** Advice in words, with the move that it recommends, if any. */
export type Hint = {readonly text: string; readonly move?: string};

/** How good a move was, from best to worst. */
export type Rank = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The coach's view of one move. */
export type Grade = {
	readonly rank: Rank;
	/** A move that nothing beats: the one played, where that is so. */
	readonly best: string;
	/** What the move lost against `best`, in the game's own unit. */
	readonly cost: number;
	/** False where the figures are estimates. */
	readonly exact: boolean;
	readonly text: string;
	/** What best play would bring before the move, for `Wording.outlook`. */
	readonly before: number;
	/** The height of the review's chart after the move. */
	readonly after: number;
};

/** A game's opponents and coach. Every view handed in has a move to make. */
export type Mind<View = unknown> = {
	choose(view: View, level: Level, random: Random, effort: Effort): Choice;
	hint(view: View, effort: Effort): Hint;
	/** Undefined for a move that is no decision, such as the answer to a guess. */
	grade(step: Step<View>, effort: Effort): Grade | undefined;
	/** Comments on a move that is being typed. */
	check?(view: View, draft: string): Hint;
	/** The second thread's share of a search: see `Effort.recruit`. */
	assist?(task: unknown): void;
};
