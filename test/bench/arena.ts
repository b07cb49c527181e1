import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {join} from 'shlex';
import {signedFixed} from '../../source/arena/columns.js';
import {levelEntrant} from '../../source/arena/level-entrant.js';
import {ratingCells, record} from '../../source/arena/pair-table.js';
import {playContest} from '../../source/arena/schedule.js';
import {Standings} from '../../source/arena/standings.js';
import {maxit} from '../../source/games/maxit/index.js';
import {noHelpers} from '../../source/search/parallel.js';
import {inlineClient} from '../../source/threads/inline-client.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {ms, probe, ratio, row, seed, sum, timed} from './measure.js';

const computer = await maxit.computer();

/** One of Maxit's levels as an entrant, on one thread. */
export const level = (name, time = 1000) => levelEntrant(name, name, computer, time);

const balancer = inlineClient(() => noHelpers);
const fairDeals = new Map();

/** Making a deal fair takes longer than most games, and every duel plays the same deals. */
async function engine(game, job, options) {
	const key = JSON.stringify(job);
	if (!fairDeals.has(key)) fairDeals.set(key, await balancer(game, job, options));
	return fairDeals.get(key);
}

/** Plays two entrants on fair deals, prints the first one's results, and gives their tally. */
export async function duel(title, entrants, choices, games) {
	const standings = new Standings(maxit, entrants);
	const contest = {
		game: maxit,
		choices: {start: 'fair', ...choices},
		entrants,
		games,
		seed,
		engines: [engine],
	};
	for await (const result of playContest(contest)) standings.add(result);
	const tally = standings.of(...entrants);
	const [lead, interval] = ratingCells(tally);
	const figures = `${(100 * tally.score).toFixed(1)}% ${signedFixed(tally.margins.mean, 1)}`;
	row(title, record(tally), figures, `${lead} (${interval})`);
	return tally;
}

/** Prints what the columns of some duels are. */
export const duelHeading = title => row(title, 'W-D-L', 'score, margin', 'rating (95% interval)');

function run(args, {env, input} = {}) {
	const options = {env: environment(scratch(), env), input, encoding: 'utf8', maxBuffer: 1 << 30};
	const {result, ms: time} = timed(() => spawnSync(process.execPath, [bin, ...args], options));
	return {...result, ms: time};
}

function arenaRun(entrants, games, env) {
	const flags = `--size 5 --start anywhere --json --games ${games} --seed ${seed}`.split(' ');
	const {stdout, stderr, ms: time} = run(['arena', ...entrants, ...flags], {env});
	const rows = stdout.trim().split('\n');
	assert.deepEqual([rows.length, stderr], [games, '']);
	return {rows, ms: time};
}

/** The time that a bot takes to answer a position through bare pipes. */
async function roundTrip([program, ...rest], position) {
	const child = spawn(program, rest);
	const ask = () => {
		child.stdin.write(`${JSON.stringify(position)}\n`);
		return once(child.stdout, 'data');
	};

	await ask();
	const count = 20_000;
	const started = performance.now();
	for (let asked = 0; asked < count; asked++) await ask();
	child.kill();
	return (performance.now() - started) / count;
}

/** Whole runs of `maxit arena --json`: against launches of plain mode, against bare pipes, and its memory. */
export async function arena() {
	const launches = sum(Array.from({length: 100}, () => run(['5', '--plain'], {input: 'quit\n'}).ms));
	const games = arenaRun(['greedy', 'smart'], 2000);
	row('100 launches of plain mode', ms(launches));
	row('2,000 games of greedy against smart', ms(games.ms), `${ratio(games.ms, launches)} the time`);

	const script = `require('node:readline').createInterface({input: process.stdin})
		.on('line', line => process.stdout.write(JSON.parse(line).legal[0] + '\\n'));`;
	const bot = [process.execPath, scratchFile(script, 'bot.cjs')];
	const bots = arenaRun(['--bot', join(bot), '--bot', join(bot)], 2000);
	const played = bots.rows.map(line => JSON.parse(line));
	const each = bots.ms / sum(played.map(({moves}) => moves.length));
	const bare = await roundTrip(bot, played[0].position);
	row('a bot’s move through bare pipes', `${bare.toFixed(3)} ms`);
	row(
		'in the arena, all told',
		`${each.toFixed(3)} ms`,
		ratio(each, bare),
		`adds ${(each - bare).toFixed(3)} ms`,
	);

	const peaks = [10_000, 100_000].map(count => {
		const {env, read} = probe();
		arenaRun(['greedy', 'smart'], count, env);
		return read().peakMb;
	});
	row(
		'peak over 10,000 and 100,000 games',
		...peaks.map(mb => `${mb.toFixed(0)} MB`),
		ratio(peaks[1], peaks[0]),
	);
}
