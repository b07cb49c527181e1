// Grades saved games when their findings are first needed.
import {findingsFor} from '../analysis/review.js';
import type {EngineClient} from '../match/engine-client.js';
import {isGraded, type DealtMatch} from '../match/match.js';
import type {Saves, Summary} from './summary.js';

/** About a screen of the history. */
const latestGames = 20;

/** Saves that can keep a match's findings. */
export type AmendableSaves<One extends Summary> = Saves<One> & {amend(match: DealtMatch): void};

/** What grading a saved game takes. */
export type Grader<One extends Summary> = {
	readonly saves: AmendableSaves<One>;
	readonly engine: EngineClient;
	readonly signal?: AbortSignal;
};

/** A finished game's entry with its findings, which are saved too. One that can't be opened stays as it is. */
export async function gradedEntry<One extends Summary>(
	entry: One,
	{saves, engine, signal}: Grader<One>,
): Promise<One> {
	const match = isGraded(entry) || signal?.aborted ? undefined : saves.open(entry);
	if (!match) return entry;
	const findings = await findingsFor(match, engine, signal);
	saves.amend({...match, ...findings});
	// The entry takes them from here, so that they count even where nothing can be saved.
	return {...entry, ...findings};
}

/** Some entries, with findings for those that are wanted. */
export async function withGrades<One extends Summary>(
	entries: readonly One[],
	wanted: readonly One[],
	grader: Grader<One>,
): Promise<One[]> {
	const done = new Map<One, One>();
	for (const entry of wanted) done.set(entry, await gradedEntry(entry, grader));
	return entries.map(entry => done.get(entry) ?? entry);
}

/** Some entries, newest first, with findings for the games at the top of the history. */
export async function withLatestGrades<One extends Summary>(
	entries: readonly One[],
	grader: Grader<One>,
): Promise<One[]> {
	const finished = entries.filter(({result, deleted}) => result && !deleted);
	return withGrades(entries, finished.slice(0, latestGames), grader);
}
