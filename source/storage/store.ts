import {existsSync, rmSync} from 'node:fs';
import {devNull} from 'node:os';
import path from 'node:path';
import type {Game} from '../games/game.js';
import {printable} from '../games/words.js';
import type {Match} from '../match/match.js';
import type {Result} from '../match/result.js';
import {Catalogue, type Entry} from './catalogue.js';
import {codeOf, storedText, writeWhole, type Notify} from './files.js';
import {flushFile, flushFolders, FlushQueue, type DiskWork} from './flush-queue.js';
import {Preferences} from './preferences.js';
import {toMatch, toRecord} from './record.js';
import {SaveFolder, type SaveFile, type Shelf} from './save-folder.js';

/**
 * The player's data folder. No saved match is ever written over: each save is a new file, and those that it replaces
 * are removed only once it is on the disk. So neither a power cut nor a second copy of the program can lose a game.
 */
export class Store {
	readonly preferences: Preferences;
	readonly #root: string | undefined;
	readonly #folder: SaveFolder;
	readonly #catalogue: Catalogue;
	readonly #queue = new FlushQueue();
	readonly #notify: Notify;
	/** By match id: its latest save, and then those that this replaces. */
	readonly #files = new Map<number, readonly SaveFile[]>();
	readonly #unflushedFolders = new Set<string>();
	#last: Shelf | 'failed' | undefined;

	/** Without a folder, nothing is found and every save fails. */
	constructor(root: string | undefined, notify: Notify) {
		const place = root ?? devNull;
		this.#root = root;
		this.#notify = notify;
		this.#folder = new SaveFolder(place);
		this.#catalogue = new Catalogue(place, this.#folder, notify, (spare, successor) =>
			this.#queue.add(this.#retire([successor, spare])),
		);
		this.preferences = new Preferences(path.join(place, 'preferences.json'), this.#queue, notify, error =>
			this.#report('Your choices are', error),
		);
	}

	/** Whether the last save failed. */
	get failing(): boolean {
		return this.#last === 'failed';
	}

	/** Whether the last save left a match to continue. */
	get resumable(): boolean {
		return this.#last === 'unfinished';
	}

	/** Whether a match has been saved. */
	holds({id}: Match): boolean {
		return this.#files.has(id);
	}

	/** Saves the next state of a match. If that fails the player is told, and play goes on. */
	save(match: Match, result: Result | undefined): void {
		const earlier = (this.#files.get(match.id) ?? []).filter(file => existsSync(this.#folder.pathOf(file)));
		const file: SaveFile = {shelf: result ? 'finished' : 'unfinished', name: this.#folder.nextName()};
		const record = toRecord(match, result, {time: Date.now(), replaces: earlier.map(({name}) => name)});
		try {
			for (const folder of writeWhole(this.#folder.pathOf(file), storedText(record)))
				this.#unflushedFolders.add(folder);
		} catch (error) {
			return this.#fail(error);
		}

		this.#last = file.shelf;
		this.#files.set(match.id, [file, ...earlier]);
		this.#queue.add(this.#retireIfLatest(match.id, file));
	}

	/** Waits until all that was saved is on the disk. */
	flush(): void {
		this.#queue.finish();
	}

	/** Whether there may be a match to continue. */
	hasUnfinished(): boolean {
		return this.#folder.occupied('unfinished');
	}

	/** Up to `count` of the matches on a shelf, the last played first. */
	latest(shelf: Shelf, count: number): Match[] {
		const found: Match[] = [];
		for (const entry of this.#catalogue.entries(shelf)) {
			const match = this.open(entry);
			if (match && found.push(match) === count) break;
		}

		return found;
	}

	/** Every saved match, the last played first. */
	async entries(): Promise<Entry[]> {
		return this.#catalogue.all();
	}

	/** Whether a deal from this seed has been played. */
	async hasSeen(game: Game, seed: string): Promise<boolean> {
		return (await this.entries()).some(entry => entry.game === game && entry.seed === seed);
	}

	/** An entry's match, whose next save will replace it; or undefined, with a notice, if it is of no use. */
	open({file}: Entry): Match | undefined {
		const match = this.#catalogue.read(file, toMatch);
		if (!match) return undefined;
		const [id, files] = [...this.#files].find(([, [latest]]) => latest!.name === file.name) ?? [
			match.id,
			[file],
		];
		this.#files.set(id, files);
		return {...match, id};
	}

	*#retireIfLatest(id: number, file: SaveFile): DiskWork {
		// In a burst of moves only the last needs flushing, since it replaces all the others.
		const files = this.#files.get(id)!;
		if (files[0] === file) yield* this.#retire(files);
	}

	/** Flushes a save, and then removes those that it replaces. */
	*#retire([latest, ...replaced]: readonly SaveFile[]): DiskWork {
		const file = this.#folder.pathOf(latest!);
		try {
			const folders = [...this.#unflushedFolders.add(path.dirname(file))];
			yield* flushFile(file);
			yield* flushFolders(folders);
			for (const folder of folders) this.#unflushedFolders.delete(folder);
			for (const old of replaced) rmSync(this.#folder.pathOf(old), {force: true});
		} catch (error) {
			// A save that is gone has been replaced in its turn.
			if (codeOf(error) !== 'ENOENT') this.#fail(error);
		}
	}

	#fail(error: unknown): void {
		if (!this.failing) this.#report('This game is', error);
		this.#last = 'failed';
	}

	#report(what: string, error: unknown): void {
		const why =
			this.#root === undefined ? ': there is no home folder.' : ` (${codeOf(error)}): ${this.#root}`;
		this.#notify(printable(`${what} not being saved${why}`));
	}
}
