import {readFileSync} from 'node:fs';
import {gunzipSync, gzipSync} from 'node:zlib';
import {writeWhole} from './files.js';

/** Reading this many small files takes less time than the cache does. */
const fewFiles = 50;

/**
 * What was read from many small files, by name, kept in one so that a long history is read at once. Those files never
 * change, so a digest never goes stale. Nothing depends on the cache; gzip's checksum tells when it is damaged.
 */
export class DigestCache<Digest> {
	readonly #file: string;
	#digests = new Map<string, Digest>();
	#loaded = false;
	#added = 0;

	constructor(file: string) {
		this.#file = file;
	}

	get(name: string): Digest | undefined {
		if (!this.#loaded && this.#added >= fewFiles) this.#load();
		return this.#digests.get(name);
	}

	add(name: string, digest: Digest): void {
		this.#digests.set(name, digest);
		this.#added++;
	}

	/** Keeps the digests of these files for the next run, if the cache lacked many. */
	store(names: readonly string[]): void {
		if (this.#added < fewFiles) return;
		this.#added = 0;
		const digests = names
			.filter(name => this.#digests.has(name))
			.map(name => [name, this.#digests.get(name)]);
		try {
			writeWhole(this.#file, gzipSync(JSON.stringify(digests), {level: 1}));
		} catch {
			// The next run reads the files themselves.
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
			// The files themselves are read instead.
		}
	}
}
