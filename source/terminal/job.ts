import {readvSync} from 'node:fs';

/** The process, as far as signals and job control use it. */
export type JobControl = Pick<
	NodeJS.Process,
	'stdin' | 'on' | 'listeners' | 'removeAllListeners' | 'kill' | 'exit' | 'pid' | 'platform'
>;

/** The signals that end the program, and the exit code that a shell reports for each. */
export const exitCodes = {SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143} as const;

/** One of those signals. */
export type FatalSignal = keyof typeof exitCodes;

/** Those signals' names. */
export const fatalSignals = Object.keys(exitCodes) as FatalSignal[];

/** Ends the process by raising a signal again. Node's own exit resets the terminal, and aborts if that has gone. */
export function dieOf(job: JobControl, signal: FatalSignal): void {
	job.removeAllListeners(signal);
	// Windows has no such signals, SIGQUIT would dump core, and the first process of a container is immune.
	if (job.platform !== 'win32' && signal !== 'SIGQUIT') job.kill(job.pid, signal);
	job.exit(exitCodes[signal]);
}

/** Runs something that may stop the job. A listener can't run then, so with one the job would survive `kill`. */
function unguarded(job: JobControl, action: () => void): void {
	const signals = [...fatalSignals, 'SIGTSTP' as const];
	const held = signals.map(signal => ({signal, listeners: job.listeners(signal)}));
	for (const signal of signals) job.removeAllListeners(signal);
	action();
	for (const {signal, listeners} of held) {
		for (const listener of listeners) job.on(signal, listener);
	}
}

/**
 * A job in the background is stopped when it reads, if only nothing. Setting raw mode would stop it too, but Node
 * would first note the mode of the shell's line editor as the one to put back.
 */
function readNothing({stdin, platform}: JobControl): void {
	try {
		if (platform !== 'win32') readvSync(stdin.fd, [new Uint8Array(0)]);
	} catch {
		// There was nothing to read, or the terminal has gone, which its next use will tell.
	}
}

/** Returns when the job is in the foreground. */
export function waitForForeground(job: JobControl): void {
	unguarded(job, () => readNothing(job));
}

/** Stops the whole job, as Ctrl-Z would, and returns when it is in the foreground again. */
export function stop(job: JobControl): void {
	unguarded(job, () => {
		job.kill(0, 'SIGTSTP');
		readNothing(job);
	});
}
