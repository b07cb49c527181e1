import {untilOver, type Deadline} from '../../../search/deadline.js';
import type {Engine, Search} from '../../../search/engine.js';
import type {MastermindState} from '../rules.js';
import {pack} from './codes.js';
import {Findings, type GuessEvaluation} from './findings.js';
import {forecast} from './exact/forecast.js';
import {prove, runHelper, type Resources} from './exact/proof.js';
import {heuristicSearch, heuristicStrategy, quickEstimate} from './heuristic/search.js';
import {fittingCodes} from './listing.js';
import {nodesPerMs} from './scoring.js';
import {playThrough, type PlayedCode, type Position} from './strategy.js';

export type {GuessEvaluation} from './findings.js';

/** A position to solve. `guesses` is the limit for the whole game. At least one is left, and some code fits. */
export type Problem = Pick<MastermindState, 'shape' | 'clues' | 'guesses'>;

/** One strategy's games against every code, and whether it is proven best. */
export type Playthrough = {readonly exact: boolean; readonly games: Iterable<PlayedCode>};

/** A proof that is forecast to take longer than this is worth an estimate to look at meanwhile. */
const noticeableMs = 50;

function positionOf({shape, clues, guesses}: Problem, deadline: Deadline): Position {
	// There is no answer without the codes, so only cancelling stops the listing.
	const secrets = fittingCodes(shape, clues, deadline.reserving(-Infinity));
	return {shape, secrets, left: guesses - clues.length};
}

function analyse(problem: Problem, search: Search<GuessEvaluation>): GuessEvaluation[] {
	const {deadline, onUpdate, isRepeatable} = search;
	const position = positionOf(problem, deadline);
	const asked = [...new Set(search.moves)].map(pack);
	const findings = new Findings(position, onUpdate);
	// An early estimate is work, so a repeatable search makes it whether or not anyone is watching.
	const wantsEstimate = onUpdate !== undefined || isRepeatable;
	const slow = wantsEstimate && position.left > 1 && forecast(position).ms > noticeableMs;
	const early = slow ? quickEstimate(position, asked, deadline) : undefined;
	if (early) findings.noteEstimate(early);

	const complete = prove(position, search, solver => {
		findings.noteBest(solver.best(incumbent => findings.noteIncumbent(incumbent)));
		for (const guess of asked) findings.noteRating(solver.rate(guess));
		return true;
	});
	if (!complete) {
		const first = early ?? quickEstimate(position, asked, deadline);
		findings.noteEstimate(first);
		heuristicSearch(position, first, deadline, round => findings.noteEstimate(round));
	}

	return findings.evaluations();
}

/** Mastermind's engine. It puts first the guess that finds the most codes in time, and then takes the fewest guesses. */
export const engine: Engine<Problem, GuessEvaluation> = {
	nodesPerMs,
	analyse: (problem, search) => untilOver(() => analyse(problem, search)) ?? [],
	runHelper,
};

/** Plays the best strategy that can be found against every code that fits. A cancelled search may play no games. */
export function playAll(problem: Problem, search: Resources): Playthrough {
	const playthrough = untilOver(() => {
		const position = positionOf(problem, search.deadline);
		const proven = prove(position, search, solver => solver.bestStrategy());
		const strategy = proven ?? heuristicStrategy(position, search.deadline);
		return {exact: proven !== undefined, games: {[Symbol.iterator]: () => playThrough(position, strategy)}};
	});
	return playthrough ?? {exact: false, games: []};
}
