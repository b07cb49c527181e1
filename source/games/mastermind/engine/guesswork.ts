import type {Shape} from '../code.js';
import {untilOver, type Deadline} from '../../../search/deadline.js';

import type {CodeList, Packed} from './codes.js';
import {cheaper, Heuristic, type Level} from './heuristic.js';
import type {Plan} from './plan.js';
import {countAnswers} from './scoring.js';
import {Scout, type Rated} from './scout.js';

/** The least work that gives a fair strategy, which is done even when there is no time for it. */
const hasty: Level = {tries: 6, width: 1};
const greedy: Level = {tries: 48, width: 1};
/** Each takes three or four times as long as the one before. Beyond the last there is next to nothing to gain. */
const contests: readonly Level[] = [
	{tries: 32, width: 3},
	{tries: 64, width: 6},
	{tries: 128, width: 12},
	{tries: 256, width: 24},
	{tries: 512, width: 48},
];

/** The time that playing out takes, for each code and each try. */
const msPerTry = 3e-5;
/** The time to go through the codes once more after the search, for each code. */
const msToFinish = 3e-5;
/** The share of the time that is held back, since a deadline is polled only now and then. */
const margin = 0.02;

/** The best guess that was found, and a guess that was asked about, rated in the same way. */
export type Verdict = {readonly best: Rated; readonly asked: readonly Rated[]};

/** Rates guesses by their parts of a sample, which takes a few hundredths of the time at any size. */
function verdictBySample(
	shape: Shape,
	secrets: CodeList,
	guesses: readonly Packed[],
	deadline: Deadline,
): Verdict {
	const tries = Math.round(20 * Math.sqrt(Math.max(1, Math.min(10_000, deadline.left()))));
	const size = Math.min(secrets.codes.length, 20 * tries);
	const scout = new Scout(shape, size, secrets.codes.length / size, deadline.reserving(-Infinity));
	const sample = scout.sample(secrets, size);
	return {
		best: scout.shortlist(sample, tries, 1)[0]!,
		asked: guesses.map(guess => scout.rate(sample, guess)),
	};
}

/** The best guess that can be found in the time. If the guess that is asked about does as well, it is the best. */
export function estimateBest(
	shape: Shape,
	secrets: CodeList,
	guesses: readonly Packed[],
	deadline: Deadline,
): Verdict {
	const size = secrets.codes.length;
	const reserve = size * msToFinish + deadline.left() * margin;
	let verdict = verdictBySample(shape, secrets, guesses, deadline);
	for (const level of contests) {
		if (size * level.tries * (level.width + 1) * msPerTry > deadline.left() - reserve) break;
		const heuristic = new Heuristic(shape, size, level, deadline.reserving(reserve));
		const played = untilOver(() => ({
			best: heuristic.contest(secrets),
			asked: guesses.map(guess => heuristic.playOut(secrets, guess)),
		}));
		if (!played) break;
		verdict = played;
	}

	const {best, asked} = verdict;
	if (asked.length === 0) return verdict;
	// Between guesses that make parts of the same sizes, a difference in the estimates is mostly chance.
	const profile = ({guess}: Rated): string =>
		Object.values(countAnswers(shape, secrets, guess))
			.sort()
			.join();
	const rival = asked.reduce((first, second) => (second.total < first.total ? second : first));
	return rival.total <= best.total || profile(rival) === profile(best) ? {best: rival, asked} : verdict;
}

/** The best strategy that can be found in the time. */
export function estimatePlan(shape: Shape, secrets: CodeList, deadline: Deadline): Plan {
	const size = secrets.codes.length;
	const early = deadline.reserving(size * msToFinish + deadline.left() * margin);
	let plan = new Heuristic(shape, size, hasty, deadline.reserving(-Infinity)).draft(secrets);
	plan = cheaper(plan, untilOver(() => new Heuristic(shape, size, greedy, early).draft(secrets)) ?? plan);
	for (const level of contests) {
		if (early.isOver()) break;
		plan = new Heuristic(shape, size, level, early).improve(secrets, plan);
	}

	return plan;
}
