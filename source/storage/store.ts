import {existsSync} from 'node:fs';
import {devNull} from 'node:os';
import path from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {printable} from '../common/words.js';
import {other} from '../games/seats.js';
import {awaitsCode, gradingMethod, type DealtMatch} from '../match/match.js';
import type {Result} from '../match/result.js';
import {countsAsRated} from '../records/rating.js';
import {today} from '../training/daily.js';
import {Catalogue, type Entry} from './catalogue.js';
import {errorCode, removeFile, type Notify} from './files.js';
import {FlushQueue} from './flush-queue.js';
import type {FileOptions} from './json-file.js';
import {Links} from './links.js';
import {OpenSaves, type OpenSave} from './open-saves.js';
import {Preferences} from './preferences.js';
import {ProgressFolder} from './progress.js';
import {findingsIn, movesText, toMatch, toRecord, upgraded, type SaveRecord} from './record.js';
import {isStamped, SaveFolder, saveName, type SaveFile, type Shelf} from './save-folder.js';
import {SaveWriter} from './save-writer.js';

/** The files that a save's next record makes needless. One that a person named stays until the game is deleted. */
function filesOf({file, replaced}: OpenSave, next: SaveRecord): readonly SaveFile[] {
	const isDeletion = next.deleted === true || next.discarded === true;
	return isStamped(file.name) || isDeletion ? [file, ...replaced] : replaced;
}

/** Whether the rating or the daily waits for an unfinished match's result, so that deleting it gives it up. */
function awaitsResult(entry: Entry): boolean {
	return countsAsRated(entry) || (entry.daily !== undefined && !entry.practice);
}

/** The player's data folder. */
export class Store {
	/** Without one, nothing is found and every save fails. */
	readonly folder: string | undefined;
	readonly preferences: Preferences;
	readonly progress: ProgressFolder;
	readonly links: Links;
	readonly #saves: SaveFolder;
	readonly #catalogue: Catalogue;
	readonly #writer: SaveWriter;
	readonly #queue = new FlushQueue();
	readonly #notify: Notify;
	readonly #open = new OpenSaves();
	/** The match that was saved last, if it is unfinished. */
	#lastSaved: DealtMatch | undefined;
	#failing = false;

