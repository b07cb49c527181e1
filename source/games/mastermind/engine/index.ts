import {Deadline, untilOver} from '../../../search/deadline.js';
import type {Engine, Evaluation, Search} from '../../../search/engine.js';
import {noHelpers, type HelperTask} from '../../../search/parallel.js';
import type {Effort} from '../../effort.js';
import type {Answer, Clue, Code, Shape} from '../code.js';
import type {MastermindState} from '../rules.js';
import {pack, unpack} from './codes.js';
import {estimateBest, estimatePlan, type Verdict} from './guesswork.js';
import {codesThatFit, fittingCodes} from './listing.js';
import {gamesOf, type Game as PlayedGame} from './plan.js';
import {nodesPerMs, prove, runHelper} from './proof.js';
import {countAnswers} from './scoring.js';

/** A position to solve. `guesses` is the limit for the whole game. At least one is left, and some code fits. */
export type Problem = Pick<MastermindState, 'shape' | 'clues' | 'guesses'>;

/** A guess. Its `value` is minus the mean number of guesses still to make, where a lost code takes all that are left. */
export type GuessEvaluation = Evaluation & {
	/** How many codes fit the clues. */
	readonly remaining: number;
	/** How many of them best play finds in time after this guess. An estimate unless `exact`. */
	readonly wins: number;
	/** How many of them give each answer that the guess can get, a win included. */
	readonly parts: Readonly<Record<Answer, number>>;
};

/** One strategy's games against every code, and whether it is proven best. */
export type Playthrough = {readonly exact: boolean; readonly games: Iterable<PlayedGame>};

function analyse({shape, clues}: Problem, search: Search<GuessEvaluation>): GuessEvaluation[] {
	const secrets = fittingCodes(shape, clues, search.deadline.reserving(-Infinity));
	const guesses = [...new Set(search.moves)].map(pack);
	const proven = prove(shape, secrets, search, (solver): Verdict => {
		const total = solver.cost();
		const asked = guesses.map(guess => ({guess, total: solver.costAfter(guess)}));
		return {asked, best: asked.find(one => one.total === total) ?? {guess: solver.bestGuess(), total}};
	});
	const {best, asked} = proven ?? estimateBest(shape, secrets, guesses, search.deadline);
	const others = asked
		.filter(({guess}) => guess !== best.guess)
		.sort((left, right) => left.total - right.total);
	const remaining = secrets.codes.length;
	const exact = proven !== undefined;
	return [best, ...others].map(({guess, total}) => {
		const move = unpack(guess, shape.pegs);
		const value = -total / remaining;
		const [lower, upper] = exact ? [value, value] : [-Infinity, Infinity];
		const parts = countAnswers(shape, secrets, guess);
		return {move, value, lower, upper, exact, line: [move], remaining, wins: remaining, parts};
	});
}

/** Mastermind's engine. It puts first the guess that finds the most codes in time, and then takes the fewest guesses. */
export const engine: Engine<Problem, GuessEvaluation> = {
	nodesPerMs,
	analyse: (problem, search) => untilOver(() => analyse(problem, search)) ?? [],
	runHelper,
};

/** Plays the best strategy that can be found against every code that fits. A cancelled search plays no games. */
export function playAll(problem: Problem, search: Pick<Search, 'deadline' | 'helpers'>): Playthrough;
export function playAll(shape: Shape, clues: readonly Clue[], effort: Effort): Playthrough;
export function playAll(
	...given: [Problem, Pick<Search, 'deadline' | 'helpers'>] | [Shape, readonly Clue[], Effort]
): Playthrough {
	if (given.length === 3) return playAll(problemOf(given[0], given[1]), searchOf(given[2]));
	const [{shape, clues, guesses}, search] = given;
	const playthrough = untilOver(() => {
		const secrets = fittingCodes(shape, clues, search.deadline.reserving(-Infinity));
		const proven = prove(shape, secrets, search, solver => solver.bestPlan());
		const plan = proven ?? estimatePlan(shape, secrets, search.deadline);
		const games = {[Symbol.iterator]: () => gamesOf(shape, secrets, plan, guesses - clues.length)};
		return {exact: proven !== undefined, games};
	});
	return playthrough ?? {exact: false, games: []};
}

function problemOf(shape: Shape, clues: readonly Clue[]): Problem {
	return {shape, clues, guesses: clues.length + 15};
}

function searchOf({ms, cancelled, recruit}: Effort, moves: Code[] = []): Search<GuessEvaluation> {
	const helpers = recruit ? {count: 1, start: recruit} : noHelpers;
	return {deadline: Deadline.start({ms}, nodesPerMs, cancelled), moves, helpers};
}

/** How many codes fit the clues. */
export function countCodes(shape: Shape, clues: readonly Clue[]): number {
	return codesThatFit(shape, clues, 0).count;
}

/** The best guess, for callers with an `Effort`. */
export function advise(
	shape: Shape,
	clues: readonly Clue[],
	effort: Effort,
): {guess: Code; remaining: number; expected: number; worst: number; exact: boolean} {
	const [best] = engine.analyse(problemOf(shape, clues), searchOf(effort));
	if (!best) return {guess: '', remaining: 0, expected: 0, worst: 0, exact: false};
	const {move, remaining, value, parts, exact} = best;
	return {guess: move, remaining, expected: -value, worst: Math.max(...Object.values(parts)), exact};
}

/** A guess beside the best one, for callers with an `Effort`. */
export function compareGuess(
	shape: Shape,
	clues: readonly Clue[],
	guess: Code,
	effort: Effort,
): {best: Code; bestExpected: number; expected: number; exact: boolean} {
	const [best, asked = best] = engine.analyse(problemOf(shape, clues), searchOf(effort, [guess]));
	if (!best) return {best: guess, bestExpected: 0, expected: 0, exact: false};
	return {best: best.move, bestExpected: -best.value, expected: -asked!.value, exact: best.exact};
}

/** A helper's share, for callers with an `Effort`. */
export function assist(task: unknown): void {
	runHelper(task as HelperTask);
}
