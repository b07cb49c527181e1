#!/usr/bin/env node
// Both dist/cli.cjs and dist/worker.cjs: each runs the bundle of its own name from dist/code.
import path from 'node:path';
import {compile, writeCache} from './terminal/code-cache.js';

const bundle = (name: string): string => path.join(__dirname, 'code', name);
const name = path.basename(__filename);
const {script, cached} = compile(bundle(name));

// A cache made under special flags would be of no use without them.
if (!cached && name === 'cli.cjs' && process.execArgv.length === 0 && !process.env.NODE_OPTIONS) {
	process.on('exit', () => {
		for (const one of ['cli.cjs', 'worker.cjs']) writeCache(bundle(one));
	});
}

(script.runInThisContext() as (...scope: unknown[]) => void)(require, __filename, __dirname);
