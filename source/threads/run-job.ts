import type {Computer} from '../games/computer.js';
import {seeded} from '../common/random.js';
import type {Job, JobOptions, Output} from '../match/engine-client.js';
import {Deadline} from '../search/deadline.js';
import type {Engine, Evaluation, Search} from '../search/engine.js';
import {noHelpers, type Helpers} from '../search/parallel.js';

/** How a search is run on this thread. `cancelled` is polled many times a second, and is its only sign of life. */
export type RunOptions = Pick<JobOptions, 'ms' | 'nodes' | 'onUpdate'> & {
	readonly cancelled: () => boolean;
	readonly helpers: Helpers;
};

const msBetweenUpdates = 40;

/** Starts the clock on a search. */
export function startSearch(
	{nodesPerMs}: Engine,
	moves: readonly string[],
	{ms, nodes, onUpdate, cancelled, helpers}: RunOptions,
): Search {
	let held: readonly Evaluation[] | undefined;
	let due = 0;
	const passOn = (latest = held): void => {
		held = latest;
		if (latest === undefined || performance.now() < due) return;
		due = performance.now() + msBetweenUpdates;
		held = undefined;
		onUpdate!(latest);
	};

	const deadline = Deadline.start({ms, nodes}, nodesPerMs, () => {
		passOn();
		return cancelled();
	});
	// Helpers would make the work that a search gets done depend on their timing.
	return {deadline, moves, helpers: nodes === undefined ? helpers : noHelpers, onUpdate: onUpdate && passOn};
}

/** Does a job on this thread. */
export function runJob(computer: Computer, job: Job, options: RunOptions): Output {
	const search = startSearch(computer.engine, 'moves' in job ? job.moves : [], options);
	if (job.kind === 'analyse') return computer.engine.analyse(job.view, search);
	if (job.kind === 'balance') return {setup: computer.balance!(job.deal, seeded(job.seed, 'fair'), search)};
	if (job.kind === 'puzzle') return computer.puzzle(job.level, seeded(job.seed, 'puzzle'), search);
	// Each move has a random stream of its own, so hints and undos never change the opponent's play.
	return computer.choose(job.view, job.level, seeded(job.seed, `move ${job.ply}`), search);
}
