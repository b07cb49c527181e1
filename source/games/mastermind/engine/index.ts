import type {Effort} from '../../effort.js';
import type {Clue, Code, Shape} from '../code.js';
import {Budget} from './budget.js';
import {attempt, endless} from './clock.js';
import {pack, unpack} from './codes.js';
import {estimateBest, estimatePlan, type Verdict} from './guesswork.js';
import {fittingCodes} from './listing.js';
import {gamesOf, type Game} from './plan.js';
import {prove} from './proof.js';
import {partSizes} from './scoring.js';

export {assist} from './proof.js';

/** What to guess next. */
export type Advice = {
	guess: Code;
	/** How many codes fit the clues. */
	remaining: number;
	/** The mean number of guesses still to make, with this one and the right one. */
	expected: number;
	/** The most codes that can remain after this guess. */
	worst: number;
	/** Whether the guess is proven best. If not, `expected` is an estimate. */
	exact: boolean;
};

/** A guess beside the best one. Both figures are the mean number of guesses still to make. */
export type Comparison = {best: Code; bestExpected: number; expected: number; exact: boolean};

/** One strategy's games against every code, and whether it is proven best. */
export type Strategy = {exact: boolean; games: Iterable<Game>};

/** How many codes fit the clues. */
export function countCodes(shape: Shape, clues: readonly Clue[]): number {
	return fittingCodes(shape, clues, endless).codes.length;
}

/** The guess that leads to the fewest guesses on average. Some code must fit the clues. */
export function advise(shape: Shape, clues: readonly Clue[], effort: Effort): Advice {
	const budget = new Budget(effort);
	const advice = attempt(() => {
		const secrets = fittingCodes(shape, clues, budget.overtime());
		const proven = prove(shape, secrets, budget, search => ({
			total: search.cost(),
			guess: search.bestGuess(),
		}));
		const {guess, total} = proven ?? estimateBest(shape, secrets, undefined, budget).best;
		const remaining = secrets.codes.length;
		return {
			guess: unpack(guess, shape.pegs),
			remaining,
			expected: total / remaining,
			worst: partSizes(shape, secrets, guess, budget.overtime())[0]!,
			exact: proven !== undefined,
		};
	});
	// Only a cancelled question has no answer, and nobody reads what is returned then.
	return advice ?? {guess: '', remaining: 0, expected: 0, worst: 0, exact: false};
}

/** How a guess compares with the best one, when best play follows both. Some code must fit the clues. */
export function compareGuess(shape: Shape, clues: readonly Clue[], guess: Code, effort: Effort): Comparison {
	const budget = new Budget(effort);
	const comparison = attempt(() => {
		const secrets = fittingCodes(shape, clues, budget.overtime());
		const proven = prove(shape, secrets, budget, (search): Verdict => {
			const total = search.cost();
			const asked = {guess: pack(guess), total: search.costAfter(pack(guess))};
			return {asked, best: asked.total === total ? asked : {guess: search.bestGuess(), total}};
		});
		const {best, asked} = proven ?? estimateBest(shape, secrets, pack(guess), budget);
		return {
			best: unpack(best.guess, shape.pegs),
			bestExpected: best.total / secrets.codes.length,
			expected: asked!.total / secrets.codes.length,
			exact: proven !== undefined,
		};
	});
	return comparison ?? {best: guess, bestExpected: 0, expected: 0, exact: false};
}

/** Plays the best strategy that can be found against every code that fits the clues. Some code must. */
export function playAll(shape: Shape, clues: readonly Clue[], effort: Effort): Strategy {
	const budget = new Budget(effort);
	const strategy = attempt(() => {
		const secrets = fittingCodes(shape, clues, budget.overtime());
		const proven = prove(shape, secrets, budget, search => search.bestPlan());
		const plan = proven ?? estimatePlan(shape, secrets, budget);
		return {exact: proven !== undefined, games: {[Symbol.iterator]: () => gamesOf(shape, secrets, plan)}};
	});
	return strategy ?? {exact: false, games: []};
}
