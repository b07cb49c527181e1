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
let isCacheMissing = false;

/** The user's own place for the code cache, for a package that was installed where only root may write. */
function spareFolder(): string {
	// It is loaded late because it is seldom needed, and because it throws where there is no home folder.
	// eslint-disable-next-line @typescript-eslint/no-require-imports -- This file is built as CommonJS.
	const {default: envPaths} = require('env-paths') as typeof import('env-paths');
	const {cache} = envPaths('maxit', {suffix: ''});
	if (!path.isAbsolute(cache)) throw new Error('There is no folder for caches.');
	return cache;
}

function runBundle(name: string): {exports?: unknown} {
	const module = {};
	modules.set(name, module);
	const {script, cached} = compile(path.join(folder, name), spareFolder);
	if (!cached) isCacheMissing = true;
	const run = script.runInThisContext() as (...scope: unknown[]) => void;
	run(module, load, __dirname, meta);
	return module;
}

/** `require`, with the code cache for the bundles. */
function load(name: string): unknown {
	// eslint-disable-next-line @typescript-eslint/no-require-imports -- This file is built as CommonJS.
	if (!name.startsWith('./')) return require(name);
	return (modules.get(name) ?? runBundle(name)).exports;
}

function writeMissingCaches(): void {
	if (!isCacheMissing) return;
	const bundles = readdirSync(folder).filter(name => name.endsWith('.cjs'));
	for (const name of bundles) writeCache(path.join(folder, name), spareFolder);
}

load(`./${entry}`);

// A cache made under special flags would be of no use without them.
const hasFlags = process.execArgv.length > 0 || Boolean(process.env.NODE_OPTIONS);
if (entry === 'cli.cjs' && !hasFlags) process.on('exit', writeMissingCaches);
