import type {Game} from '../games/game.js';
import type {Summary} from '../records/summary.js';

/** How a player has done at one game's puzzles. */
export type PuzzleRecord = {
	readonly level: number;
	/** The puzzles solved at this level, less those missed. */
	readonly lead: number;
	readonly solved: number;
	readonly tried: number;
};

/** A try at a puzzle, which its game, seed and level fix. It is `clean` if it was solved with no slip and no help. */
export type PuzzleTry = {
	readonly kind: 'puzzle';
	readonly game: string;
	readonly seed: string;
	readonly level: number;
	/** The player asked for this level, so the try leaves their own level alone. */
	readonly levelChosen: boolean;
	readonly clean: boolean;
};

/** A round of puzzles as it stood. A course's latest one is taken up again. */
export type Round = {
	readonly kind: 'round';
	readonly course: string;
	/** For each puzzle that has been tried, whether the first try was clean. */
	readonly results: readonly boolean[];
	/** That of the puzzle that waits. */
	readonly seed: string;
	/** Its level, if it has been tried and missed. It then has the last of the results. */
	readonly missedAt?: number;
};

/** The totals that format version 2 kept in place of a log. A mistake's key has its game's time for an identity. */
export type EarlierTotals = {
	readonly kind: 'totals';
	readonly puzzles: Readonly<Record<string, PuzzleRecord>>;
	readonly mended: readonly string[];
	readonly offered: boolean;
};

/** Something that a player did in training. An event never changes, so two logs merge by being put together. */
export type TrainingEvent =
	| PuzzleTry
	| Round
	| EarlierTotals
	| {readonly kind: 'mended'; readonly match: string; readonly index: number}
	| {readonly kind: 'offered'};

/** What a player's events add up to. */
export type TrainingRecord = {
	/** Oldest first. */
	readonly events: readonly TrainingEvent[];
	/** For every game, by its id. */
	readonly puzzles: Readonly<Record<string, PuzzleRecord>>;
	/** The mistakes that have been put right, by `mistakeKey`. */
	readonly mended: ReadonlySet<string>;
	/** Whether the guided game has been offered. */
	readonly offered: boolean;
};

/** Where the events are kept. It has no `add` where nothing counts, as on a pipe. */
export type TrainingLog = {read(): TrainingRecord; add?(event: TrainingEvent): void};

/** Two clean puzzles take a player up a level, and two misses down. */
const leadToMove = 2;

const newcomer: PuzzleRecord = {level: 1, lead: 0, solved: 0, tried: 0};

/** A player's record at a game's puzzles. */
export function puzzleRecordOf({puzzles}: TrainingRecord, game: Game): PuzzleRecord {
	return puzzles[game.id]!;
}

/** What tells a move of a saved game from every other. */
export function mistakeKey(match: string, index: number): string {
	return `${match}:${index}`;
}

/** Whether a mistake in a saved game has been put right. */
export function isMended({mended}: TrainingRecord, {id, time}: Summary, index: number): boolean {
	return mended.has(mistakeKey(id, index)) || mended.has(mistakeKey(String(time), index));
}

function afterTry(before: PuzzleRecord, {clean, levelChosen}: PuzzleTry, levels: number): PuzzleRecord {
	const counted = {...before, solved: before.solved + Number(clean), tried: before.tried + 1};
	if (levelChosen) return counted;
	const step = clean ? 1 : -1;
	const nextLevel = before.level + step;
	if (nextLevel < 1 || nextLevel > levels) return {...counted, lead: 0};
	const lead = before.lead + step;
	if (lead * step >= leadToMove) return {...counted, level: nextLevel, lead: 0};
	return {...counted, lead};
}

/** Where a game's record starts. Two sets of totals may be one and its backup, so the fuller stands and none are added. */
function startingRecord(events: readonly TrainingEvent[], game: Game): PuzzleRecord {
	let fullest = newcomer;
	for (const event of events) {
		const totals = event.kind === 'totals' ? event.puzzles[game.id] : undefined;
		if (totals && totals.tried > fullest.tried) fullest = totals;
	}

	// A game may have had more levels when the totals were kept.
	return {...fullest, level: Math.min(fullest.level, game.puzzles.levels)};
}

/** A game's record, in which each puzzle counts by its first try. */
function addUpPuzzles(events: readonly TrainingEvent[], game: Game): PuzzleRecord {
	let record = startingRecord(events, game);
	const tried = new Set<string>();
	for (const event of events) {
		if (event.kind !== 'puzzle' || event.game !== game.id) continue;
		const puzzle = `${event.level}:${event.seed}`;
		if (!tried.has(puzzle)) record = afterTry(record, event, game.puzzles.levels);
		tried.add(puzzle);
	}

	return record;
}

function mendedBy(event: TrainingEvent): readonly string[] {
	if (event.kind === 'mended') return [mistakeKey(event.match, event.index)];
	return event.kind === 'totals' ? event.mended : [];
}

/** Adds up some events, which come oldest first. One that is there twice counts once. */
export function addUp(events: readonly TrainingEvent[], games: readonly Game[]): TrainingRecord {
	return {
		events,
		puzzles: Object.fromEntries(games.map(game => [game.id, addUpPuzzles(events, game)])),
		mended: new Set(events.flatMap(mendedBy)),
		offered: events.some(event => event.kind === 'offered' || (event.kind === 'totals' && event.offered)),
	};
}
