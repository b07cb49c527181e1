#!/usr/bin/env node
import envPaths from 'env-paths';
import manifest from '../package.json' with {type: 'json'};
import {main} from './commands/main.js';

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

const installation = {
	version: manifest.version,
	workerEntry: new URL('worker.cjs', import.meta.url),
	dataFolder: envPaths('maxit', {suffix: ''}).data,
};

void main(process.argv.slice(2), process, installation).then(code => {
	// Open input or a searching worker would keep the process alive; output is let through first.
	process.stdout.write('', error => error ?? process.exit(code));
});
