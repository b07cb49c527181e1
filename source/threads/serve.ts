import type {MessagePort} from 'node:worker_threads';
import {findGame} from '../games/registry.js';
import {noHelpers} from '../search/parallel.js';
import type {HelperPool} from './helper-pool.js';
import type {HelpMessage, JobMessage, OutputMessage} from './messages.js';
import {runJob} from './run-job.js';

/** The worker's side: does what comes through a port. */
export function serve(port: MessagePort, pool: HelperPool): void {
	const post = (message: OutputMessage): void => port.postMessage(message);

	async function handle(message: JobMessage | HelpMessage): Promise<void> {
		const computer = await findGame(message.game)!.computer();
		if ('task' in message) return computer.engine.runHelper!(message.task);
		const {id, game, job, ms, nodes, streaming, hasHelpers, cancel} = message;
		const cancelled = (): boolean => Atomics.load(cancel, 0) !== 0;
		if (cancelled()) return post({id, output: undefined});
		const output = runJob(computer, job, {
			ms,
			nodes,
			cancelled,
			helpers: hasHelpers ? pool(game) : noHelpers,
			onUpdate: streaming ? update => post({id, update}) : undefined,
		});
		post({id, output});
	}

	port.on('message', (message: JobMessage | HelpMessage) => void handle(message));
}
