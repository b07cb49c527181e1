import {keys} from '../support/keys.js';
import {bin} from '../support/pty.js';
import {homeWith, timesOf} from './homes.js';
import {mb, median, ms, probe, ratio, row} from './measure.js';
import {Stopwatch} from './stopwatch.js';

const counts = [1, 10_000, 100_000];

// Arguments, and then steps, of which the last is reported.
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
	'maxit share': [
		['share', '--name', 'Ann'],
		['', 'maxit open'],
	],
	'maxit stats': [['stats'], ['', 'Rating']],
	'maxit history': [['history'], ['', '[continue 1]']],
};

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
		peaks.push(mb(read().peakMb));
	}

	row('maxit stats, with no index yet', ...cold.map(ms));
	row('its peak with one', ...peaks);
	for (const [name, [args, ...steps]] of Object.entries(cases)) {
		const times = homes.map(() => []);
		for (let round = 0; round < 5; round++)
			for (const [index, home] of homes.entries())
				times[index].push((await timesOf(home, args, steps)).at(-1));
		const medians = times.map(median);
		row(name, ...medians.map(ms), ratio(medians.at(-1), medians[0]));
	}
}
