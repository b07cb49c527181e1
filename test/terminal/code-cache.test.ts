import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {compile, writeCache} from '../../source/terminal/code-cache.js';
import {scratch, scratchFile} from '../support/scratch.js';

function run(file) {
	const {script, cached} = compile(file);
	return [script.runInThisContext()(), cached];
}

/** A bundle and its cache. */
function cachedBundle() {
	const file = scratchFile('return (() => "old")(); // comment', 'bundle.cjs');
	writeCache(file);
	const name = readdirSync(path.dirname(file)).find(one => one.includes(process.version));
	return {file, cache: path.join(path.dirname(file), name)};
}

test('a cache is used', () => {
	expect(run(cachedBundle().file)).toEqual(['old', true]);
});

test('the cache of another build of the same length is not', () => {
	const {file} = cachedBundle();
	writeFileSync(file, readFileSync(file, 'utf8').replace('old', 'new'));
	expect(run(file)).toEqual(['new', false]);
});

test('nor is one that is cut short or changed, at any byte', () => {
	const {file, cache} = cachedBundle();
	const good = readFileSync(cache);
	for (const at of good.keys()) {
		for (const damaged of [good.subarray(0, at), good.with(at, good[at] ^ 1)]) {
			writeFileSync(cache, damaged);
			expect(run(file)).toEqual(['old', false]);
		}
	}
});

test('a cache that can be neither read nor written is done without', () => {
	const {file, cache} = cachedBundle();
	rmSync(cache);
	mkdirSync(cache);
	writeCache(file);
	expect(run(file)).toEqual(['old', false]);
});

test('a cache that cannot go beside its bundle goes in the spare folder', () => {
	const {file, cache} = cachedBundle();
	const spare = path.join(scratch(), 'cache', 'maxit');
	rmSync(cache);
	mkdirSync(cache);
	writeCache(file, () => spare);
	expect([compile(file).cached, compile(file, () => spare).cached]).toEqual([false, true]);
});

test("a new cache takes the place of other versions', and of nothing else", () => {
	const {file, cache} = cachedBundle();
	const folder = path.dirname(file);
	const kept = ['bundle.cjs.map', 'other.cjs.v18.0.0-linux-x64.cache'];
	for (const name of [...kept, 'bundle.cjs.v18.0.0-linux-x64.cache'])
		writeFileSync(path.join(folder, name), '');
	writeCache(file);
	expect(readdirSync(folder).sort()).toEqual(['bundle.cjs', path.basename(cache), ...kept].sort());
});
