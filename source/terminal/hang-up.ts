import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';
import {exitCodes} from './job.js';

/** Makes an exit after the terminal has gone count as a hang-up. Node would try to reset the terminal, and abort. */
export function guardAgainstHangUp(process: Pick<NodeJS.Process, 'on' | 'exitCode'>): void {
	const terminals = [0, 1, 2].filter(descriptor => isatty(descriptor));
	process.on('exit', () => {
		for (const descriptor of terminals.filter(one => !isatty(one))) {
			closeSync(descriptor);
			process.exitCode = exitCodes.SIGHUP;
		}
	});
}
