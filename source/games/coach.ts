import type {Evaluation} from '../search/engine.js';
import type {Step} from './game.js';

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
	/** The height of the review's chart after the move. */
	readonly height: number;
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
