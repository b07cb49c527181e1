import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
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
import {jsonLines} from '../support/json-lines.js';
import {bin} from '../support/pty.js';
import {scratchFile} from '../support/scratch.js';
import {mb, ms, percent, probe, ratio, row, runNode, seed, sum} from './measure.js';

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

/** Plays two entrants on fair deals, prints the first one's results, and gives their scorecard. */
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
	const scorecard = standings.of(...entrants);
	const [lead, interval] = ratingCells(scorecard);
	const figures = `${percent(scorecard.score, 1)} ${signedFixed(scorecard.margins.mean, 1)}`;
	row(title, record(scorecard), figures, `${lead} (${interval})`);
	return scorecard;
}

/** Prints what the columns of some duels are. */
export const duelHeading = title => row(title, 'W-D-L', 'score, margin', 'rating (95% interval)');

/** The command of a bot, from the body of a function that is given each position and returns a move. */
export function botCommand(body) {
	const script = `const choose = position => {${body}};
		require('node:readline').createInterface({input: process.stdin})
			.on('line', line => process.stdout.write(choose(JSON.parse(line)) + '\\n'));`;
	return [process.execPath, scratchFile(script, 'bot.cjs')];
}

/** Runs `maxit arena --json` between levels and bots' commands: its games, its stderr and the time that it took. */
export function arenaRun(entrants, flags, env) {
	const words = entrants.flatMap(entrant => (Array.isArray(entrant) ? ['--bot', join(entrant)] : entrant));
	const {stdout, ...rest} = runNode([bin, 'arena', ...words, ...flags.split(' '), '--json', '--seed', seed], {
		env,
	});
	return {games: jsonLines(stdout), ...rest};
}

/** Prints the peak of memory in a long run and in one ten times as long. `play` takes a count and an environment. */
export function peaksOf(play) {
	const peaks = [10_000, 100_000].map(count => {
		const {env, read} = probe();
		assert.equal(play(count, env).games.length, count);
		return read().peakMb;
	});
	row('peak over 10,000 and 100,000 games', ...peaks.map(mb), ratio(peaks[1], peaks[0]));
}

/** So many games of 5×5 on deals that need no search, with no forfeit. */
function quickRun(entrants, count, env) {
	const run = arenaRun(entrants, `--size 5 --start anywhere --games ${count}`, env);
	assert.deepEqual([run.games.length, run.stderr], [count, '']);
	return run;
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
	const launches = sum(Array.from({length: 100}, () => runNode([bin, '5', '--plain'], {input: 'quit\n'}).ms));
	const levels = quickRun(['greedy', 'smart'], 2000);
	row('100 launches of plain mode', ms(launches));
	row('2,000 games of greedy against smart', ms(levels.ms), `${ratio(levels.ms, launches)} the time`);

	const bot = botCommand('return position.legal[0];');
	const bots = quickRun([bot, bot], 2000);
	const each = bots.ms / sum(bots.games.map(({moves}) => moves.length));
	const bare = await roundTrip(bot, bots.games[0].position);
	row('a bot’s move through bare pipes', `${bare.toFixed(3)} ms`);
	row(
		'in the arena, all told',
		`${each.toFixed(3)} ms`,
		ratio(each, bare),
		`adds ${(each - bare).toFixed(3)} ms`,
	);
	peaksOf((count, env) => quickRun(['greedy', 'smart'], count, env));
}
