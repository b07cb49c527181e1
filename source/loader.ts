#!/usr/bin/env node
// Both dist/cli.cjs and dist/worker.cjs: each runs the bundle of its own name from dist/code.
import {readdirSync} from 'node:fs';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {compile, writeCache} from './terminal/code-cache.js';

const folder = path.join(__dirname, 'code');
const entry = path.basename(__filename);
const meta = {url: pathToFileURL(__filename).href};
const modules = new Map<string, {exports?: unknown}>();
let missed = false;

/** `require`, with the code cache for the bundles. */
function load(name: string): unknown {
	// eslint-disable-next-line @typescript-eslint/no-require-imports -- This file is built as CommonJS.
	if (!name.startsWith('./')) return require(name);
	let module = modules.get(name);
	if (!module) {
		modules.set(name, (module = {}));
		const {script, cached} = compile(path.join(folder, name));
		missed ||= !cached;
		(script.runInThisContext() as (...scope: unknown[]) => void)(module, load, __dirname, meta);
	}

	return module.exports;
}

load(`./${entry}`);

// A cache made under special flags would be of no use without them.
if (entry === 'cli.cjs' && process.execArgv.length === 0 && !process.env.NODE_OPTIONS) {
	process.on('exit', () => {
		if (!missed) return;
		for (const name of readdirSync(folder)) if (name.endsWith('.cjs')) writeCache(path.join(folder, name));
	});
}
