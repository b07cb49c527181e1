import type {Deadline} from './deadline.js';
import type {HelperTask, Helpers} from './parallel.js';

/** What is known of one move. */
export type Evaluation = {
	readonly move: string;
	/** What the move is worth to the mover with best play after it; more is better. An estimate unless `exact`. */
	readonly value: number;
	/** Proven bounds on the value, which are infinite where nothing is proven. */
	readonly lower: number;
	readonly upper: number;
	/** Whether the bounds meet. */
	readonly exact: boolean;
	/** The play expected, starting with `move`. */
	readonly line: readonly string[];
};

/** An evaluation whose numbers lie in the range that the rules allow. They are finite, so they survive JSON. */
export function withinRange(evaluation: Evaluation, [least, most]: readonly [number, number]): Evaluation {
	// Adding 0 turns -0 into 0, as JSON would.
	const clamp = (number: number): number => Math.max(least, Math.min(most, number)) + 0;
	const {value, lower, upper} = evaluation;
	return {...evaluation, value: clamp(value), lower: clamp(lower), upper: clamp(upper)};
}

/** One call of an engine. */
export type Search<Found = Evaluation> = {
	readonly deadline: Deadline;
	/** Legal moves to evaluate besides the best one. */
	readonly moves: readonly string[];
	readonly helpers: Helpers;
	/**
	 * The answer must depend on the view, the moves and the deadline alone. So the engine uses nothing that earlier
	 * searches have left, and works the same with `onUpdate` as without. Such a search has no helpers.
	 */
	readonly isRepeatable?: boolean;
	/** Takes the answer so far, each time that it improves. It must not call the engine. */
	readonly onUpdate?: (evaluations: readonly Found[]) => void;
};

/** A game's search. There is one on each thread, and it keeps what it has learnt for as long as the deal is the same. */
export type Engine<View = unknown, Found extends Evaluation = Evaluation> = {
	/** Roughly how fast it works, for turning a limit on work into time. */
	readonly nodesPerMs: number;
	/**
	 * Evaluates the best move and the search's `moves`, each once, best first. The view has a move to make. The first
	 * `upper` holds for every legal move, so the first evaluation is exact only if its move is proven best. A cancelled
	 * search may return nothing.
	 */
	analyse(view: View, search: Search<Found>): Found[];
	/** A helper thread's share of a search. */
	runHelper?(task: HelperTask): void;
};