	constructor(folder: string | undefined, notify: Notify) {
		const root = folder ?? devNull;
		this.folder = folder;
		this.#notify = notify;
		this.#saves = new SaveFolder(root);
		this.#writer = new SaveWriter(this.#saves, this.#queue, error => this.#fail(error));
		this.#catalogue = new Catalogue(root, this.#saves, notify, ({spare, successor}) =>
			this.#writer.retire(spare, successor),
		);
		const optionsFor = (subject: string): FileOptions => ({
			queue: this.#queue,
			notify,
			onFailure: error => this.#report(subject, error),
		});
		this.preferences = new Preferences(path.join(root, 'preferences.json'), optionsFor('Your choices are'));
		this.links = new Links(path.join(root, 'links.json'), optionsFor('The invitation is'));
		this.progress = new ProgressFolder(root, optionsFor('Your progress is'));
	}

	/** Whether the last save failed. */
	get failing(): boolean {
		return this.#failing;
	}

	/** Whether the last save left a match to continue, which has not been deleted or finished elsewhere since. */
	get resumable(): boolean {
		if (this.#failing || !this.#lastSaved || awaitsCode(this.#lastSaved)) return false;
		for (const {id} of this.#catalogue.newest('unfinished')) if (id === this.#lastSaved.id) return true;
		return false;
	}

	/** Saves the next state of a match. If that fails the player is told, and play goes on. */
	save(match: DealtMatch, result: Result | undefined): void {
		try {
			this.#writeState(match, result);
			this.#lastSaved = result ? undefined : match;
			this.#failing = false;
		} catch (error) {
			this.#fail(error);
		}
	}

	/** Keeps the findings of a finished match that was saved or opened here. It keeps its place in the order of play. */
	amend(match: DealtMatch): void {
		const open = this.#open.holding(match);
		if (open?.file.shelf !== 'finished') return;
		const saved = findingsIn(open.record.findings);
		// A later release knows better.
		if ((saved.method ?? 1) > gradingMethod) return;
		const findings = {...(open.record.findings as object), ...findingsIn(match)};
		const isNews = JSON.stringify(findingsIn(findings)) !== JSON.stringify(saved);
		if (!isNews || !existsSync(this.#saves.pathOf(open.file))) return;
		try {
			this.#writeRevision(open, {findings});
		} catch (error) {
			this.#fail(error);
		}
	}

	/** Takes a match out of the history. A last save says so, which keeps its old files from bringing it back. */
	delete(entry: Entry): void {
		try {
			this.#writeDeletion(entry);
		} catch (error) {
			this.#notify(`That game can't be deleted (${errorCode(error)}).`);
		}

		this.flush();
	}

	/** Waits until all that was saved is on the disk. */
	flush(): void {
		this.#queue.finish();
	}

	/** Whether there may be a match to continue. */
	hasUnfinished(): boolean {
		return this.#saves.occupied('unfinished');
	}

	/** Whether no game has been saved yet. */
	isEmpty(): boolean {
		return !this.hasUnfinished() && !this.#saves.occupied('finished');
	}

	/** Up to `count` of the matches on a shelf, the last played first, after skipping some. */
	latest(shelf: Shelf, count: number, skip = 0): DealtMatch[] {
		const found: DealtMatch[] = [];
		let listed = 0;
		for (const entry of this.#catalogue.newest(shelf)) {
			if (entry.deleted) continue;
			listed++;
			if (listed <= skip) continue;
			const match = this.open(entry);
			if (match) found.push(match);
			if (found.length === count) break;
		}

		return found;
	}

	/** The match with an identity, unless it has been deleted. It reads only that match's saves. */
	find(id: string): DealtMatch | undefined {
		const entry = this.#catalogue.withId(id).find(({deleted, practice}) => !deleted && !practice);
		return entry && this.open(entry);
	}

	/** Every saved match, the last played first. */
	async entries(): Promise<readonly Entry[]> {
		// A long record takes a while to read, so the screen that asks for it is drawn first.
		await setImmediate();
		return this.#catalogue.all();
	}

	/** An entry's match, whose next save will replace it; or undefined, with a notice, if it is of no use. */
	open(entry: Entry): DealtMatch | undefined {
		const read = this.#catalogue.read(entry.file, data => ({match: toMatch(data), record: upgraded(data)}));
		if (!read) return undefined;
		const {match, record} = read;
		const {id, file, order, time, resigned, helpedAt, undoneAt, revision, assisted, practice} = entry;
		const line = movesText(match.moves);
		// Version 1 had the time only in the name.
		const save = {id, file, order, line, resigned, helpedAt, undoneAt, revision, record: {...record, time}};
		const known = this.#open.holding(match);
		const replaced = known?.file.name === file.name ? known.replaced : [];
		this.#open.add({...save, replaced});
		// The entry knows what the match's other copies have done.
		return {...match, assisted, practice};
	}

	#writeDeletion(entry: Entry): void {
		const match = this.open(entry);
		if (!match) {
			// A save whose moves break the rules is listed, but no other can be made from it.
			removeFile(this.#saves.pathOf(entry.file));
		} else if (entry.result) {
			this.#writeRevision(this.#open.holding(match)!, {deleted: true});
		} else if (entry.forked) {
			this.#writeRevision(this.#open.holding(match)!, {discarded: true});
		} else if (awaitsResult(entry)) {
			this.#writeState({...match, resigned: entry.seat}, {winner: other(entry.seat)}, {deleted: true});
		} else {
			this.#writeState(match, undefined, {deleted: true});
		}
	}

	/** Writes a match as it stands now, at the end of the order of play. */
	#writeState(match: DealtMatch, result: Result | undefined, {deleted}: {deleted?: true} = {}): void {
		const {id, resigned} = match;
		const previous = this.#open.before(match);
		const order = this.#saves.nextTime();
		const line = movesText(match.moves);
		const isUndo = previous !== undefined && !line.startsWith(previous.line);
		const undoneAt = isUndo ? order : previous?.undoneAt;
		const helpedAt = match.assisted ? (previous?.helpedAt ?? order) : undefined;
		const finishedOn = result && match.daily ? today() : undefined;
		const record = {
			...previous?.record,
			...toRecord(match, result),
			time: Date.now(),
			finishedOn,
			helpedAt,
			undoneAt,
			deleted,
		};
		const shelf = result || deleted ? 'finished' : 'unfinished';
		const file: SaveFile = {shelf, name: saveName(order, id)};
		const replaced = this.#writer.write(file, record, previous ? filesOf(previous, record) : []);
		this.#open.add({id, file, order, line, resigned, helpedAt, undoneAt, record, replaced}, previous);
	}

	/** Writes an open save again with some fields changed, in the same place in the order of play. */
	#writeRevision(open: OpenSave, change: SaveRecord): void {
		const revision = (open.revision ?? 0) + 1;
		const record = {...open.record, ...change, revision};
		const file: SaveFile = {shelf: 'finished', name: saveName(open.order, open.id)};
		const replaced = this.#writer.write(file, record, filesOf(open, record));
		this.#open.add({...open, file, revision, record, replaced});
	}

	#fail(error: unknown): void {
		if (!this.#failing) this.#report('This game is', error);
		this.#failing = true;
	}

	#report(subject: string, error: unknown): void {
		const why =
			this.folder === undefined ? ': there is no home folder.' : ` (${errorCode(error)}): ${this.folder}`;
		this.#notify(printable(`${subject} not being saved${why}`));
	}
}

/** A match as a list of the record has it. It may count for less than it seems to, because of what another copy did. */
export function entryOf({id, moves, resigned}: DealtMatch, entries: readonly Entry[]): Entry | undefined {
	const line = movesText(moves);
	return entries.find(entry => entry.id === id && entry.line === line && entry.resigned === resigned);
}
