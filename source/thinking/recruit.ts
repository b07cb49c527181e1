import {Worker} from 'node:worker_threads';
import type {Assist} from './messages.js';

/** Hands a task of a game's engine to a second thread. */
export type Recruiter = (game: string, task: unknown) => void;

/** A recruiter whose thread starts at its first task, and never keeps the program alive. */
export function recruiter(entry: URL): Recruiter {
	let worker: Worker | undefined;
	return (game, task) => {
		worker ??= new Worker(entry);
		worker.unref();
		worker.postMessage({game, task} satisfies Assist);
	};
}
