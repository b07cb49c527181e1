import {renameSync} from 'node:fs';
import * as v from 'valibot';
import type {Choices} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {checked, draftOf, readStored, reportUnusable, storedText, writeDraft, type Notify} from './files.js';
import {flushFile, flushFolders, type DiskWork, type FlushQueue} from './flush-queue.js';

const schema = v.optional(v.object({choices: v.record(v.string(), v.record(v.string(), v.string()))}));

/** The last set-up choices for each game. They last for this run even where the file is of no use. */
export class Preferences {
	readonly #file: string;
	readonly #queue: FlushQueue;
	readonly #notify: Notify;
	readonly #onFailure: (error: unknown) => void;
	readonly #thisRun = new Map<string, Choices>();

	constructor(file: string, queue: FlushQueue, notify: Notify, onFailure: (error: unknown) => void) {
		this.#file = file;
		this.#queue = queue;
		this.#notify = notify;
		this.#onFailure = onFailure;
	}

	/** The choices last made for a game. They are not checked against its options. */
	recall(game: string): Choices {
		return this.#thisRun.get(game) ?? this.#read()?.[game] ?? {};
	}

	/** Keeps a game's choices for next time. */
	remember(game: string, choices: Choices): void {
		this.#thisRun.set(game, choices);
		this.#queue.add(this.#write(game, choices));
	}

	*#write(game: string, choices: Choices): DiskWork {
		const stored = this.#read();
		if (!stored) return;
		try {
			const folders = writeDraft(this.#file, storedText({choices: {...stored, [game]: choices}}));
			yield* flushFile(draftOf(this.#file));
			renameSync(draftOf(this.#file), this.#file);
			yield* flushFolders(folders);
		} catch (error) {
			this.#onFailure(error);
		}
	}

	/** Every game's stored choices, or undefined if the file must be left alone. */
	#read(): Record<string, Choices> | undefined {
		const data = attempt(() => checked(schema, readStored(this.#file)));
		if (!(data instanceof Refusal)) return data?.choices ?? {};
		reportUnusable(this.#file, data, this.#notify);
		return undefined;
	}
}
