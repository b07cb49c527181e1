import {mkdirSync, readFileSync, statSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import {Refusal} from '../games/refusal.js';

/** The format of every file that this release writes. docs/files.md describes it. */
const formatVersion = 1;

const largestFile = 1024 * 1024;

/** The code of a failed system call, such as `ENOSPC`. */
export function codeOf(error: unknown): string | undefined {
	return (error as NodeJS.ErrnoException).code;
}

/** Data that fits a schema, or a `Refusal`. */
export function checked<Data>(schema: v.GenericSchema<unknown, Data>, data: unknown): Data {
	const result = v.safeParse(schema, data, {abortEarly: true});
	if (!result.success) throw new Refusal('it is damaged');
	return result.output;
}

/** The value that some JSON spells, or a `Refusal`. */
export function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		throw new Refusal('it is damaged');
	}
}

const versioned = v.object({version: v.pipe(v.number(), v.minValue(1))});

function readText(file: string): string | undefined {
	try {
		const stats = statSync(file);
		return stats.isFile() && stats.size <= largestFile ? new TextDecoder().decode(readFileSync(file)) : '';
	} catch (error) {
		if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
		throw new Refusal(`it can't be read (${codeOf(error)})`);
	}
}

/** A versioned file's data, or undefined if there is no such file. Throws a `Refusal` if it is of no use. */
export function readStored(file: string): unknown {
	const text = readText(file);
	if (text === undefined) return undefined;
	const data = parseJson(text);
	if (checked(versioned, data).version > formatVersion)
		throw new Refusal('it is from a newer version of maxit');
	return data;
}

/** Writes a versioned file, whole or not at all. It does not wait for the disk, which a player would feel. */
export function writeStored(file: string, data: object): void {
	mkdirSync(path.dirname(file), {recursive: true, mode: 0o700});
	writeFileAtomic.sync(file, `${JSON.stringify({version: formatVersion, ...data})}\n`, {fsync: false});
}
