import {closeSync, fsync, fsyncSync, openSync} from 'node:fs';
import {errorCode} from './files.js';

/** Work on files. It yields a file descriptor to go on only once that is on the disk. */
export type DiskWork = Generator<number, void>;

/** What Windows and some file systems say when asked to flush a folder. They have no need of it. */
const unsupported = ['EISDIR', 'EPERM', 'EINVAL'];

/** Puts a file's content on the disk. */
export function* flushFile(file: string, flags = 'r+'): DiskWork {
	const descriptor = openSync(file, flags);
	try {
		yield descriptor;
	} finally {
		closeSync(descriptor);
	}
}

/** Puts the names in some folders on the disk. */
export function* flushFolders(folders: Iterable<string>): DiskWork {
	for (const folder of folders) {
		try {
			yield* flushFile(folder, 'r');
		} catch (error) {
			if (!unsupported.includes(errorCode(error)!)) throw error;
		}
	}
}

/** Does disk work in order: in the background, where the player does not feel it, or at once when the program ends. */
export class FlushQueue {
	readonly #queue: DiskWork[] = [];
	#waiting: {descriptor: number} | undefined;

	/** Adds work, which must deal with its own errors. */
	add(work: DiskWork): void {
		const wasIdle = this.#queue.length === 0;
		this.#queue.push(work);
		if (wasIdle) this.#runInBackground(null);
	}

	/** Does all the work before it returns. */
	finish(): void {
		while (this.#waiting) {
			let failure = null;
			try {
				fsyncSync(this.#waiting.descriptor);
			} catch (error) {
				failure = error as Error;
			}

			this.#advance(failure);
		}
	}

	/** Runs the work up to its next flush. */
	#advance(failure: Error | null): void {
		const [work] = this.#queue;
		this.#waiting = undefined;
		if (!work) return;
		const step = failure ? work.throw(failure) : work.next();
		if (step.done) {
			this.#queue.shift();
			this.#advance(null);
		} else {
			this.#waiting = {descriptor: step.value};
		}
	}

	#runInBackground(failure: Error | null): void {
		this.#advance(failure);
		const waiting = this.#waiting;
		if (!waiting) return;
		fsync(waiting.descriptor, error => {
			// By now, `finish` may have taken the work over.
			if (this.#waiting === waiting) this.#runInBackground(error);
		});
	}
}
