import {mkdirSync, readdirSync, readFileSync, renameSync, statSync, unlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {attempt, Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';

/** The format of every file that this release writes. docs/files.md describes it. */
export const formatVersion = 3;

const largestFile = 1024 * 1024;

/** Tells the player of something that went wrong without stopping play. */
export type Notify = (notice: string) => void;

/** The code of a failed system call, such as `ENOSPC`. */
export function errorCode(error: unknown): string | undefined {
	return (error as NodeJS.ErrnoException).code;
}

/** Removes a file, if it is there. */
export function removeFile(file: string): void {
	try {
		unlinkSync(file);
	} catch (error) {
		if (errorCode(error) !== 'ENOENT') throw error;
	}
}

/** The names of the JSON files in a folder, less the extension. A folder that can't be listed has none. */
export function jsonNamesIn(folder: string): string[] {
	try {
		return readdirSync(folder)
			.filter(file => file.endsWith('.json'))
			.map(file => file.slice(0, -'.json'.length));
	} catch {
		return [];
	}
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

/** The data in a versioned file's text, or a `Refusal`. */
export function parseStored(text: string): unknown {
	const data = parseJson(text);
	if (checked(versioned, data).version > formatVersion)
		throw new Refusal('it is from a newer version of maxit');
	return data;
}

const decoder = new TextDecoder();

function readText(file: string): string | undefined {
	try {
		const stats = statSync(file);
		if (!stats.isFile() || stats.size > largestFile) return '';
		// A power cut can leave the name of a file that was never flushed, with nothing in it.
		return stats.size === 0 ? undefined : decoder.decode(readFileSync(file));
	} catch (error) {
		if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
		throw new Refusal(`it can't be read (${errorCode(error)})`);
	}
}

/** A versioned file's data, or undefined if it is missing or empty. Throws a `Refusal` if it is of no use. */
export function readStored(file: string): unknown {
	const text = readText(file);
	return text === undefined ? text : parseStored(text);
}

/** What `convert` makes of a versioned file; undefined if it is missing or empty, and a `Refusal` if it is of no use. */
export function readConverted<Item>(
	file: string,
	convert: (data: unknown) => Item,
): Item | Refusal | undefined {
	return attempt(() => {
		const data = readStored(file);
		return data === undefined ? undefined : convert(data);
	});
}

/** Tells the player that a file was passed over. */
export function reportUnusable(file: string, {message}: Refusal, notify: Notify): void {
	notify(printable(`Skipped a file and left it alone (${message.replace(/\.$/, '')}): ${file}`));
}

/** The text of a versioned file. */
export function storedText(data: object): string {
	return `${JSON.stringify({version: formatVersion, ...data})}\n`;
}

/** The name under which a file is written until it is whole. */
export function draftOf(file: string): string {
	return `${file}.${process.pid}`;
}

/** Writes a file's draft, whole or not at all. Returns the folders that have to be flushed for the file to be found. */
export function writeDraft(file: string, content: string | Uint8Array): string[] {
	const folders = [path.dirname(file)];
	const firstMade = mkdirSync(folders[0]!, {recursive: true, mode: 0o700});
	// Each folder that was made is a new name in its parent.
	while (firstMade !== undefined && folders.at(-1)!.length >= firstMade.length)
		folders.push(path.dirname(folders.at(-1)!));
	try {
		writeFileSync(draftOf(file), content);
	} catch (error) {
		removeFile(draftOf(file));
		throw error;
	}

	return folders;
}

/** Writes a file, whole or not at all, and returns the folders to flush. It does not wait for the disk. */
export function writeWhole(file: string, content: string | Uint8Array): string[] {
	const folders = writeDraft(file, content);
	renameSync(draftOf(file), file);
	return folders;
}
