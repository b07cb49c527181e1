import {games} from '../games/registry.js';
import {historyJson, historyLine, historyOf} from '../records/history.js';
import {statsBlocks} from '../records/stats-text.js';
import {statsOf, withOptima, type Stats} from '../records/stats.js';
import {forListening} from '../plain/dialogue.js';
import {isSpoken, print, printMany, type Host} from './host.js';
import type {Session} from './session.js';

function printText(host: Host, lines: readonly string[]): void {
	printMany(host.stdout, isSpoken(host) ? lines.map(forListening) : lines);
}

/** Prints every game's stats. */
export async function printStats({store, engine}: Session, host: Host, json: boolean): Promise<void> {
	const entries = await store.entries();
	const all: Stats[] = [];
	for (const game of games) all.push(await withOptima(statsOf(entries, game), entries, game, engine));
	if (json)
		return print(
			host.stdout,
			all.map(stats => JSON.stringify(stats)),
		);
	const room = {columns: (host.stdout.columns || 80) - 2, rows: isSpoken(host) ? 0 : 6};
	const lines = games.flatMap((game, index) => {
		const blocks = statsBlocks(game, all[index]!, room);
		const indented = blocks.flatMap(block => ['', ...block.map(line => `  ${line}`)]).slice(1);
		return ['', game.title, ...(blocks.length > 0 ? indented : ['  No finished games yet.'])];
	});
	printText(host, lines.slice(1));
}

/** Prints a line for each saved game, newest first. */
export async function printHistory({store}: Session, host: Host, json: boolean): Promise<void> {
	const items = historyOf(await store.entries());
	if (json)
		return printMany(
			host.stdout,
			items.map(item => JSON.stringify(historyJson(item))),
		);
	const lines = items.map(
		item => `${historyLine(item)}  [${item.entry.result ? 'review' : 'continue'} ${item.number}]`,
	);
	printText(host, lines.length > 0 ? lines : ['No games yet; play one with: maxit']);
}
