import {closeSync, openSync, readSync} from 'node:fs';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {Refusal} from '../games/refusal.js';
import {printable} from '../games/words.js';
import {codeOf} from './files.js';

const largestFile = 64 * 1024;

const causes: Readonly<Record<string, string>> = {
	ENOENT: 'no such file; the path is relative to the current folder',
	EISDIR: 'this is a folder; name a board file',
};

/** Reads at most one byte past the limit, so that an endless file such as /dev/zero ends at once. */
function readStart(file: string): Uint8Array {
	const bytes = new Uint8Array(largestFile + 1);
	const descriptor = openSync(file, 'r');
	try {
		let length = 0;
		for (let read = 1; read > 0 && length < bytes.length; length += read) {
			read = readSync(descriptor, bytes, length, bytes.length - length, null);
		}

		return bytes.subarray(0, length);
	} finally {
		closeSync(descriptor);
	}
}

/** The text of a board file, or a `Refusal`. */
export function readBoardText(file: string): string {
	let cause = 'the file is over 64 KiB, far too large for a board';
	try {
		const bytes = readStart(file);
		if (bytes.length <= largestFile) return legacyHookDecode(bytes, 'utf-8');
	} catch (error) {
		const code = String(codeOf(error));
		cause = causes[code] ?? `the file can't be read (${code})`;
	}

	throw new Refusal(`${printable(file)}: ${cause}.`);
}
