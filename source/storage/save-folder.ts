import {opendirSync} from 'node:fs';
import path from 'node:path';
import {jsonNamesIn} from './files.js';

/** The two folders of saves. Deleted games are among the finished. */
export type Shelf = 'unfinished' | 'finished';

/** A saved match's file. Its name has no extension. */
export type SaveFile = {readonly shelf: Shelf; readonly name: string};

const stamped = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-/;
const identified = /^\w{19}-([\da-f]{12})-/;

/** Whether the program made a save's name. One that a person named is theirs, and they may write over it. */
export function isStamped(name: string): boolean {
	return stamped.test(name);
}

/** The time in a save's name, or 0 if it has none. */
export function timeIn(name: string): number {
	const parts = stamped.exec(name);
	if (!parts) return 0;
	const [, year, month, day, hour, minute, second, ms] = parts;
	return Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}Z`) || 0;
}

/** The identity in a save's name, which finds a game's copies without reading every file. Older names have none. */
export function idIn(name: string): string | undefined {
	return identified.exec(name)?.[1];
}

/** A name for a new save of a match, which sorts by a time. */
export function saveName(time: number, id: string): string {
	const stamp = new Date(time).toISOString().replaceAll(/[-:.]/g, '');
	// Two windows may save one match for the same time.
	const unique = Math.random().toString(36).slice(2, 8).padEnd(6, '0');
	return `${stamp}-${id}-${unique}`;
}

/** The folders of saves, and the order of their files. A folder that is missing or can't be listed is an empty one. */
export class SaveFolder {
	readonly #root: string;
	#latest: number | undefined;

	constructor(root: string) {
		this.#root = root;
	}

	pathOf({shelf, name}: SaveFile): string {
		return `${this.#root}${path.sep}${shelf}${path.sep}${name}.json`;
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

	/** Every save: those that the program named, the last made first, and then those that a person named. */
	list(): SaveFile[] {
		const files = [...this.#filesOn('unfinished'), ...this.#filesOn('finished')];
		files.sort((one, another) => (one.name < another.name ? 1 : -1));
		const ordered = [
			...files.filter(({name}) => isStamped(name)),
			...files.filter(({name}) => !isStamped(name)),
		];
		this.#latest = Math.max(this.#latest ?? 0, timeIn(ordered[0]?.name ?? ''));
		return ordered;
	}

	/** A time for a name that comes after every other, even if some were made while the clock was ahead. */
	nextTime(): number {
		// While the names are ahead of the clock, another copy of the program may have taken the next ones.
		if (this.#latest === undefined || this.#latest > Date.now() + 1000) this.list();
		this.#latest = Math.max(Date.now(), this.#latest! + 1);
		return this.#latest;
	}

	#filesOn(shelf: Shelf): SaveFile[] {
		return jsonNamesIn(path.join(this.#root, shelf)).map(name => ({shelf, name}));
	}
}
