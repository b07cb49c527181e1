import {message, written, type Message} from './message.js';

/** Input that cannot be used. The message is one line for the player: the cause, and the fix. */
export class Refusal extends Error {
	/** The message with its typed parts. */
	readonly words: Message;

	constructor(words: Message) {
		super(written(words));
		this.words = words;
	}
}

/** Throws a `Refusal`, where an expression is wanted. */
export function refuse(words: Message): never {
	throw new Refusal(words);
}

/** What was thrown, if it is a `Refusal`. Other errors are bugs, and are thrown on. */
export function asRefusal(error: unknown): Refusal {
	if (error instanceof Refusal) return error;
	throw error;
}

/** Runs a job and returns the `Refusal` that it throws, if any. */
export function attempt<Result>(job: () => Result): Result | Refusal {
	try {
		return job();
	} catch (error) {
		return asRefusal(error);
	}
}

/** Runs a job, and puts `where` in front of the message of its `Refusal`. */
export function within<Result>(where: string, job: () => Result): Result {
	const result = attempt(job);
	if (result instanceof Refusal) throw new Refusal(message`${where}: ${result.words}`);
	return result;
}
