import {runInNewContext} from 'node:vm';

/**
 * Does some work that blocks this thread, and gives nothing if Ctrl-C ends it first. No listener for the signal could
 * run meanwhile. The work stops dead, its `finally` blocks unrun, so the program should only print and exit after that.
 */
export function interruptible<Result>(work: () => Result): Result | undefined {
	try {
		return runInNewContext('work()', {work}, {breakOnSigint: true}) as Result;
	} catch (error) {
		if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return undefined;
		throw error;
	}
}
