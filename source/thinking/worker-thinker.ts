import {setImmediate} from 'node:timers/promises';
import type {Worker} from 'node:worker_threads';
import type {Reply, Thinker} from '../match/thinker.js';
import type {Answered, Ask} from './messages.js';

/** A thinker that leaves this thread free. Its worker starts at the first question; an error in it is a crash. */
export function workerThinker(startWorker: () => Pick<Worker, 'on' | 'postMessage'>): Thinker {
	const waiting = new Map<number, (reply: Reply) => void>();
	let worker: ReturnType<typeof startWorker> | undefined;
	let asked = 0;

	return async (game, question, ms, signal) => {
		const cancel = new Int32Array(new SharedArrayBuffer(4));
		const stop = (): void => void Atomics.store(cancel, 0, 1);
		signal.addEventListener('abort', stop);
		// The move that led to the question is drawn first.
		await setImmediate();
		worker ??= startWorker().on('message', ({id, reply}: Answered) => waiting.get(id)!(reply));
		const id = asked++;
		worker.postMessage({id, game: game.id, question, ms, cancel} satisfies Ask);
		const reply = await new Promise<Reply>(resolve => waiting.set(id, resolve));
		waiting.delete(id);
		signal.removeEventListener('abort', stop);
		return reply as Reply<typeof question>;
	};
}
