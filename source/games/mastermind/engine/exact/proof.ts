// Decides whether a proof is worth trying, and gives it its time, memory and threads.
import {untilOver, type Deadline} from '../../../../search/deadline.js';
import type {Search} from '../../../../search/engine.js';
import {Team, type HelperTask} from '../../../../search/parallel.js';
import {nodesPerMs} from '../scoring.js';
import {needsStrategy, type Position} from '../strategy.js';
import {BranchAndBound} from './branch-and-bound.js';
import {forecast} from './forecast.js';
import {LastGuesses} from './last-guesses.js';
import {mostMegabytes} from './score-matrix.js';
import type {Solver} from './solver.js';
import {TranspositionTable, transpositionMemory} from './transposition-table.js';
import {guessAnnounced, WorkSharing} from './work-sharing.js';

/** So few codes often have an obvious guess, which needs no score matrix, so they are always worth a try. */
const alwaysTried = 12;
/** The share of the time that is kept for the heuristic, in case the proof is not finished. */
const keptForHeuristic = 0.15;
/** Room in the transposition table for each millisecond of the forecast, which a search may exceed many times over. */
const setsPerForecastMs = 500;

/** The memory for the score matrices of a search, in all its threads together. */
const usualMegabytes = 100;
/** A proof with a larger matrix takes minutes, so only a search with this long gets the memory for one. */
const patientMs = 300_000;

/** What a search may use. */
export type Resources = Pick<Search, 'deadline' | 'helpers' | 'isRepeatable'>;

/** What a helper needs to join a search. */
type Work = {readonly position: Position; readonly memory: SharedArrayBuffer};

/** The transposition table's. It is kept between questions, since a game's later sets are parts of its earlier ones. */
let keptMemory: SharedArrayBuffer | undefined;

function lastingMemory(sets: number): SharedArrayBuffer {
	keptMemory = transpositionMemory(sets, keptMemory);
	return keptMemory;
}

/** The result of a search, or nothing if it ran out of time or memory, or met a cost too large to count. */
function ifPossible<Result>(search: () => Result): Result | undefined {
	try {
		return untilOver(search);
	} catch (error) {
		// This is how such a cost is reported, and a buffer that cannot be had.
		if (error instanceof RangeError) return undefined;
		throw error;
	}
}

function branchAndBound({position, memory}: Work, sharing: WorkSharing, deadline: Deadline): Solver {
	return new BranchAndBound(position, new TranspositionTable(memory), sharing, deadline);
}

/** Puts questions to the exact search. Gives nothing if that runs out of time or memory, or has no hope from the start. */
export function prove<Result>(
	position: Position,
	{deadline: whole, helpers, isRepeatable}: Resources,
	ask: (solver: Solver) => Result,
): Result | undefined {
	const size = position.secrets.codes.length;
	// Codes that are simply guessed in turn are proven even with no time.
	const reserve = needsStrategy(size, position.left)
		? Math.max(0, whole.left()) * keptForHeuristic
		: -Infinity;
	const deadline = whole.reserving(reserve);
	if (position.left <= 2) return ifPossible(() => ask(new LastGuesses(position, deadline)));

	const {megabytes, ms} = forecast(position);
	const allowed = whole.left() >= patientMs ? mostMegabytes : usualMegabytes;
	if (size > alwaysTried && (megabytes > allowed || ms > whole.left())) return undefined;
	return ifPossible(() => {
		const sets = ms * setsPerForecastMs;
		const work: Work = {position, memory: isRepeatable ? transpositionMemory(sets) : lastingMemory(sets)};
		const team = new Team();
		// Each thread has a score matrix of its own.
		const spareMatrices = Math.max(0, Math.floor(usualMegabytes / megabytes) - 1);
		const sharing = new WorkSharing(team, deadline, () => team.startHelpers(helpers, work, spareMatrices));
		try {
			return ask(branchAndBound(work, sharing, deadline));
		} finally {
			team.dismiss();
		}
	});
}

/** Joins the search that started this helper, until that ends. */
export function runHelper(task: HelperTask): void {
	const team = new Team(task);
	team.follow(nodesPerMs, (deadline, question) =>
		ifPossible(() => {
			const solver = branchAndBound(task.work as Work, new WorkSharing(team, deadline), deadline);
			const guess = guessAnnounced(question);
			return guess === undefined ? solver.best() : solver.rate(guess);
		}),
	);
}
