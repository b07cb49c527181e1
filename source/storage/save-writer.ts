import {existsSync} from 'node:fs';
import path from 'node:path';
import {errorCode, removeFile, storedText, writeWhole} from './files.js';
import {flushFile, flushFolders, type DiskWork, type FlushQueue} from './flush-queue.js';
import type {SaveRecord} from './record.js';
import type {SaveFile, SaveFolder} from './save-folder.js';

/**
 * Writes saves. None is ever written over: each is a new file, and those that it replaces are removed only once it is on
 * the disk. So neither a power cut nor a second copy of the program can lose a game.
 */
export class SaveWriter {
	readonly #folder: SaveFolder;
	readonly #queue: FlushQueue;
	readonly #onFailure: (error: unknown) => void;
	/** The saves that wait to be flushed, by name, with those that each replaces. */
	readonly #waiting = new Map<string, readonly SaveFile[]>();
	readonly #unflushedFolders = new Set<string>();

	constructor(folder: SaveFolder, queue: FlushQueue, onFailure: (error: unknown) => void) {
		this.#folder = folder;
		this.#queue = queue;
		this.#onFailure = onFailure;
	}

	/** Writes a save in place of some others, and returns those of them that are still there. Throws if it can't. */
	write(file: SaveFile, record: SaveRecord, earlier: readonly SaveFile[]): SaveFile[] {
		const replaced = earlier.filter(old => existsSync(this.#folder.pathOf(old)));
		const text = storedText({...record, replaces: replaced.map(({name}) => name)});
		for (const folder of writeWhole(this.#folder.pathOf(file), text)) this.#unflushedFolders.add(folder);
		// In a burst of moves only the last needs flushing, since it replaces all the others.
		for (const {name} of replaced) this.#waiting.delete(name);
		this.#waiting.set(file.name, replaced);
		this.#queue.add(this.#settleIfWaiting(file));
		return replaced;
	}

	/** Removes a save, once the one that stands for it is on the disk. */
	retire(spare: SaveFile, successor: SaveFile): void {
		this.#queue.add(this.#settle(successor, [spare]));
	}

	*#settleIfWaiting(file: SaveFile): DiskWork {
		const replaced = this.#waiting.get(file.name);
		this.#waiting.delete(file.name);
		if (replaced) yield* this.#settle(file, replaced);
	}

	/** Flushes a save, and then removes those that it replaces. */
	*#settle(save: SaveFile, replaced: readonly SaveFile[]): DiskWork {
		const file = this.#folder.pathOf(save);
		// They are taken now, since a folder that changes while it is being flushed has to be flushed again.
		const folders = new Set([...this.#unflushedFolders, path.dirname(file)]);
		this.#unflushedFolders.clear();
		try {
			yield* flushFile(file);
			yield* flushFolders(folders);
			for (const old of replaced) removeFile(this.#folder.pathOf(old));
		} catch (error) {
			for (const folder of folders) this.#unflushedFolders.add(folder);
			// A save that is gone has been replaced in its turn.
			if (errorCode(error) !== 'ENOENT') this.#onFailure(error);
		}
	}
}
