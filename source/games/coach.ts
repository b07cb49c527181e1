import type {Evaluation} from '../search/engine.js';
import type {Step} from './game.js';

/** Advice in words, with the move that it recommends, if any. */
export type Hint = {
	readonly text: string;
	readonly move?: string;
	/** A step before `text`, which points the way without naming the move. There is none for an only move. */
	readonly nudge?: string;
	/** A step after `text`: what is expected to follow the move, in at most 150 characters. */
	readonly line?: string;
};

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
	/** The height of the review's chart after the move. */
	readonly height: number;
	/** Why a move that costs something is worse than `best`: a sentence of at most 75 characters, fit for either player. */
	readonly reason?: string;
	/** In a game of chance, from 0 to 100: how the move compares with `best`, whatever came of it. */
	readonly skill?: number;
	/** From 0 to 100: how what came of the move ranks among all that could have. 50 is ordinary. */
	readonly luck?: number;
};

/** Puts an engine's evaluations into words. It searches nothing itself. */
export type Coach<View = unknown, Found extends Evaluation = Evaluation> = {
	/** Why the mover has no decision to make, if that is so. The engine is not asked about such a view. */
	noDecision?(view: View): string | undefined;
	hint(view: View, best: Found): Hint;
	grade(step: Step<View>, best: Found, played: Found): Grade;
	/** Comments on a move that is being typed. Any evaluation will do, however rough. */
	check?(view: View, draft: string, any: Found): Hint;
};
