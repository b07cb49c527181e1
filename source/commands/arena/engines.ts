import {availableParallelism} from 'node:os';
import type {Worker} from 'node:worker_threads';
import {counted} from '../../common/words.js';
import type {EngineClient} from '../../match/engine-client.js';
import {workerStarter, type StartWorker} from '../../threads/start-worker.js';
import {workerClient} from '../../threads/worker-client.js';

/** An engine for each slot, and the way to end their threads. */
export type SlotEngines = {readonly engines: EngineClient[]; readonly close: () => void};

/** Each slot gets one core and keeps to it, so that no game's work makes another's bot late. */
export function slotEngines(wanted: number, workerEntry: URL, notify: (notice: string) => void): SlotEngines {
	const slots = Math.min(wanted, availableParallelism());
	if (slots < wanted)
		notify(`This machine has ${counted(slots, 'core')}, so it plays ${counted(slots, 'game')} at a time.`);

	const workers: Array<Worker | undefined> = [];
	const startWorker: StartWorker = onFailure => {
		const worker = workerStarter(workerEntry)(onFailure);
		workers.push(worker);
		return worker;
	};

	return {
		engines: Array.from({length: slots}, () => workerClient(startWorker, {hasHelpers: false})),
		close() {
			for (const worker of workers) void worker?.terminate();
		},
	};
}
