import {opendirSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {attempt, Refusal} from '../games/refusal.js';
import {printable} from '../games/words.js';
import {readStored} from './files.js';

const mostReported = 3;

/** Tells the player that a file was passed over. */
export function reportUnusable(file: string, {message}: Refusal, notify: (notice: string) => void): void {
	notify(printable(`Skipped a file and left it alone (${message.replace(/\.$/, '')}): ${file}`));
}

/** A folder of saved matches. A folder that is missing or can't be listed is an empty one. */
export class Shelf {
	readonly folder: string;
	readonly #notify: (notice: string) => void;

	constructor(folder: string, notify: (notice: string) => void) {
		this.folder = folder;
		this.#notify = notify;
	}

	/** Whether it holds anything. Takes no longer for a full folder. */
	occupied(): boolean {
		try {
			const listing = opendirSync(this.folder, {bufferSize: 1});
			const entry = listing.readSync();
			listing.closeSync();
			return entry !== null;
		} catch {
			return false;
		}
	}

	/** Its files, newest first, each as `convert` makes it. Those of no use are reported and passed over. */
	*read<Item>(convert: (data: unknown, file: string) => Item): Generator<Item> {
		let skipped = 0;
		const names = this.occupied() ? readdirSync(this.folder) : [];
		for (const name of names
			.filter(one => one.endsWith('.json'))
			.sort()
			.reverse()) {
			const file = path.join(this.folder, name);
			const item = attempt(() => {
				const data = readStored(file);
				// Another copy of the program may have replaced the file since the listing.
				return data === undefined ? undefined : convert(data, file);
			});
			if (!(item instanceof Refusal)) {
				if (item !== undefined) yield item;
			} else if (++skipped <= mostReported) reportUnusable(file, item, this.#notify);
			else this.#notify(printable(`Skipped more files in ${this.folder}`));
		}
	}
}
