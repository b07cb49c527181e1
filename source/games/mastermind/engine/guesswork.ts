import type {Shape} from '../code.js';
import type {Budget} from './budget.js';
import {attempt} from './clock.js';
import type {CodeList, Packed} from './codes.js';
import {cheaper, Heuristic, type Level} from './heuristic.js';
import type {Plan} from './plan.js';
import {partSizes} from './scoring.js';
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
/** The share of the time that is held back, since a clock is polled only now and then. */
const margin = 0.02;

/** The best guess that was found, and a guess that was asked about, rated in the same way. */
export type Verdict = {readonly best: Rated; readonly asked: Rated | undefined};

/** Rates guesses by their parts of a sample, which takes a few hundredths of the time at any size. */
function verdictBySample(
	shape: Shape,
	secrets: CodeList,
	asked: Packed | undefined,
	budget: Budget,
): Verdict {
	const tries = Math.round(20 * Math.sqrt(Math.max(1, Math.min(10_000, budget.left()))));
	const size = Math.min(secrets.codes.length, 20 * tries);
	const scout = new Scout(shape, size, secrets.codes.length / size, budget.overtime());
	const sample = scout.sample(secrets, size);
	return {
		best: scout.shortlist(sample, tries, 1)[0]!,
		asked: asked === undefined ? undefined : scout.rate(sample, asked),
	};
}

/** The best guess that can be found in the time. If the guess that is asked about does as well, it is the best. */
export function estimateBest(
	shape: Shape,
	secrets: CodeList,
	guess: Packed | undefined,
	budget: Budget,
): Verdict {
	const size = secrets.codes.length;
	budget.progress = `Estimating the best guess for ${size} codes`;
	const reserve = size * msToFinish + budget.left() * margin;
	let verdict = verdictBySample(shape, secrets, guess, budget);
	for (const level of contests) {
		if (size * level.tries * (level.width + 1) * msPerTry > budget.left() - reserve) break;
		const heuristic = new Heuristic(shape, size, level, budget.clock(reserve));
		const played = attempt(() => ({
			best: heuristic.contest(secrets),
			asked: guess === undefined ? undefined : heuristic.playOut(secrets, guess),
		}));
		if (!played) break;
		verdict = played;
	}

	const {best, asked} = verdict;
	if (!asked) return verdict;
	// Between guesses that make parts of the same sizes, a difference in the estimates is mostly chance.
	const profile = ({guess}: Rated): string => partSizes(shape, secrets, guess, budget.overtime()).join();
	return asked.total <= best.total || profile(asked) === profile(best) ? {best: asked, asked} : verdict;
}

/** The best strategy that can be found in the time. */
export function estimatePlan(shape: Shape, secrets: CodeList, budget: Budget): Plan {
	const size = secrets.codes.length;
	budget.progress = `Drafting a strategy for ${size} codes`;
	const clock = budget.clock(size * msToFinish + budget.left() * margin);
	let plan = new Heuristic(shape, size, hasty, budget.overtime()).draft(secrets);
	plan = cheaper(plan, attempt(() => new Heuristic(shape, size, greedy, clock).draft(secrets)) ?? plan);
	for (const level of contests) {
		if (clock.isOver()) break;
		budget.progress = `Improving on ${(plan.total / size).toFixed(4)} guesses a code`;
		plan = new Heuristic(shape, size, level, clock).improve(secrets, plan);
	}

	return plan;
}
