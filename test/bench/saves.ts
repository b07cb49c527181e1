import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {newId} from '../../source/match/identity.js';
import {saveName} from '../../source/storage/save-folder.js';
import {Store} from '../../source/storage/store.js';
import {keys} from '../support/keys.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {bin, dataFolderIn} from '../support/pty.js';
import {scratch} from '../support/scratch.js';
import {median, ms, probe, ratio, row} from './measure.js';
import {Stopwatch} from './stopwatch.js';

const counts = [1, 10_000, 100_000];

/** A home with so many rated games of 5×5 and an unfinished one, and a way to put it back as it was. */
function homeWith(count) {
	const home = scratch();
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
		for (const folder of [finished, unfinished])
			for (const name of readdirSync(folder)) if (!kept.has(idIn(name))) rmSync(path.join(folder, name));
	}

	return {home, reset};
}

// Arguments, then keys and the text that answers them. The last step is timed; a person's pause comes before each.
const toMenu = ['', 'Quit'];
const toSetUp = [toMenu, ['2', 'Opponent']];
const toBoard = [...toSetUp, [keys.enter, 'Your move']];
const cases = {
	'the menu': [[], toMenu],
	'a key on the menu, at once': [[], toMenu, [keys.down, undefined, 0]],
	'from there, set-up': [[], ...toSetUp],
	'from there, a matched game': [[], ...toSetUp, [keys.enter, 'Computer']],
	'its first move': [[], ...toBoard, [keys.enter, 'thinking']],
	'its new rating': [[], ...toBoard, [keys.resign, 'Resign'], ['y', 'Rating']],
	'from the menu, puzzles': [[], toMenu, ['5', ['to put right', 'not yet counted']]],
	'from the menu, the daily': [[], toMenu, ['6', 'Not played']],
	'from the menu, history': [[], toMenu, ['8', 'Unfinished']],
	'from the menu, stats': [[], toMenu, ['9', 'Rating']],
	'maxit 5': [['5'], ['', 'Your move']],
	'maxit continue': [['continue'], ['', 'Your move']],
	'maxit review': [['review'], ['', 'REVIEW']],
	'maxit continue --plain': [
		['continue', '--plain'],
		['', 'move: '],
	],
	'maxit stats': [['stats'], ['', 'Rating']],
	'maxit history': [['history'], ['', '[continue 1]']],
};

async function timeOf({home, reset}, [args, [, first], ...steps], env) {
	const program = new Stopwatch([bin, ...args], {home, env});
	let time = await program.until(first);
	for (const [typed, wanted, pause = 300] of steps) {
		await sleep(pause);
		time = await program.press(typed, wanted);
	}

	await program.stop();
	reset();
	return time.ms;
}

/** Each feature that reads the saved games, with few and with very many. The median of five rounds. */
export async function saves() {
	const homes = counts.map(homeWith);
	row('finished games', ...counts);
	const cold = [];
	const peaks = [];
	for (const {home} of homes) {
		const {env, read} = probe();
		cold.push(await new Stopwatch([bin, 'stats'], {home}).exited);
		await new Stopwatch([bin, 'stats'], {home, env}).exited;
		peaks.push(`${read().peakMb.toFixed(0)} MB`);
	}

	row('maxit stats, with no index yet', ...cold.map(ms));
	row('its peak with one', ...peaks);
	for (const [name, script] of Object.entries(cases)) {
		const times = homes.map(() => []);
		for (let round = 0; round < 5; round++)
			for (const [index, home] of homes.entries()) times[index].push(await timeOf(home, script));
		const medians = times.map(median);
		row(name, ...medians.map(ms), ratio(medians.at(-1), medians[0]));
	}
}
