import type {MessagePort} from 'node:worker_threads';
import {findGame} from '../games/registry.js';
import {answer} from '../match/thinker.js';
import type {Answered, Ask, Assist} from './messages.js';
import type {Recruiter} from './recruit.js';

/** The worker's side: answers what comes through a port. */
export function serve(port: MessagePort, recruit: Recruiter): void {
	async function handle(message: Ask | Assist): Promise<void> {
		const mind = await findGame(message.game)!.mind();
		if ('task' in message) return mind.assist!(message.task);
		const {id, game, question, ms, cancel} = message;
		const cancelled = (): boolean => Atomics.load(cancel, 0) !== 0;
		const reply = cancelled()
			? undefined
			: answer(mind, question, {ms, cancelled, recruit: recruit.bind(null, game)});
		port.postMessage({id, reply} satisfies Answered);
	}

	port.on('message', (message: Ask | Assist) => void handle(message));
}
