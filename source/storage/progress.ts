import path from 'node:path';
import * as v from 'valibot';
import {Refusal} from '../common/refusal.js';
import {between} from '../common/schemas.js';
import {games} from '../games/registry.js';
import {derivedId} from '../match/identity.js';
import {addUp, type TrainingEvent, type TrainingLog, type TrainingRecord} from '../training/log.js';
import {DigestCache} from './digest-cache.js';
import {
	checked,
	formatVersion,
	jsonNamesIn,
	readConverted,
	reportUnusable,
	storedText,
	writeWhole,
} from './files.js';
import {flushFile, flushFolders, type DiskWork} from './flush-queue.js';
import type {FileOptions} from './json-file.js';

const count = between(0, 1e9);
const level = between(1, 1e9);
const mostLevels = Math.max(...games.map(({puzzles}) => puzzles.levels));
const puzzleRecord = v.object({level, lead: v.optional(between(-1e9, 1e9), 0), solved: count, tried: count});
const totalsSchema = v.object({
	puzzles: v.optional(v.record(v.string(), puzzleRecord), {}),
	mended: v.optional(v.array(v.string()), []),
	offered: v.optional(v.boolean(), false),
});

const eventSchema = v.variant('kind', [
	v.object({
		kind: v.literal('puzzle'),
		game: v.string(),
		seed: v.string(),
		level,
		levelChosen: v.boolean(),
		clean: v.boolean(),
	}),
	v.object({
		kind: v.literal('round'),
		course: v.string(),
		results: v.array(v.boolean()),
		seed: v.string(),
		missedAt: v.optional(between(1, mostLevels)),
	}),
	v.object({kind: v.literal('mended'), match: v.string(), index: count}),
	v.object({kind: v.literal('offered')}),
	v.object({kind: v.literal('totals'), ...totalsSchema.entries}),
]);
const knownKinds = new Set<string>(eventSchema.options.map(({entries}) => entries.kind.literal));
const headerSchema = v.object({kind: v.string(), time: between(0, 8e15)});

/** An event, and when it happened. */
type Logged = {readonly time: number; readonly event: TrainingEvent};

/** A file's event, or undefined if a later release added its kind. Throws a `Refusal`. */
function toLogged(data: unknown): Logged | undefined {
	const {kind, time} = checked(headerSchema, data);
	if (!knownKinds.has(kind)) return undefined;
	return {time, event: checked(eventSchema, data)};
}

/** Two files of one name hold the same, so it does no harm when a copied folder writes one over the other. */
function nameOf({time, event}: Logged): string {
	return `${event.kind}-${derivedId([time, event])}`;
}

/** The training log on disk: a small file for each event, which is never changed. */
export class ProgressFolder implements TrainingLog {
	readonly #folder: string;
	readonly #totalsFile: string;
	readonly #cache: DigestCache<Logged>;
	readonly #options: FileOptions;
	/** This run's events by name. They count for this run even if they could not be written. */
	readonly #added = new Map<string, Logged>();
	readonly #unwritten = new Set<Logged>();

	constructor(root: string, options: FileOptions) {
		this.#folder = path.join(root, 'progress');
		this.#totalsFile = path.join(root, 'progress.json');
		this.#cache = new DigestCache(path.join(root, `progress-index-${formatVersion}.gz`));
		this.#options = options;
	}

	read(): TrainingRecord {
		const events = this.#all().map(({event}) => event);
		return addUp(events, games);
	}

	add(event: TrainingEvent): void {
		// It comes after every other, even if the clock has gone back.
		const latest = this.#all().at(-1)?.time ?? 0;
		this.#keep({time: Math.max(Date.now(), latest + 1), event});
	}

	/** Every event, oldest first. */
	#all(): Logged[] {
		const names = jsonNamesIn(this.#folder);
		this.#copyTotals(names);
		const found = new Map(this.#added);
		for (const name of names) {
			const logged = this.#cache.get(name) ?? this.#readEvent(name);
			if (logged) found.set(name, logged);
		}

		this.#cache.store(names);
		// Names settle ties, so that every machine comes to the same order.
		const byName = [...found.keys()].sort().map(name => found.get(name)!);
		return byName.sort((one, another) => one.time - another.time);
	}

	/** Takes version 2's single file into the log, where another folder's can't write over it. */
	#copyTotals(names: readonly string[]): void {
		const totals = this.#readFile(this.#totalsFile, data => checked(totalsSchema, data));
		if (!totals) return;
		const logged: Logged = {time: 0, event: {kind: 'totals', ...totals}};
		const name = nameOf(logged);
		if (this.#added.has(name)) return;
		if (names.includes(name)) this.#added.set(name, logged);
		else this.#keep(logged);
	}

	#readEvent(name: string): Logged | undefined {
		const logged = this.#readFile(this.#pathOf(name), toLogged);
		if (logged) this.#cache.add(name, logged);
		return logged;
	}

	#readFile<Item>(file: string, convert: (data: unknown) => Item): Item | undefined {
		const item = readConverted(file, convert);
		if (!(item instanceof Refusal)) return item;
		reportUnusable(file, item, this.#options.notify);
		return undefined;
	}

	#pathOf(name: string): string {
		return path.join(this.#folder, `${name}.json`);
	}

	/** Writes an event, and any that failed before it. */
	#keep(logged: Logged): void {
		this.#added.set(nameOf(logged), logged);
		this.#unwritten.add(logged);
		try {
			for (const one of this.#unwritten) {
				const file = this.#pathOf(nameOf(one));
				const folders = writeWhole(file, storedText({time: one.time, ...one.event}));
				this.#unwritten.delete(one);
				this.#options.queue.add(this.#flush(file, folders));
			}
		} catch (error) {
			this.#options.onFailure(error);
		}
	}

	*#flush(file: string, folders: readonly string[]): DiskWork {
		try {
			yield* flushFile(file);
			yield* flushFolders(folders);
		} catch (error) {
			this.#options.onFailure(error);
		}
	}
}
