import type {Summary} from '../records/summary.js';
import type {Digest} from './record.js';
import {isStamped, type SaveFile} from './save-folder.js';

/** A save, and where it is. */
export type Entry = Summary &
	Omit<Digest, 'game'> & {
		readonly file: SaveFile;
		/** Its place in the order of play: the time in its name, which never goes back, or else its own. */
		readonly order: number;
	};

/** A save that can be removed once another is on the disk, since that holds all that it does. */
export type Spare = {readonly spare: SaveFile; readonly successor: SaveFile};

/** Sorts saves from the same moment, the one to show first. Only the files decide, so every machine agrees. */
function fullestFirst(one: Entry, another: Entry): number {
	return (
		(another.method ?? 1) - (one.method ?? 1) ||
		(another.revision ?? 0) - (one.revision ?? 0) ||
		Number(another.mistakes !== undefined) - Number(one.mistakes !== undefined) ||
		Number(isStamped(another.file.name)) - Number(isStamped(one.file.name)) ||
		(one.file.name < another.file.name ? -1 : 1)
	);
}

function newestFirst(one: Entry, another: Entry): number {
	return another.order - one.order || fullestFirst(one, another);
}

/** When help was first taken in a save, or infinity. Older saves say only that it was by their own time. */
function helpTime({assisted, helpedAt, order}: Entry): number {
	return assisted ? (helpedAt ?? order) : Infinity;
}

/** Whether a later save has all the moves of an unfinished one, and knows of its help. */
function carriesOn(later: Entry, earlier: Entry): boolean {
	return later.line.startsWith(earlier.line) && helpTime(later) <= helpTime(earlier);
}

/** Whether two saves with one seed began in the same way. */
function startAlike(one: Entry, another: Entry): boolean {
	const startOf = ({game, choices, seat, practice}: Entry): string =>
		JSON.stringify([game.id, choices, seat, practice]);
	return startOf(one) === startOf(another);
}

/** Whether a save is an earlier state of another, where they have no identity to say so. */
function isEarlierState(old: Entry, other: Entry): boolean {
	if (other.id === old.id || !startAlike(old, other)) return false;
	// When version 2 graded a save of version 1 it gave it a time, and so another derived identity.
	if (old.result) return !other.looseId && other.time === old.time && other.line === old.line;
	const keepsHelp = other.assisted || !old.assisted;
	return other.order > old.order && other.line.startsWith(old.line) && keepsHelp;
}

/** The saves, less those of versions 1 and 2 that went on under another derived identity. */
function withoutEarlierStates(saves: readonly Entry[]): readonly Entry[] {
	if (!saves.some(({looseId}) => looseId)) return saves;
	const bySeed = Map.groupBy(saves, ({seed}) => seed);
	return saves.filter(save => {
		if (!save.looseId) return true;
		return !bySeed.get(save.seed)!.some(other => isEarlierState(save, other));
	});
}

/** The saves that others replace by name, with their successors. */
function replacedAmong(saves: readonly Entry[]): Map<Entry, Entry> {
	const successors = new Map<string, Entry>();
	for (const save of saves) for (const name of save.replaces) successors.set(name, save);
	const replaced = new Map<Entry, Entry>();
	for (const save of saves) {
		const successor = successors.get(save.file.name);
		// A person may since have given the name to another game.
		if (successor && successor !== save && successor.seed === save.seed) replaced.set(save, successor);
	}

	return replaced;
}

/** One entry for the saves of a game that end with the same moves. They come newest first. */
function mergedEnding(saves: readonly Entry[]): Entry {
	// A renamed save of version 1 has no time at all.
	const first = saves.findLast(({order}) => order > 0) ?? saves[0]!;
	const [fullest] = saves.filter(({time}) => time === first.time).sort(fullestFirst);
	return {...fullest!, deleted: saves.some(({deleted}) => deleted)};
}

/** A finished game: its first result, and as practice any other way in which it was finished. */
function endingsOf(finished: readonly Entry[], helpedAt: number): Entry[] {
	const byEnding = Map.groupBy(finished, ({line, resigned}) => `${line}${resigned}`);
	const endings = [...byEnding.values()].map(mergedEnding).sort(newestFirst);
	const first = endings.pop()!;
	const later = endings.filter(({deleted}) => !deleted);
	return [
		...later.map(ending => ({...ending, assisted: true, practice: true})),
		{...first, assisted: first.assisted || helpedAt <= first.order},
	];
}

/** Whether an unfinished save is out of date, given a later one of the same game. */
function isOutdated(earlier: Entry, later: Entry): boolean {
	if (later.deleted || later.line.startsWith(earlier.line)) return true;
	// Its other moves may be those that an undo has taken back since.
	return later.undoneAt !== undefined && later.undoneAt > earlier.order;
}

/** An unfinished game: its latest save, and any copy that went on with other moves. They come newest first. */
function linesOf(saves: readonly Entry[], helpedAt: number): Entry[] {
	const current = saves.filter(
		(save, index) => !saves.slice(0, index).some(later => isOutdated(save, later)),
	);
	const discarded = new Set(saves.filter(save => save.discarded).map(({line}) => line));
	const lines = current.filter(({deleted, line}) => !deleted && !discarded.has(line));
	const help = helpedAt === Infinity ? {} : {assisted: true, helpedAt};
	return lines.map(line => ({...line, ...help, forked: lines.length > 1}));
}

/** What the record holds for the saves of one game, which come newest first. */
function entriesOf(saves: readonly Entry[]): readonly Entry[] {
	if (saves.length === 1 && saves[0]!.result) return saves;
	const helpedAt = saves.reduce((earliest, save) => Math.min(earliest, helpTime(save)), Infinity);
	const finished = saves.filter(({result}) => result);
	return finished.length > 0 ? endingsOf(finished, helpedAt) : linesOf(saves, helpedAt);
}

/** The unfinished saves of one game that add nothing to a later one. They come newest first. */
function sparesAmong(saves: readonly Entry[]): Spare[] {
	return saves.flatMap(save => {
		if (save.file.shelf === 'finished' || !isStamped(save.file.name)) return [];
		const successor = saves.find(later => later.order > save.order && carriesOn(later, save));
		return successor ? [{spare: save.file, successor: successor.file}] : [];
	});
}

/**
 * The record that some saves make, the last played first, and the saves that it has no more need of. A game is in it
 * once, by its first result, however many copies of it there are. docs/files.md gives the rules.
 */
export function reconcile(saves: readonly Entry[]): {entries: Entry[]; spares: Spare[]} {
	const replaced = replacedAmong(saves);
	const spares = [...replaced].map(([spare, successor]) => ({spare: spare.file, successor: successor.file}));
	const current = withoutEarlierStates(saves.filter(save => !replaced.has(save)));
	const entries: Entry[] = [];
	for (const copies of Map.groupBy(current, ({id}) => id).values()) {
		if (copies.length > 1) {
			copies.sort(newestFirst);
			spares.push(...sparesAmong(copies));
		}

		entries.push(...entriesOf(copies));
	}

	return {entries: entries.sort(newestFirst), spares};
}
