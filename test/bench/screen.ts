import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {Store} from '../../source/storage/store.js';
import {keys} from '../support/keys.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {bin, dataFolderIn, Pty} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {mb, median, ms, probe, quantile, ratio, row, seed} from './measure.js';
import {Stopwatch} from './stopwatch.js';

const {left, right, up, down, escape} = keys;
const arrows = [right, down, left, up];

/** The time and the bytes of each of 100 keys, from the key to the text `end`: by default, the end of a frame. */
async function pressing(args, ready, typed, options, end) {
	const program = new Stopwatch(args, options);
	await program.until(ready);
	await sleep(300);
	const presses = [];
	for (let press = 0; press < 100; press++) {
		presses.push(await program.press(typed[press % typed.length], end));
		await sleep(25);
	}

	await program.stop();
	return presses;
}

/** A home whose last game is one of Maxit between two greedy players. */
function homeAfter(size, game = 0) {
	const home = scratch();
	const dealt = matchOf('maxit', {size, seed: `${seed} ${game}`});
	const store = new Store(dataFolderIn(home), console.error);
	saveIn(store, playedBy('greedy', dealt));
	store.flush();
	return home;
}

/** From a key to the end of its frame, for the first 100 keys of a run, against a program that only echoes. */
export async function keyToFrame() {
	const echo =
		"process.stdin.setRawMode(true).on('data', () => process.stdout.write('.')); console.log('ready')";
	const baseline = median((await pressing(['-e', echo], 'ready', arrows, {}, '.')).map(press => press.ms));
	const large = {columns: 200, rows: 50};
	const blocked = scratchFile('');
	const cases = {
		'arrow, 10×10 at 80×24': [['10'], arrows],
		'arrow, 10×10 at 200×50': [['10'], arrows, large],
		'arrow, 2×2 at 200×50': [['2'], arrows, large],
		'arrow, 10×10 while the expert thinks': [
			['10', 'expert', '--first', 'computer', '--think', '60000'],
			arrows,
		],
		'arrow, 7×7 while the expert thinks': [
			['7', 'expert', '--first', 'computer', '--think', '60000'],
			arrows,
		],
		'arrow, 10×10 analysis while it fills in': [['review'], [right, right, left], {home: homeAfter('10')}],
		'colour, Mastermind 6×10 at 200×50': [['mastermind', '--pegs', '6', '--colours', '10'], [up], large],
		'move or undo, 10×10, saved': [
			['10', 'human'],
			['\r', 'u'],
		],
		'move or undo, 10×10, nowhere to save': [['10', 'human'], ['\r', 'u'], {home: blocked}],
	};
	row('', 'median', '95th', 'most bytes', '× echo');
	row('echo', ms(baseline));
	for (const [name, [args, typed, options]] of Object.entries(cases)) {
		const presses = await pressing([bin, ...args], 'quit', typed, options);
		const times = presses.map(press => press.ms);
		row(
			name,
			ms(median(times)),
			ms(quantile(times, 0.95)),
			Math.max(...presses.map(press => press.bytes)),
			ratio(median(times), baseline),
		);
	}
}

/** From the launch of `maxit review` until every move has a grade, against the launch alone. */
export async function review() {
	for (const size of ['5', '10']) {
		const [opened, graded] = [[], []];
		for (let game = 0; game < 5; game++) {
			const home = homeAfter(size, game);
			const started = performance.now();
			const program = new Pty(['review'], {home});
			await program.until('REVIEW');
			opened.push(performance.now() - started);
			await program.until(() => !program.text.includes('Analysing'));
			graded.push(performance.now() - started);
			await program.stop();
		}

		row(
			`${size}×${size}: open, graded, slowest of 5`,
			ms(median(opened)),
			ms(median(graded)),
			ms(Math.max(...graded)),
			ratio(median(graded), median(opened)),
		);
	}
}

/** The most memory that one run takes: long searches of the hungriest kinds, in one game and then the other. */
export async function peak() {
	const home = scratch();
	const store = new Store(dataFolderIn(home), console.error);
	store.preferences.remember('maxit', {size: '7', think: '10000', start: 'anywhere'});
	// A hint in a rated race would ask first.
	store.preferences.remember('mastermind', {opponent: 'none'});
	store.flush();
	const {env, ask} = probe();
	const program = new Pty([], {home, env});
	await program.until('Quit');
	await program.press('\r\r', 'Your move');
	await program.press('tt', /Take \d+ at/);
	const turns = (from, to) => (to > from ? right : left).repeat(Math.abs(to - from));
	let last = [4, 6];
	for (const [pegs, colours] of [
		[5, 5],
		[4, 8],
		[6, 4],
		[6, 10],
	]) {
		await program.press(escape, 'Quit');
		await program.press(
			`3${down.repeat(3)}${turns(last[0], pegs)}${down}${turns(last[1], colours)}\rtt`,
			'Try ',
		);
		assert.ok(program.text.includes(`${pegs} pegs, ${colours} colours`));
		last = [pegs, colours];
		await program.press('\rtt', '9 of 10');
		await program.until(/Try |Only /);
	}

	row('peak, after hints on 7×7 and in Mastermind', mb((await ask(program.child.pid)).peakMb));
	await program.stop();
}

/** Memory over 600 games of 4×4 in one run, each with a hint and a review; then processor time while idle. */
export async function longRun() {
	const {env, ask} = probe();
	const program = new Pty(['4', 'human'], {env, command: [process.execPath, '--expose-gc', bin]});
	await program.until('move:');
	await program.press(escape, 'Continue');
	await program.press('\r', 'move:');
	const samples = {};
	for (let game = 1; game <= 600; game++) {
		await program.press('tt', 'Proven');
		await program.press('\t\r'.repeat(16), 'v review');
		await program.press('v', /accuracy[^]*Esc close/);
		await program.press(escape, 'v review');
		await program.press('y', 'Player 1 0');
		if ([50, 200, 400, 600].includes(game)) samples[game] = await ask(program.child.pid);
	}

	for (const [game, {residentMb, heapMb}] of Object.entries(samples)) {
		row(
			`after ${game} games: resident, heap`,
			mb(residentMb),
			`${heapMb.toFixed(1)} MB`,
			ratio(residentMb, samples[50].residentMb),
		);
	}

	await program.stop();
	const idle = new Pty(['5'], {env});
	await idle.until('move:');
	await sleep(10_000);
	const before = await ask(idle.child.pid);
	await sleep(10_000);
	row('processor time in 10 idle seconds', ms((await ask(idle.child.pid)).cpuMs - before.cpuMs));
	await idle.stop();
}
