import type {EngineClient, Output} from '../match/engine-client.js';
import type {HelperPool} from './helper-pool.js';
import {runJob} from './run-job.js';

/** A client that blocks this thread: for commands that have nothing to do meanwhile and must start fast. */
export function inlineClient(pool: HelperPool): EngineClient {
	return async (game, job, {signal, optional, ...options}) => {
		if (optional) return undefined;
		const cancelled = (): boolean => signal?.aborted === true;
		const output = runJob(await game.computer(), job, {...options, cancelled, helpers: pool(game.id)});
		return cancelled() ? undefined : (output as Output<typeof job>);
	};
}
