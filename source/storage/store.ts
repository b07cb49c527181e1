import {rmSync} from 'node:fs';
import {open} from 'node:fs/promises';
import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {printable} from '../games/words.js';
import type {Match} from '../match/match.js';
import {resultOf, type Played} from '../match/stats.js';
import {codeOf, writeStored} from './files.js';
import {Preferences} from './preferences.js';
import {toMatch, toPlayed, toRecord} from './record.js';
import {Shelf} from './shelf.js';

/** A match, and the file that holds it while it is unfinished. */
export type Saved = {match: Match; file?: string};

/** Pushes a file to the disk in the background, so that a power cut finds it there. */
async function flush(file: string): Promise<void> {
	const handle = await open(file, 'r+');
	await handle.sync().finally(async () => handle.close());
}

/**
 * The player's data folder. No saved match is ever written over: each save is a new file, named by its time,
 * and only then is the file that it follows from removed. So two copies of the program can't lose each
 * other's moves, even in the same match.
 */
export class Store {
	readonly preferences: Preferences;
	readonly #unfinished: Shelf;
	readonly #finished: Shelf;
	readonly #notify: (notice: string) => void;
	#lastTime = 0;
	#last: 'unfinished' | 'finished' | 'failed' | undefined;
	/** Flushes wait their turn, so that a burst of saves does not use up the open files. */
	#flushed: Promise<void> = Promise.resolve();

	constructor(folder: string, notify: (notice: string) => void) {
		this.preferences = new Preferences(path.join(folder, 'preferences.json'), notify);
		this.#unfinished = new Shelf(path.join(folder, 'unfinished'), notify);
		this.#finished = new Shelf(path.join(folder, 'finished'), notify);
		this.#notify = notify;
	}

	/** Whether the last save failed. */
	get failing(): boolean {
		return this.#last === 'failed';
	}

	/** Whether the last save left a match to continue. */
	get resumable(): boolean {
		return this.#last === 'unfinished';
	}

	/** Saves the next state of a match and updates `saved`. If that fails the player is told, and play goes on. */
	save(saved: Saved, match: Match, view: unknown): void {
		const result = resultOf(match.game, view);
		const {folder} = result ? this.#finished : this.#unfinished;
		const file = path.join(folder, this.#nextName());
		const previous = saved.file;
		saved.match = match;
		try {
			writeStored(file, toRecord(match, result));
			// A finished match stays on record, whatever is undone afterwards.
			saved.file = result ? undefined : file;
			// The next move may remove the file first, and then there is nothing to flush.
			this.#flushed = this.#flushed.then(async () => flush(file)).catch(() => undefined);
			if (previous !== undefined) rmSync(previous, {force: true});
			this.#last = result ? 'finished' : 'unfinished';
		} catch (error) {
			if (!this.failing)
				this.#notify(printable(`This game is not being saved (${codeOf(error)}): ${folder}`));
			this.#last = 'failed';
		}
	}

	/** Whether there may be a match to continue. */
	hasUnfinished(): boolean {
		return this.#unfinished.occupied();
	}

	/** Up to `count` unfinished matches, the last played first. */
	unfinished(count: number): Saved[] {
		const found: Saved[] = [];
		for (const saved of this.#unfinished.read((data, file) => ({match: toMatch(data), file}))) {
			if (found.push(saved) === count) break;
		}

		return found;
	}

	/** The match that was finished last. */
	lastFinished(): Match | undefined {
		const [match] = this.#finished.read(toMatch);
		return match;
	}

	/** Every finished match, oldest first. Lets the screen breathe while it reads. */
	async played(): Promise<Played[]> {
		const all: Played[] = [];
		for (const played of this.#finished.read(toPlayed)) {
			if (all.push(played) % 100 === 0) await setImmediate();
		}

		return all.reverse();
	}

	#nextName(): string {
		this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
		const time = new Date(this.#lastTime).toISOString().replaceAll(/[-:.]/g, '');
		return `${time}-${Math.random().toString(36).slice(2, 10)}.json`;
	}
}
