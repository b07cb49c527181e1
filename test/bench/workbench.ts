// The arena's statistics by simulation, what playing games at once gains and risks, and what a log costs.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {loadavg} from 'node:os';
import {join} from 'shlex';
import {clearLead} from '../../source/arena/sprt.js';
import {fixedTestDeals, placements, sprtTrials} from '../arena/simulation.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {ms, probe, ratio, row, seed, timed} from './measure.js';

const percent = share => `${(100 * share).toFixed(1)}%`;

/** How often `--sprt` is wrong and how long it takes, and how often a lone bot's interval holds its rating. */
export function arenaStatistics() {
	row('--sprt, 4,000 runs each', 'wrong', 'mean games', 'of a fixed test');
	for (const kind of ['independent', 'alike', 'drawish', 'split']) {
		for (const lead of [0, clearLead, 2 * clearLead, 4 * clearLead]) {
			const {wrong, deals} = sprtTrials(kind, lead, 4000, seed);
			const fixed = fixedTestDeals(kind, seed);
			row(`${kind} games, a lead of ${lead}`, percent(wrong), (2 * deals).toFixed(0), ratio(deals, fixed));
		}
	}

	row('a lone bot, 1,000 runs of 100 games', 'held', 'mean ±');
	for (const size of ['5', '8']) {
		for (const rating of [300, 900, 1280, 1580, 2000]) {
			const {held, reach} = placements({size, rating, games: 100}, 1000, seed);
			row(`${size}×${size}, rated ${rating}`, percent(held), reach.toFixed(0));
		}
	}
}

/** The flag that enters a bot, from the body of a function that is given each position and returns a move. */
function botFlag(body) {
	const script = `const choose = position => {${body}};
		require('node:readline').createInterface({input: process.stdin})
			.on('line', line => console.log(choose(JSON.parse(line))));`;
	return ['--bot', join([process.execPath, scratchFile(script, 'bot.cjs')])];
}

/** The games of a run without their times, its forfeits, and the time that it took. */
function arenaRun(entrants, flags, env) {
	const command = [bin, 'arena', ...entrants, ...flags.split(' '), '--json', '--seed', seed];
	const options = {env: environment(scratch(), env), encoding: 'utf8', maxBuffer: 1 << 30};
	const {result, ms: time} = timed(() => spawnSync(process.execPath, command, options));
	assert.equal(result.status, 0, result.stderr);
	const games = result.stdout
		.trim()
		.split('\n')
		.map(line => ({...JSON.parse(line), times: undefined}));
	return {games, time, forfeits: `${games.filter(({forfeit}) => forfeit).length} forfeits`};
}

/** Two bots that each work for a fixed count of steps a move, a game at a time and then two. It needs a quiet machine. */
export function concurrency() {
	const bot = botFlag(`let hash = 0;
		for (let step = 0; step < 12e6; step++) hash = (Math.imul(hash, 31) + step) | 0;
		return position.legal[Math.abs(hash) % position.legal.length];`);
	row('load average before', loadavg()[0].toFixed(2));
	const [one, two] = [1, 2].map(slots => {
		const run = arenaRun([...bot, ...bot], `--size 5 --games 40 --concurrency ${slots}`);
		row(`--concurrency ${slots}`, ms(run.time), run.forfeits);
		return run;
	});
	assert.deepEqual(two.games, one.games);
	row('speed-up, with the same games', ratio(one.time, two.time));
}

/** A bot that works for most of its time, while the arena deals, logs and plays its slowest levels on every core. */
export function load() {
	const bot = botFlag(`const end = performance.now() + 0.7 * position.ms;
		while (performance.now() < end);
		return position.legal[0];`);
	row('load average before', loadavg()[0].toFixed(2));
	const flags = `--size 7 --games 6 --think 100 --concurrency 64 --log ${scratch()}`;
	const {games, forfeits} = arenaRun(['level9', 'expert', ...bot], flags);
	row('70 ms of 100 a move, against level9, expert', `${games.length} games`, forfeits);
}

/** The peak of memory while a bot's games and stderr are logged. */
export function logging() {
	const bot = botFlag(`console.error('thinking'); return position.legal[0];`);
	const peaks = [10_000, 100_000].map(count => {
		const {env, read} = probe();
		const flags = `--start anywhere --games ${count} --concurrency 2 --log ${scratch()}`;
		// The bot has the probe too, but the arena is the last to exit.
		assert.equal(arenaRun(['greedy', ...bot], flags, env).games.length, count);
		return read().peakMb;
	});
	row(
		'peak over 10,000 and 100,000 games',
		...peaks.map(mb => `${mb.toFixed(0)} MB`),
		ratio(peaks[1], peaks[0]),
	);
}
