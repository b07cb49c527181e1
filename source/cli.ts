import path from 'node:path';
import manifest from '../package.json' with {type: 'json'};
import {main} from './commands/main.js';
import {guardAgainstHangUp} from './terminal/hang-up.js';

guardAgainstHangUp(process);

process.stdout.on('error', ({code}: NodeJS.ErrnoException) => {
	// Whoever was reading has gone, as with `maxit | head` or a closed window.
	if (code === 'EPIPE' || code === 'EIO') process.exit(0);
	process.stderr.write(`maxit: the output can't be written (${code}).\n`);
	process.exit(1);
});

// Node's own report would print a line of the bundle, which is many screens long.
process.on('uncaughtException', error => {
	process.stderr.write(`maxit crashed. Saved games are safe.\n${error.stack}\n`);
	process.exit(1);
});

/** Where the saves go, if there is such a place. */
async function findDataFolder(): Promise<string | undefined> {
	const {env} = process;
	// With no home folder, the package throws as it loads.
	const folder = await import('env-paths').then(
		({default: envPaths}) => envPaths('maxit', {suffix: ''}).data,
		() => env.XDG_DATA_HOME && path.join(env.XDG_DATA_HOME, 'maxit'),
	);
	return folder && path.isAbsolute(folder) ? folder : undefined;
}

void findDataFolder().then(async dataFolder => {
	const workerEntry = new URL('worker.cjs', import.meta.url);
	const code = await main(process.argv.slice(2), process, {
		version: manifest.version,
		workerEntry,
		dataFolder,
	});
	// Open input or a searching worker would keep the process alive; output is let through first.
	process.stdout.write('', error => {
		// After an error, the handler above decides how to exit.
		if (!error) process.exit(code);
	});
});
