import {closeSync, mkdirSync, openSync, readdirSync, readFileSync, unlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {Script} from 'node:vm';
import {crc32} from 'node:zlib';

const sumBytes = 4;

/** Gives the user's own folder for caches, which serves where the bundle's is read-only. It may throw. */
export type SpareFolder = () => string;

/** A cache is of use to only one build of Node. */
function cacheName(file: string): string {
	return `${path.basename(file)}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** The folders that may hold a bundle's cache, best first. The spare one costs time to find, so each is a function. */
function cacheFolders(file: string, spare: SpareFolder | undefined): Array<() => string> {
	const beside = (): string => path.dirname(file);
	return spare ? [beside, spare] : [beside];
}

/** V8 checks only the length of the source, and crashes on damaged code; so a sum of both goes with the cache. */
const sumOf = (source: Buffer, code: Buffer): number => crc32(code, crc32(source));

function scriptOf(file: string, source: Buffer, cachedData?: Buffer): Script {
	const wrapped = `(function(module,require,__dirname,$meta){${source.toString()}\n})`;
	return new Script(wrapped, {filename: file, cachedData});
}

function readCache(folder: () => string, file: string, source: Buffer): Buffer | undefined {
	try {
		const cache = readFileSync(path.join(folder(), cacheName(file)));
		const code = cache.subarray(sumBytes);
		return cache.readUInt32BE() === sumOf(source, code) ? code : undefined;
	} catch {
		return undefined;
	}
}

/** A bundle as a script, whose value is a function of `module`, `require`, `__dirname` and `import.meta`. */
export function compile(file: string, spare?: SpareFolder): {script: Script; cached: boolean} {
	const source = readFileSync(file);
	for (const folder of cacheFolders(file, spare)) {
		const code = readCache(folder, file, source);
		const script = code && scriptOf(file, source, code);
		// V8 rejects a sound cache that was made under other flags.
		if (script?.cachedDataRejected === false) return {script, cached: true};
	}

	return {script: scriptOf(file, source), cached: false};
}

/** Compiles every function, where V8 would wait for each one's first call, so that one cache serves every command. */
function compileWhole(file: string, source: Buffer): Buffer {
	// An import would add its time to every start.
	const {setFlagsFromString} = process.getBuiltinModule('node:v8');
	setFlagsFromString('--no-lazy --no-compilation-cache');
	const script = scriptOf(file, source);
	// A cache notes the flags that it is made under.
	setFlagsFromString('--lazy --compilation-cache');
	return script.createCachedData();
}

/** Removes a bundle's caches for other builds of Node, which would pile up with each upgrade. */
function removeOtherCaches(file: string, folder: string): void {
	for (const name of readdirSync(folder)) {
		const isOfBundle = name.startsWith(`${path.basename(file)}.`) && name.endsWith('.cache');
		if (isOfBundle && name !== cacheName(file)) unlinkSync(path.join(folder, name));
	}
}

/** A write that is cut short fails the sum. */
function writeCacheIn(folder: string, file: string): void {
	const cache = path.join(folder, cacheName(file));
	// Where nothing can be written, this throws before any time is spent on compiling.
	mkdirSync(folder, {recursive: true, mode: 0o700});
	closeSync(openSync(cache, 'a'));
	const source = readFileSync(file);
	const code = compileWhole(file, source);
	const sum = Buffer.alloc(sumBytes);
	sum.writeUInt32BE(sumOf(source, code));
	writeFileSync(cache, Buffer.concat([sum, code]));
	removeOtherCaches(file, folder);
}

/** Puts V8's code for a bundle beside it, or else in the spare folder, if it can. */
export function writeCache(file: string, spare?: SpareFolder): void {
	for (const folder of cacheFolders(file, spare)) {
		try {
			return writeCacheIn(folder(), file);
		} catch {
			// At worst, the next start is slower.
		}
	}
}
