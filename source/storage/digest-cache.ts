import {readFileSync} from 'node:fs';
import {gunzipSync, gzipSync} from 'node:zlib';
import {writeWhole} from './files.js';
import type {Digest} from './record.js';

/** Reading this many saves takes less time than the cache's file does. */
const fewSaves = 50;

/**
 * The digests of saves by name, kept in one file so that a long history is read at once. A save never changes, so a
 * digest never goes stale. Nothing depends on the file; gzip's checksum tells when it is damaged.
 */
export class DigestCache {
	readonly #file: string;
	#digests = new Map<string, Digest>();
	#loaded = false;
	#added = 0;

	constructor(file: string) {
		this.#file = file;
	}

	get(name: string): Digest | undefined {
		if (!this.#loaded && this.#added >= fewSaves) this.#load();
		return this.#digests.get(name);
	}

	add(name: string, digest: Digest): void {
		this.#digests.set(name, digest);
		this.#added++;
	}

	/** Keeps the digests of these saves for the next run, if the file lacked many. */
	store(names: readonly string[]): void {
		if (this.#added < fewSaves) return;
		this.#added = 0;
		const digests = names
			.filter(name => this.#digests.has(name))
			.map(name => [name, this.#digests.get(name)]);
		try {
			writeWhole(this.#file, gzipSync(JSON.stringify(digests), {level: 1}));
		} catch {
			// The next run reads the saves themselves.
		}
	}

	#load(): void {
		this.#loaded = true;
		try {
			const stored = new Map(
				JSON.parse(gunzipSync(readFileSync(this.#file)).toString()) as Array<[string, Digest]>,
			);
			this.#added = [...this.#digests.keys()].filter(name => !stored.has(name)).length;
			for (const [name, digest] of this.#digests) stored.set(name, digest);
			this.#digests = stored;
		} catch {
			// The saves themselves are read instead.
		}
	}
}
