import type {Shape} from '../code.js';
import type {Budget} from './budget.js';
import {attempt} from './clock.js';
import type {CodeList, Packed} from './codes.js';
import {cheaper, Heuristic, type Level} from './heuristic.js';
import type {Plan} from './plan.js';
import {Scout, type Rated} from './scout.js';

/** Each takes about three times as long as the one before. */
const levels: readonly Level[] = [
	{tries: 8, width: 1},
	{tries: 40, width: 1},
	{tries: 80, width: 2},
	{tries: 160, width: 4},
	{tries: 320, width: 8},
	{tries: 640, width: 16},
	{tries: 1280, width: 32},
];

/** The best guess that was found, and the guess that was asked about, if any, rated in the same way. */
export type Verdict = {readonly best: Rated; readonly asked: Rated};

function verdictOf(best: Rated, asked: Rated | undefined): Verdict {
	return asked ? {best: cheaper(asked, best), asked} : {best, asked: best};
}

/** The best guess that can be found in the time. */
export function estimateBest(
	shape: Shape,
	secrets: CodeList,
	asked: Packed | undefined,
	budget: Budget,
): Verdict {
	const size = secrets.codes.length;
	budget.progress = 'Estimating';
	const reserve = size / 20_000 + budget.left() / 50;
	const clock = budget.clock(reserve);
	const tries = Math.round(Math.min(3000, Math.max(8, Math.sqrt(Math.max(0, budget.left()) * 400))));
	const sampled = Math.min(size, tries * 20);
	const scout = new Scout(shape, sampled, size / sampled, budget.overtime());
	const sample = scout.sample(secrets, sampled);
	let verdict = verdictOf(
		scout.shortlist(sample, tries, 1)[0]!,
		asked === undefined ? asked : scout.rate(sample, asked),
	);
	for (const level of levels.slice(2)) {
		if ((size * level.tries * (level.width + 1)) / 30_000 > budget.left()) break;
		const heuristic = new Heuristic(shape, size, level, clock);
		verdict =
			attempt(() =>
				verdictOf(
					heuristic.contest(secrets),
					asked === undefined ? asked : heuristic.playOut(secrets, asked),
				),
			) ?? verdict;
	}

	return verdict;
}

/** The best strategy that can be found in the time. */
export function estimatePlan(shape: Shape, secrets: CodeList, budget: Budget): Plan {
	const size = secrets.codes.length;
	budget.progress = 'Drafting a strategy';
	let plan = new Heuristic(shape, size, levels[0]!, budget.overtime()).draft(secrets);
	const clock = budget.clock(budget.left() / 50);
	for (const level of levels.slice(1)) {
		budget.progress = `Improving on ${(plan.total / size).toFixed(4)} guesses a code`;
		if (clock.isOver()) break;
		plan = new Heuristic(shape, size, level, clock).improve(secrets, plan);
	}

	return plan;
}
