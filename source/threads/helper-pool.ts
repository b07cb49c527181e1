import {availableParallelism} from 'node:os';
import type {Worker} from 'node:worker_threads';
import type {Helpers} from '../search/parallel.js';
import type {HelpMessage} from './messages.js';
import type {StartWorker} from './start-worker.js';

/** The helper threads for one game's engine. */
export type HelperPool = (game: string) => Helpers;

/** A thread for each spare core. Each starts at its first task; one that can't be had is done without. */
export function helperPool(startWorker: StartWorker, cores = availableParallelism): HelperPool {
	const workers = new Map<number, Worker | undefined>();

	function workerFor(thread: number): Worker | undefined {
		if (!workers.has(thread)) {
			const giveUp = (): void => void workers.set(thread, undefined);
			workers.set(thread, startWorker(giveUp));
		}

		return workers.get(thread);
	}

	return game => ({
		count: cores() - 1,
		start(task) {
			workerFor(task.thread)?.postMessage({game, task} satisfies HelpMessage);
		},
	});
}
