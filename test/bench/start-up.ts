import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {Store} from '../../source/storage/store.js';
import {example, matchOf, playedBy, saveIn} from '../support/matches.js';
import {bin, dataFolderIn} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {median, ms, ratio, row} from './measure.js';
import {Stopwatch} from './stopwatch.js';

/** A home with 10,000 finished and 10,000 unfinished games of 10×10. */
function crowdedHome() {
	const home = scratch();
	const store = new Store(dataFolderIn(home), console.error);
	const {moves} = saveIn(store, playedBy('greedy', matchOf('maxit', {size: '10'})));
	saveIn(store, matchOf('maxit', {size: '10'}, moves.slice(0, 40)));
	store.flush();
	for (const shelf of ['finished', 'unfinished']) {
		const folder = path.join(dataFolderIn(home), shelf);
		const text = readFileSync(path.join(folder, readdirSync(folder)[0]));
		for (let copy = 1; copy < 10_000; copy++)
			writeFileSync(path.join(folder, `20260101T${String(copy).padStart(9, '0')}Z-${shelf}.json`), text);
	}

	return home;
}

/** From a key on the menu, 300 ms after it is up, to the screen that it opens, against the same with no saves. */
async function fromMenu(crowded) {
	// With saves the menu has Continue first.
	const screens = {
		'set-up': [1, 'Opponent', 'Opponent'],
		history: [6, 'No games', 'Unfinished'],
		stats: [7, 'No finished', 'Streak'],
	};
	for (const [name, [number, empty, full]] of Object.entries(screens)) {
		const times = [[], []];
		for (let round = 0; round < 5; round++) {
			for (const [index, home] of [undefined, crowded].entries()) {
				const program = new Stopwatch([bin], {home});
				await program.until('Quit');
				await sleep(300);
				times[index].push((await program.press(String(number + index), home ? full : empty)).ms);
				await program.stop();
			}
		}

		const [none, many] = times.map(median);
		row(`${name} from the menu: no saves, 20,000`, ms(none), ms(many), ratio(many, none));
	}
}

/** From launch to the first prompt or the exit, in a pty, against an empty Node in the same rounds. */
export async function startUp() {
	const crowded = crowdedHome();
	const cases = {
		'node -e 0': [['-e', '0']],
		menu: [[bin], 'Quit'],
		'menu, 20,000 saves': [[bin], 'Quit', crowded],
		'Maxit 2×2': [[bin, '2'], 'Your move'],
		'Maxit 10×10': [[bin, '10'], 'Your move'],
		'Mastermind 6×10': [[bin, 'mastermind', '--pegs', '6', '--colours', '10'], 'Your guess'],
		'continue, 20,000 saves': [[bin, 'continue'], 'Your move', crowded],
		'review 10×10, 20,000 saves': [[bin, 'review'], 'REVIEW', crowded],
		'plain Maxit 10×10': [[bin, '10', '--plain'], 'move: '],
		'plain Mastermind 6×10': [[bin, 'mastermind', '--pegs', '6', '--colours', '10', '--plain'], 'guess: '],
		'solve 3×3': [[bin, 'solve', scratchFile(example)]],
		'solve tictactoe': [[bin, 'solve', 'tictactoe']],
		'stats, no saves': [[bin, 'stats']],
		'stats, 20,000 saves': [[bin, 'stats'], undefined, crowded],
		'history, 20,000 saves': [[bin, 'history'], '[continue 1]', crowded],
	};
	const times = Object.keys(cases).map(() => []);
	for (let round = 0; round < 15; round++) {
		for (const [index, [args, wanted, home]] of Object.values(cases).entries()) {
			const program = new Stopwatch(args, {home});
			times[index].push(wanted ? (await program.until(wanted)).ms : await program.exited);
			if (wanted) await program.stop();
		}
	}

	for (const [index, name] of Object.keys(cases).entries())
		row(name, ms(median(times[index])), ratio(median(times[index]), median(times[0])));
	await fromMenu(crowded);
}
