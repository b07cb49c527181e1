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
	return game => ({
		count: cores() - 1,
		start(task) {
			if (!workers.has(task.thread))
				workers.set(
					task.thread,
					startWorker(() => workers.set(task.thread, undefined)),
				);
			workers.get(task.thread)?.postMessage({game, task} satisfies HelpMessage);
		},
	});
}
