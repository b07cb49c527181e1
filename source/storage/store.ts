import {existsSync, rmSync} from 'node:fs';
import {devNull} from 'node:os';
import path from 'node:path';
import {other} from '../games/seats.js';
import {printable} from '../common/words.js';
import type {ProgressFile} from '../training/courses.js';
import {replay, type DealtMatch} from '../match/match.js';
import {countsAsRated} from '../records/rating.js';
import {resultOf, type Result} from '../match/result.js';
import {Catalogue, type Entry} from './catalogue.js';
import {codeOf, storedText, writeWhole, type Notify} from './files.js';
import {flushFile, flushFolders, FlushQueue, type DiskWork} from './flush-queue.js';
import type {Keeping} from './json-file.js';
import {Preferences} from './preferences.js';
import {progressFile} from './progress.js';
import {toMatch, toRecord} from './record.js';
import {SaveFolder, timeIn, type SaveFile, type Shelf} from './save-folder.js';

type Stamp = Pick<Entry, 'time' | 'deleted'>;

/** A match's latest save and then those that it replaces, its `notesOf`, and how it was filed. */
type Held = Stamp & {readonly files: readonly SaveFile[]; readonly notes: string};

const notesOf = ({par, accuracy, mistakes}: DealtMatch): string => JSON.stringify([par, accuracy, mistakes]);

/**
 * The player's data folder. No saved match is ever written over: each save is a new file, and those that it replaces
 * are removed only once it is on the disk. So neither a power cut nor a second copy of the program can lose a game.
 */
export class Store {
	readonly preferences: Preferences;
	readonly progress: ProgressFile;
	readonly #root: string | undefined;
	readonly #folder: SaveFolder;
	readonly #catalogue: Catalogue;
	readonly #queue = new FlushQueue();
	readonly #notify: Notify;
	readonly #held = new Map<string, Held>();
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
		const keeping = (what: string): Keeping => ({
			queue: this.#queue,
			notify,
			onFailure: error => this.#report(what, error),
		});
		this.preferences = new Preferences(path.join(place, 'preferences.json'), keeping('Your choices are'));
		this.progress = progressFile(path.join(place, 'progress.json'), keeping('Your progress is'));
	}

	/** Whether the last save failed. */
	get failing(): boolean {
		return this.#last === 'failed';
	}

	/** Whether the last save left a match to continue. */
	get resumable(): boolean {
		return this.#last === 'unfinished';
	}

	/** Saves the next state of a match. If that fails the player is told, and play goes on. */
	save(match: DealtMatch, result: Result | undefined): void {
		const file: SaveFile = {shelf: result ? 'finished' : 'unfinished', name: this.#folder.nextName()};
		if (this.#write(match, result, file, {time: Date.now()})) this.#last = file.shelf;
	}

	/** Saves more about a finished match that is here already. It keeps its place in the order of play. */
	amend(match: DealtMatch, deleted?: boolean): void {
		const held = this.#held.get(match.id);
		const [file] = held && (deleted ?? held.notes !== notesOf(match)) ? held.files : [];
		// A file that a person named is theirs, and one that is gone has been deleted.
		if (file?.shelf !== 'finished' || timeIn(file.name) === 0 || !existsSync(this.#folder.pathOf(file)))
			return;
		const result = resultOf(match, replay(match).view);
		this.#write(
			match,
			result,
			{...file, name: `${file.name}a`},
			{time: held!.time, deleted: deleted ?? held!.deleted},
		);
	}

	/** Takes a match out of the history. What it did to the rating or the daily stays, and giving it up is a loss. */
	delete(entry: Entry): void {
		const match = countsAsRated(entry) || (entry.daily && !entry.practice) ? this.open(entry) : undefined;
		if (match && !entry.result) this.save({...match, resigned: entry.seat}, {winner: other(entry.seat)});
		if (match) this.amend(entry.result ? match : {...match, resigned: entry.seat}, true);
		// What it replaces must go first, or that would come back in its place.
		this.flush();
		try {
			if (!match || timeIn(entry.file.name) === 0) rmSync(this.#folder.pathOf(entry.file), {force: true});
		} catch (error) {
			this.#notify(`That game can't be deleted (${codeOf(error)}).`);
		}

		if (this.resumable && !this.hasUnfinished()) this.#last = undefined;
	}

	/** Waits until all that was saved is on the disk. */
	flush(): void {
		this.#queue.finish();
	}

	/** Whether there may be a match to continue. */
	hasUnfinished(): boolean {
		return this.#folder.occupied('unfinished');
	}

	/** Whether no game has been saved yet. */
	isEmpty(): boolean {
		return !this.hasUnfinished() && !this.#folder.occupied('finished');
	}

	/** Up to `count` of the matches on a shelf, the last played first, after skipping some. */
	latest(shelf: Shelf, count: number, skip = 0): DealtMatch[] {
		const found: DealtMatch[] = [];
		for (const entry of this.#catalogue.entries(shelf)) {
			const match = entry.deleted || skip-- > 0 ? undefined : this.open(entry);
			if (match && found.push(match) === count) break;
		}

		return found;
	}

	/** Every saved match, the last played first. */
	async entries(): Promise<readonly Entry[]> {
		return this.#catalogue.all();
	}

	/** An entry's match, whose next save will replace it; or undefined, with a notice, if it is of no use. */
	open({file, time, deleted}: Entry): DealtMatch | undefined {
		const match = this.#catalogue.read(file, toMatch);
		if (!match) return undefined;
		const [id] = [...this.#held].find(([, {files}]) => files[0]!.name === file.name) ?? [];
		if (id === undefined) this.#held.set(match.id, {files: [file], time, deleted, notes: notesOf(match)});
		return {...match, id: id ?? match.id};
	}

	#write(match: DealtMatch, result: Result | undefined, file: SaveFile, stamp: Stamp): boolean {
		const earlier = this.#held.get(match.id)?.files.filter(old => existsSync(this.#folder.pathOf(old))) ?? [];
		const record = toRecord(match, result, {...stamp, replaces: earlier.map(({name}) => name)});
		try {
			for (const folder of writeWhole(this.#folder.pathOf(file), storedText(record)))
				this.#unflushedFolders.add(folder);
		} catch (error) {
			this.#fail(error);
			return false;
		}

		this.#held.set(match.id, {...stamp, files: [file, ...earlier], notes: notesOf(match)});
		this.#queue.add(this.#retireIfLatest(match.id, file));
		return true;
	}

	*#retireIfLatest(id: string, file: SaveFile): DiskWork {
		// In a burst of moves only the last needs flushing, since it replaces all the others.
		const {files} = this.#held.get(id)!;
		if (files[0] === file) yield* this.#retire(files);
	}

	/** Flushes a save, and then removes those that it replaces. */
	*#retire([latest, ...replaced]: readonly SaveFile[]): DiskWork {
		const file = this.#folder.pathOf(latest!);
		// They are taken now, since a folder that changes while it is being flushed has to be flushed again.
		const folders = [...this.#unflushedFolders.add(path.dirname(file))];
		this.#unflushedFolders.clear();
		try {
			yield* flushFile(file);
			yield* flushFolders(folders);
			for (const old of replaced) rmSync(this.#folder.pathOf(old), {force: true});
		} catch (error) {
			for (const folder of folders) this.#unflushedFolders.add(folder);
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
