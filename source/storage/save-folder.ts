import {opendirSync, readdirSync} from 'node:fs';
import path from 'node:path';

/** The two folders of saves. */
export type Shelf = 'unfinished' | 'finished';

/** A saved match's file. Its name has no extension. */
export type SaveFile = {readonly shelf: Shelf; readonly name: string};

const extension = '.json';
const stamped = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-/;

/** The time in a save's name; or 0 for a name that the program did not make, which counts as the oldest. */
export function timeIn(name: string): number {
	const [stamp] = stamped.exec(name) ?? [''];
	return Date.parse(stamp.replace(stamped, '$1-$2-$3T$4:$5:$6.$7Z')) || 0;
}

/** The folders of saves, and the order of their files. A folder that is missing or can't be listed is an empty one. */
export class SaveFolder {
	readonly #root: string;
	#latest: number | undefined;

	constructor(root: string) {
		this.#root = root;
	}

	pathOf({shelf, name}: SaveFile): string {
		return `${this.#root}${path.sep}${shelf}${path.sep}${name}${extension}`;
	}

	/** Whether a shelf holds anything. Takes no longer for a full one. */
	occupied(shelf: Shelf): boolean {
		try {
			const listing = opendirSync(path.join(this.#root, shelf), {bufferSize: 1});
			const entry = listing.readSync();
			listing.closeSync();
			return entry !== null;
		} catch {
			return false;
		}
	}

	/** Every save, the last made first. */
	list(): SaveFile[] {
		const on = (shelf: Shelf): SaveFile[] =>
			(this.occupied(shelf) ? readdirSync(path.join(this.#root, shelf)) : [])
				.filter(file => file.endsWith(extension))
				.map(file => ({shelf, name: file.slice(0, -extension.length)}));
		const files = [...on('unfinished'), ...on('finished')].sort((one, another) =>
			one.name < another.name ? 1 : -1,
		);
		const ordered = [
			...files.filter(({name}) => stamped.test(name)),
			...files.filter(({name}) => !stamped.test(name)),
		];
		this.#latest = Math.max(this.#latest ?? 0, timeIn(ordered[0]?.name ?? ''));
		return ordered;
	}

	/** A name that comes after every other, even if some were made while the clock was ahead. */
	nextName(): string {
		// While the names are ahead of the clock, another copy of the program may have taken the next ones.
		if ((this.#latest ?? Infinity) > Date.now() + 1000) this.list();
		this.#latest = Math.max(Date.now(), this.#latest! + 1);
		const stamp = new Date(this.#latest).toISOString().replaceAll(/[-:.]/g, '');
		return `${stamp}-${Math.random().toString(36).slice(2, 10)}`;
	}
}
