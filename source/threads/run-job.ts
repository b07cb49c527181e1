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

type Throttle = {readonly offer: (update: readonly Evaluation[]) => void; readonly flush: () => void};

const msBetweenUpdates = 40;

/** Passes on at most one update in each period. One that comes too soon is held until `flush` finds it due. */
function throttle(onUpdate: RunOptions['onUpdate']): Throttle {
	let held: readonly Evaluation[] | undefined;
	let due = 0;

	function flush(): void {
		if (held === undefined || performance.now() < due) return;
		const update = held;
		held = undefined;
		due = performance.now() + msBetweenUpdates;
		onUpdate!(update);
	}

	function offer(update: readonly Evaluation[]): void {
		held = update;
		flush();
	}

	return {offer, flush};
}

/** Starts the clock on a search. One with a limit in nodes gives the same answer every time. */
export function startSearch(
	{nodesPerMs}: Engine,
	moves: readonly string[],
	{ms, nodes, onUpdate, cancelled, helpers}: RunOptions,
): Search {
	const updates = throttle(onUpdate);
	const deadline = Deadline.start({ms, nodes}, nodesPerMs, () => {
		updates.flush();
		return cancelled();
	});
	const isRepeatable = nodes !== undefined;
	return {
		deadline,
		moves,
		isRepeatable,
		// Helpers would make the work that a search gets done depend on their timing.
		helpers: isRepeatable ? noHelpers : helpers,
		onUpdate: onUpdate && updates.offer,
	};
}

/** Does a job on this thread. */
export function runJob(computer: Computer, job: Job, options: RunOptions): Output {
	const search = startSearch(computer.engine, job.kind === 'analyse' ? job.moves : [], options);
	switch (job.kind) {
		case 'analyse':
			return computer.engine.analyse(job.view, search);
		case 'balance':
			return {setup: computer.balance!(job.deal, seeded(job.seed, 'fair'), search)};
		case 'puzzle':
			return computer.puzzle(job.level, seeded(job.seed, 'puzzle'), search);
		case 'drill':
			return computer.drill!(job.habit, seeded(job.seed, 'drill'));
		case 'choose':
			// Each move has a random stream of its own, so hints and undos never change the opponent's play.
			return computer.choose(job.view, job.level, seeded(job.seed, `move ${job.ply}`), search);
	}
}
