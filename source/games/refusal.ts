/** Input that cannot be used. The message is one line for the player: the cause, and the fix. */
export class Refusal extends Error {}

/** Runs a job and returns the `Refusal` that it throws, if any. Other errors are bugs, and pass through. */
export function attempt<Result>(job: () => Result): Result | Refusal {
	try {
		return job();
	} catch (error) {
		if (error instanceof Refusal) return error;
		throw error;
	}
}

/** Runs a job, and puts `where` in front of the message of its `Refusal`. */
export function within<Result>(where: string, job: () => Result): Result {
	const result = attempt(job);
	if (result instanceof Refusal) throw new Refusal(`${where}: ${result.message}`);
	return result;
}
