import {availableParallelism} from 'node:os';
import type {Worker} from 'node:worker_threads';
import {counted} from '../../common/words.js';
import type {EngineClient} from '../../match/engine-client.js';
import {workerStarter, type StartWorker} from '../../threads/start-worker.js';
import {workerClient} from '../../threads/worker-client.js';

/** An engine for each lane, and the way to end their threads. */
export type LaneEngines = {readonly engines: EngineClient[]; readonly close: () => void};

/** Each lane gets one core and keeps to it, so that no game's work makes another's bot late. */
export function laneEngines(wanted: number, workerEntry: URL, notify: (notice: string) => void): LaneEngines {
	const lanes = Math.min(wanted, availableParallelism());
	if (lanes < wanted)
		notify(`This machine has ${counted(lanes, 'core')}, so it plays ${counted(lanes, 'game')} at a time.`);

	const workers: Array<Worker | undefined> = [];
	const startWorker: StartWorker = onFailure => {
		const worker = workerStarter(workerEntry)(onFailure);
		workers.push(worker);
		return worker;
	};

	return {
		engines: Array.from({length: lanes}, () => workerClient(startWorker, {hasHelpers: false})),
		close() {
			for (const worker of workers) void worker?.terminate();
		},
	};
}
