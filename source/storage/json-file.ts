import {renameSync} from 'node:fs';
import type * as v from 'valibot';
import {attempt, Refusal} from '../common/refusal.js';
import {
	checked,
	draftOf,
	readStored,
	removeFile,
	reportUnusable,
	storedText,
	writeDraft,
	type Notify,
} from './files.js';
import {flushFile, flushFolders, type DiskWork, type FlushQueue} from './flush-queue.js';

/** How a small file is flushed, and who is told of trouble. */
export type FileOptions = {
	readonly queue: FlushQueue;
	readonly notify: Notify;
	/** Called when a write fails. */
	readonly onFailure: (error: unknown) => void;
};

/** A small file that is replaced whole, once the new one is on the disk. Changes last for this run even where it is of no use. */
export class JsonFile<Data extends object> {
	readonly #file: string;
	readonly #schema: v.GenericSchema<unknown, Data>;
	readonly #options: FileOptions;
	/** The changes that the file does not have yet. */
	readonly #unwritten: Array<(old: Data) => Data> = [];

	/** The schema must fill in an empty object. */
	constructor(file: string, schema: v.GenericSchema<unknown, Data>, options: FileOptions) {
		this.#file = file;
		this.#schema = schema;
		this.#options = options;
	}

	read(): Data {
		return this.#changed(this.#stored() ?? checked(this.#schema, {}));
	}

	/** Makes a change to whatever the file holds by then, so that another copy of the program keeps its own. */
	update(change: (old: Data) => Data): void {
		this.#unwritten.push(change);
		this.#options.queue.add(this.#write());
	}

	#changed(data: Data): Data {
		return this.#unwritten.reduce((old, change) => change(old), data);
	}

	*#write(): DiskWork {
		const {length} = this.#unwritten;
		// An earlier write of the same burst has taken this change along.
		if (length === 0) return;
		const stored = this.#stored();
		if (!stored) return;
		try {
			const folders = writeDraft(this.#file, storedText(this.#changed(stored)));
			yield* this.#replace();
			this.#unwritten.splice(0, length);
			yield* flushFolders(folders);
		} catch (error) {
			this.#options.onFailure(error);
		}
	}

	*#replace(): DiskWork {
		const draft = draftOf(this.#file);
		try {
			yield* flushFile(draft);
			renameSync(draft, this.#file);
		} catch (error) {
			removeFile(draft);
			throw error;
		}
	}

	/** The file's data, or undefined if it must be left alone. */
	#stored(): Data | undefined {
		const data = attempt(() => checked(this.#schema, readStored(this.#file) ?? {}));
		if (!(data instanceof Refusal)) return data;
		reportUnusable(this.#file, data, this.#options.notify);
		return undefined;
	}
}
