import {setImmediate} from 'node:timers/promises';
import type {Worker} from 'node:worker_threads';
import type {EngineClient, JobOptions, Output} from '../match/engine-client.js';
import {noHelpers} from '../search/parallel.js';
import {inlineClient} from './inline-client.js';
import type {JobMessage, OutputMessage} from './messages.js';
import type {StartWorker} from './start-worker.js';

type Waiting = Pick<JobOptions, 'onUpdate'> & {finish(output: Output | 'failed' | undefined): void};

/**
 * A client that leaves this thread free. Its worker starts at the first job, and keeps the program alive only
 * while a job is awaited. If the worker fails, the jobs are done here instead, where a bug shows as any other.
 * Without helpers, it uses only one core.
 */
export function workerClient(startWorker: StartWorker, {hasHelpers = true} = {}): EngineClient {
	const fallback = inlineClient(() => noHelpers);
	const waiting = new Map<number, Waiting>();
	let worker: Worker | undefined;
	let jobs = 0;

	function onFailure(): void {
		worker = undefined;
		for (const job of waiting.values()) job.finish('failed');
	}

	function onMessage(message: OutputMessage): void {
		const job = waiting.get(message.id);
		// The worker may have more to say of a job that was aborted.
		if (!job) return;
		if ('update' in message) job.onUpdate!(message.update);
		else job.finish(message.output);
	}

	function start(): void {
		worker = startWorker(onFailure);
		worker?.on('message', onMessage);
		// Listening for messages has made it keep the program alive again.
		worker?.unref();
	}

	return async (game, job, options) => {
		const {ms, nodes, signal, onUpdate} = options;
		// The move that led to the job is drawn first.
		await setImmediate();
		const id = jobs++;
		if (id === 0) start();
		if (signal?.aborted) return undefined;
		const thread = worker;
		if (!thread) return fallback(game, job, options);

		const cancel = new Int32Array(new SharedArrayBuffer(4));
		const output = await new Promise<Output | 'failed' | undefined>(resolve => {
			const finish: Waiting['finish'] = result => {
				Atomics.store(cancel, 0, 1);
				signal?.removeEventListener('abort', abort);
				waiting.delete(id);
				if (waiting.size === 0) thread.unref();
				resolve(result);
			};

			const abort = (): void => finish(undefined);
			signal?.addEventListener('abort', abort);
			waiting.set(id, {onUpdate, finish});
			thread.ref();
			const streaming = onUpdate !== undefined;
			thread.postMessage({
				id,
				game: game.id,
				job,
				ms,
				nodes,
				streaming,
				hasHelpers,
				cancel,
			} satisfies JobMessage);
		});
		if (signal?.aborted) return undefined;
		return output === 'failed' ? fallback(game, job, options) : (output as Output<typeof job>);
	};
}
