import {closeSync, openSync, readFileSync, writeFileSync} from 'node:fs';
import {Script} from 'node:vm';
import {crc32} from 'node:zlib';

const sumBytes = 4;

const cacheOf = (file: string): string =>
	`${file}.${process.version}-${process.platform}-${process.arch}.cache`;

/** V8 checks only the length of the source, and crashes on damaged code; so a sum of both goes with the cache. */
const sumOf = (source: Buffer, code: Buffer): number => crc32(code, crc32(source));

function scriptOf(file: string, source: Buffer, cachedData?: Buffer): Script {
	const wrapped = `(function(module,require,__dirname,$meta){${source.toString()}\n})`;
	return new Script(wrapped, {filename: file, cachedData});
}

function readCache(file: string, source: Buffer): Buffer | undefined {
	try {
		const cache = readFileSync(cacheOf(file));
		const code = cache.subarray(sumBytes);
		return cache.readUInt32BE() === sumOf(source, code) ? code : undefined;
	} catch {
		return undefined;
	}
}

/** A bundle as a script, whose value is a function of `module`, `require`, `__dirname` and `import.meta`. */
export function compile(file: string): {script: Script; cached: boolean} {
	const source = readFileSync(file);
	const script = scriptOf(file, source, readCache(file, source));
	return {script, cached: script.cachedDataRejected === false};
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

/** Puts V8's code for a bundle beside it, if it can. A write that is cut short fails the sum. */
export function writeCache(file: string): void {
	try {
		// Where nothing can be written, nothing is compiled.
		closeSync(openSync(cacheOf(file), 'a'));
		const source = readFileSync(file);
		const code = compileWhole(file, source);
		const sum = Buffer.alloc(sumBytes);
		sum.writeUInt32BE(sumOf(source, code));
		writeFileSync(cacheOf(file), Buffer.concat([sum, code]));
	} catch {
		// The next start is only slower.
	}
}
