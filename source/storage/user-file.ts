import {closeSync, openSync, readSync} from 'node:fs';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {Refusal, within} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {codeOf} from './files.js';

/** The most bytes in a board, a position or a saved game that a user hands over. */
export const largestUserFile = 64 * 1024;

const causes: Readonly<Record<string, string>> = {
	ENOENT: 'no such file; the path is relative to the current folder',
	EISDIR: 'this is a folder; name a file',
};

/** Reads at most one byte past the limit, so that an endless file such as /dev/zero ends at once. */
function readStart(file: string): Uint8Array {
	const bytes = new Uint8Array(largestUserFile + 1);
	let descriptor;
	try {
		descriptor = openSync(file, 'r');
		let length = 0;
		for (let read = 1; read > 0 && length < bytes.length; length += read) {
			read = readSync(descriptor, bytes, length, bytes.length - length, null);
		}

		return bytes.subarray(0, length);
	} catch (error) {
		const code = String(codeOf(error));
		throw new Refusal(`${causes[code] ?? `the file can't be read (${code})`}.`);
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
}

/** The text in some bytes from a user, or a `Refusal` if they are too many. */
export function userText(bytes: Uint8Array): string {
	if (bytes.length > largestUserFile)
		throw new Refusal('it is over 64 KiB, far too large for a board or a game.');
	return legacyHookDecode(bytes, 'utf-8');
}

/** The text of a file that the user named, or a `Refusal`. */
export function readUserFile(file: string): string {
	return within(printable(file), () => userText(readStart(file)));
}
