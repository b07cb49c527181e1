import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {newId} from '../../source/match/identity.js';
import {saveName} from '../../source/storage/save-folder.js';
import {Store} from '../../source/storage/store.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {bin, dataFolderIn} from '../support/pty.js';
import {scratch} from '../support/scratch.js';
import {Stopwatch} from './stopwatch.js';

/** A home with so many rated games of 5×5 and, unless that is none, an unfinished one; and a way to put it back. */
export function homeWith(count) {
	const home = scratch();
	if (count === 0) return {home, reset: () => rmSync(dataFolderIn(home), {recursive: true, force: true})};
	const store = new Store(dataFolderIn(home), console.error);
	const deal = index => matchOf('maxit', {size: '5', start: 'fair', opponent: 'greedy', seed: `${index}`});
	const [finished, unfinished] = ['finished', 'unfinished'].map(shelf =>
		path.join(dataFolderIn(home), shelf),
	);
	for (let index = 0; index < Math.min(count, 20); index++) saveIn(store, playedBy('level3', deal(index)));
	const begun = playedBy('greedy', deal('last'));
	saveIn(store, {...begun, moves: begun.moves.slice(0, 2)});
	store.flush();
	const records = readdirSync(finished).map(name =>
		JSON.parse(readFileSync(path.join(finished, name), 'utf8')),
	);
	for (let index = records.length; index < count; index++) {
		// Each needs an identity of its own, or it would be a copy and not count.
		const [id, time] = [newId(), Date.UTC(2026, 0, 1) + 60_000 * index];
		const record = {...records[index % records.length], id, time};
		writeFileSync(path.join(finished, `${saveName(time, id)}.json`), JSON.stringify(record));
	}

	// Grading a game saves it again under another name, with the same identity.
	const idIn = name => name.split('-')[1];
	const kept = new Set([finished, unfinished].flatMap(folder => readdirSync(folder)).map(idIn));
	function reset() {
		rmSync(path.join(dataFolderIn(home), 'progress'), {recursive: true, force: true});
		for (const folder of [finished, unfinished])
			for (const name of readdirSync(folder)) if (!kept.has(idIn(name))) rmSync(path.join(folder, name));
	}

	return {home, reset};
}

/**
 * The milliseconds of each step of a run in such a home. A step is keys, the text that answers them, and the pause
 * before them. The first is typed ahead, and timed from the launch.
 */
export async function timesOf({home, reset}, args, [[typedAhead, first], ...steps]) {
	const program = new Stopwatch([bin, ...args], {home});
	program.child.write(typedAhead);
	const times = [(await program.until(first)).ms];
	for (const [typed, wanted, pause = 300] of steps) {
		await sleep(pause);
		times.push((await program.press(typed, wanted)).ms);
	}

	await program.stop();
	reset();
	return times;
}
