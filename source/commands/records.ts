import {games} from '../games/registry.js';
import {linesFor} from '../plain/dialogue.js';
import {statsLines} from '../plain/screens/stats.js';
import {withLatestGrades} from '../records/grading.js';
import {historyJson, historyLine, historyOf} from '../records/history.js';
import {fullStatsOf, statsJson} from '../records/stats.js';
import {printMany, type Runtime} from './runtime.js';
import {readerOf} from './reader.js';
import type {Run} from './run.js';

/** Prints every game's stats. */
export async function printStats({store, engine}: Run, runtime: Runtime, json: boolean): Promise<void> {
	const entries = await store.entries();
	const pages = [];
	for (const game of games)
		pages.push({game, stats: await fullStatsOf(entries, game, {saves: store, engine})});
	const reader = readerOf(runtime);
	const lines = json
		? pages.map(({stats}) => JSON.stringify(statsJson(stats)))
		: linesFor(reader, statsLines(pages, reader));
	printMany(runtime.stdout, lines);
}

/** Prints a line for each saved game, newest first. */
export async function printHistory({store, engine}: Run, runtime: Runtime, json: boolean): Promise<void> {
	const items = historyOf(await withLatestGrades(await store.entries(), {saves: store, engine}));
	if (json) {
		const objects = items.map(item => JSON.stringify(historyJson(item)));
		printMany(runtime.stdout, objects);
		return;
	}

	const lines = items.map(
		item => `${historyLine(item)}  [${item.entry.result ? 'review' : 'continue'} ${item.number}]`,
	);
	if (lines.length === 0) lines.push('No games yet; play one with: maxit');
	printMany(runtime.stdout, linesFor(readerOf(runtime), lines));
}
