import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {games} from '../games/registry.js';
import {reconcile, type Entry, type Spare} from './copies.js';
import {DigestCache} from './digest-cache.js';
import {formatVersion, readConverted, reportUnusable, type Notify} from './files.js';
import {toDigest, type Digest} from './record.js';
import {idIn, isStamped, timeIn, type SaveFile, type SaveFolder, type Shelf} from './save-folder.js';

export type {Entry};

/** Raise this when a digest gains a field, which those in an earlier cache lack. */
const digestEdition = 2;
const mostReported = 3;
const msBetweenBreaths = 8;
/** Names from before version 3 have no identity. A quick look reads this many older ones, where two windows left theirs. */
const olderNamesRead = 10;
const gamesById = new Map(games.map(game => [game.id, game]));

function shelfFor({result, deleted, discarded}: Digest): Shelf {
	return result || deleted || discarded ? 'finished' : 'unfinished';
}

/** Lists the saved matches. Files of no use are reported and passed over. */
export class Catalogue {
	readonly #folder: SaveFolder;
	readonly #cache: DigestCache<Digest>;
	readonly #notify: Notify;
	readonly #onSpare: (spare: Spare) => void;
	readonly #skipped = new Set<string>();
	#last: {files: readonly SaveFile[]; entries: Promise<Entry[]>} | undefined;

	/** `onSpare` is told of each save that is found to be needed no more. */
	constructor(root: string, folder: SaveFolder, notify: Notify, onSpare: (spare: Spare) => void) {
		this.#folder = folder;
		this.#cache = new DigestCache(path.join(root, `index-${formatVersion}.${digestEdition}.gz`));
		this.#notify = notify;
		this.#onSpare = onSpare;
	}

	/** What the record holds of one game, from the saves that have its identity in their names. */
	withId(id: string): readonly Entry[] {
		const files = this.#folder.list();
		const copies = files.filter(({name}) => idIn(name) === id);
		return this.#reconciled(this.#savesIn(copies), files);
	}

	/** The matches on a shelf, the last played first. It reads little further than it is asked. */
	*newest(shelf: Shelf): Generator<Entry> {
		const files = this.#folder.list();
		const onShelf = files.filter(file => file.shelf === shelf);
		const given = new Set<string>();
		for (let count = 1; onShelf.length > 0; count *= 4) {
			const wanted = onShelf.slice(0, count);
			const isLast = count >= onShelf.length;
			// Only the matches since this time are sure of their places. A name with no time vouches for none.
			const since = isLast ? 0 : timeIn(wanted.at(-1)!.name) || Infinity;
			for (const entry of this.#reconciled(this.#withCopies(wanted, files), files)) {
				if (entry.file.shelf !== shelf || entry.order < since || given.has(entry.file.name)) continue;
				given.add(entry.file.name);
				yield entry;
			}

			if (isLast) return;
		}
	}

	/** Every saved match, the last played first. It is the same list for as long as the files are the same. */
	async all(): Promise<readonly Entry[]> {
		const files = this.#folder.list();
		if (!this.#last || !isUnchanged(this.#last.files, files))
			this.#last = {files, entries: this.#readAll(files)};
		return this.#last.entries;
	}

	/** A save as `convert` makes it, or undefined if it is gone or of no use. */
	read<Item>(save: SaveFile, convert: (data: unknown) => Item): Item | undefined {
		const file = this.#folder.pathOf(save);
		// Another copy of the program may have replaced the file since the listing.
		const item = readConverted(file, convert);
		if (!(item instanceof Refusal)) return item;
		if (this.#skipped.has(file)) return undefined;
		this.#skipped.add(file);
		if (this.#skipped.size <= mostReported) reportUnusable(file, item, this.#notify);
		else this.#notify(printable(`Skipped more files in ${path.dirname(file)}`));
		return undefined;
	}

	/** The saves in the first files of a shelf, and in any of the other files that may hold copies of them. */
	#withCopies(wanted: readonly SaveFile[], files: readonly SaveFile[]): Entry[] {
		const sure = new Set([...wanted, ...files.filter(({name}) => !isStamped(name))]);
		const saves = this.#savesIn([...sure]);
		const ids = new Set(saves.map(({id}) => id));
		const hasLooseId = saves.some(({looseId}) => looseId);
		const oldest = files.indexOf(wanted.at(-1)!);
		const mayHoldCopy = (file: SaveFile, index: number): boolean => {
			const id = idIn(file.name);
			if (id === undefined) return index <= oldest + olderNamesRead;
			return ids.has(id) || (hasLooseId && index <= oldest);
		};

		const others = files.filter((file, index) => !sure.has(file) && mayHoldCopy(file, index));
		return [...saves, ...this.#savesIn(others)];
	}

	#savesIn(files: readonly SaveFile[]): Entry[] {
		return files.flatMap(file => this.#saveIn(file) ?? []);
	}

	/** Lets the screen breathe while it reads. */
	async #readAll(files: readonly SaveFile[]): Promise<Entry[]> {
		const saves = [];
		let due = performance.now() + msBetweenBreaths;
		for (const file of files) {
			const save = this.#saveIn(file);
			if (save) saves.push(save);
			if (performance.now() < due) continue;
			await setImmediate();
			due = performance.now() + msBetweenBreaths;
		}

		return this.#reconciled(saves, files);
	}

	#reconciled(saves: readonly Entry[], files: readonly SaveFile[]): Entry[] {
		this.#cache.store(files.map(({name}) => name));
		const {entries, spares} = reconcile(saves);
		for (const spare of spares) this.#onSpare(spare);
		return entries;
	}

	#saveIn(file: SaveFile): Entry | undefined {
		const digest = this.#cache.get(file.name) ?? this.#digestOf(file);
		if (!digest) return undefined;
		const stamp = timeIn(file.name);
		const time = digest.time ?? stamp;
		return {...digest, game: gamesById.get(digest.game)!, time, order: stamp || time, file};
	}

	#digestOf(file: SaveFile): Digest | undefined {
		return this.read(file, data => {
			const digest = toDigest(data);
			if (shelfFor(digest) !== file.shelf) throw new Refusal('it is damaged');
			if (isStamped(file.name)) this.#cache.add(file.name, digest);
			return digest;
		});
	}
}

/** Whether two listings are sure to hold the same saves. A file that a person named may have been written over. */
function isUnchanged(before: readonly SaveFile[], now: readonly SaveFile[]): boolean {
	if (before.length !== now.length) return false;
	return now.every(({name}, index) => name === before[index]!.name && isStamped(name));
}
