import {closeSync, openSync, readSync} from 'node:fs';
import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';
import {Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {errorCode} from './files.js';

/** The most characters in a board, a position or a saved game that a user hands over. */
export const largestUserFile = 64 * 1024;

const chunkBytes = 16 * 1024;

const causes: Readonly<Record<string, string>> = {
	ENOENT: 'no such file; the path is relative to the current folder',
	EISDIR: 'this is a folder; name a file',
};

/** Decodes all that users give, a chunk at a time: as UTF-8, or as UTF-16 if it starts with that byte order mark. */
class UserDecoder {
	#decoder: InstanceType<typeof TextDecoder> | undefined;
	#start = Buffer.alloc(0);

	write(chunk: Uint8Array): string {
		if (this.#decoder) return this.#decoder.decode(chunk, {stream: true});
		this.#start = Buffer.concat([this.#start, chunk]);
		// The mark is FE FF or FF FE, and a pipe may part the two.
		if (this.#start.length < 2 && this.#start.every(byte => byte >= 0xfe)) return '';
		this.#decoder = new TextDecoder(getBOMEncoding(this.#start) ?? 'utf-8');
		return this.write(this.#start);
	}

	end(): string {
		return this.#decoder ? this.#decoder.decode() : this.#start.toString();
	}
}

/** The text of a file that the user named, read only as far as it is wanted. Throws a `Refusal` that names the file. */
export function* fileText(file: string): Generator<string> {
	const decoder = new UserDecoder();
	const chunk = new Uint8Array(chunkBytes);
	let descriptor;
	try {
		descriptor = openSync(file, 'r');
		let length = readSync(descriptor, chunk);
		while (length > 0) {
			yield decoder.write(chunk.subarray(0, length));
			length = readSync(descriptor, chunk);
		}

		yield decoder.end();
	} catch (error) {
		const code = String(errorCode(error));
		const cause = causes[code] ?? `the file can't be read (${code})`;
		throw new Refusal(`${printable(file)}: ${cause}.`);
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
}

/** The text of a stream of bytes, such as stdin, as it arrives. */
export async function* streamText(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
	const decoder = new UserDecoder();
	for await (const chunk of input) yield decoder.write(chunk);
	yield decoder.end();
}

/** Throws a `Refusal` if a text is too long for a board or a game. `name` says where it came from. */
export function checkLength(text: string, name: string): void {
	if (text.length > largestUserFile)
		throw new Refusal(`${printable(name)}: it is over 64 KiB, far too large for a board or a game.`);
}

/** The whole text of a file that the user named, or a `Refusal`. An endless file such as /dev/zero gets one at once. */
export function readUserFile(file: string): string {
	let text = '';
	for (const piece of fileText(file)) {
		text += piece;
		checkLength(text, file);
	}

	return text;
}
