import {Worker} from 'node:worker_threads';

/** Starts a thread that does not keep the program alive. Gives nothing if it can't, and calls back if it fails later. */
export type StartWorker = (onFailure: () => void) => Worker | undefined;

/** Starts threads on the program's worker entry. */
export function workerStarter(entry: URL): StartWorker {
	return onFailure => {
		try {
			// Some of the flags that a library's user may run Node with are refused in a worker.
			const worker = new Worker(entry, {execArgv: []}).on('error', onFailure);
			worker.unref();
			return worker;
		} catch {
			return undefined;
		}
	};
}
