import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {attempt, Refusal} from '../common/refusal.js';
import {games} from '../games/registry.js';
import {printable} from '../common/words.js';
import type {Summary} from '../records/summary.js';
import {DigestCache} from './digest-cache.js';
import {formatVersion, readStored, reportUnusable, type Notify} from './files.js';
import {toDigest, type Digest} from './record.js';
import {timeIn, type SaveFile, type SaveFolder, type Shelf} from './save-folder.js';

/** A saved match, and where it is. */
export type Entry = Summary & {readonly file: SaveFile};

const mostReported = 3;
const msBetweenBreaths = 8;
const gamesById = new Map(games.map(game => [game.id, game]));

/** Lists the saved matches. Files of no use are reported and passed over. */
export class Catalogue {
	readonly #folder: SaveFolder;
	readonly #cache: DigestCache;
	readonly #notify: Notify;
	readonly #onSpare: (spare: SaveFile, successor: SaveFile) => void;
	readonly #skipped = new Set<string>();
	#last: {files: readonly SaveFile[]; entries: Promise<Entry[]>} | undefined;

	/** `onSpare` is told of each save that a later one replaced, and that is not listed for that reason. */
	constructor(
		root: string,
		folder: SaveFolder,
		notify: Notify,
		onSpare: (spare: SaveFile, successor: SaveFile) => void,
	) {
		this.#folder = folder;
		this.#cache = new DigestCache(path.join(root, `index-${formatVersion}.gz`));
		this.#notify = notify;
		this.#onSpare = onSpare;
	}

	/** The saved matches on one shelf or both, the last played first. It reads no further than it is asked. */
	*entries(shelf?: Shelf, files = this.#folder.list()): Generator<Entry> {
		const last = shelf ? files.findLastIndex(file => file.shelf === shelf) : files.length - 1;
		const successors = new Map<string, SaveFile>();
		for (const file of files.slice(0, last + 1)) {
			const digest = this.#cache.get(file.name) ?? this.#digestOf(file);
			if (!digest) continue;
			for (const name of digest.replaces) successors.set(name, file);
			const successor = successors.get(file.name);
			if (successor && successor !== file) this.#onSpare(file, successor);
			else if ((shelf ?? file.shelf) === file.shelf)
				yield {...digest, game: gamesById.get(digest.game)!, time: digest.time ?? timeIn(file.name), file};
		}

		this.#cache.store(files.map(({name}) => name));
	}

	/** Every saved match, the last played first. It is the same list for as long as the files are the same. */
	async all(): Promise<readonly Entry[]> {
		const files = this.#folder.list();
		// A file that a person named may be written over, and those come last.
		const isFixed = timeIn(files.at(-1)?.name ?? '') > 0;
		const known = this.#last?.files;
		const isSame = known?.length === files.length && files.every(({name}, at) => name === known[at]!.name);
		if (!isFixed || !isSame) this.#last = {files, entries: this.#readAll(files)};
		return this.#last!.entries;
	}

	/** A save as `convert` makes it, or undefined if it is gone or of no use. */
	read<Item>(save: SaveFile, convert: (data: unknown) => Item): Item | undefined {
		const file = this.#folder.pathOf(save);
		const item = attempt(() => {
			const data = readStored(file);
			// Another copy of the program may have replaced the file since the listing.
			return data === undefined ? undefined : convert(data);
		});
		if (!(item instanceof Refusal)) return item;
		if (this.#skipped.add(file).size <= mostReported) reportUnusable(file, item, this.#notify);
		else this.#notify(printable(`Skipped more files in ${path.dirname(file)}`));
		return undefined;
	}

	/** Lets the screen breathe while it reads. */
	async #readAll(files: SaveFile[]): Promise<Entry[]> {
		const entries = [];
		let due = performance.now() + msBetweenBreaths;
		for (const entry of this.entries(undefined, files)) {
			entries.push(entry);
			if (performance.now() < due) continue;
			await setImmediate();
			due = performance.now() + msBetweenBreaths;
		}

		return entries;
	}

	#digestOf(file: SaveFile): Digest | undefined {
		return this.read(file, data => {
			const digest = toDigest(data);
			if ((digest.result === undefined) !== (file.shelf === 'unfinished')) throw new Refusal('it is damaged');
			// A file that a person named may be written over.
			if (timeIn(file.name) > 0) this.#cache.add(file.name, digest);
			return digest;
		});
	}
}
