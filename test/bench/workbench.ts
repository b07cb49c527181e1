// The arena's statistics by simulation, what playing games at once gains and risks, and what a log costs.
import assert from 'node:assert/strict';
import {loadavg} from 'node:os';
import {clearLead} from '../../source/arena/sprt.js';
import {fixedTestDeals, placements, sprtTrials} from '../arena/simulation.js';
import {scratch} from '../support/scratch.js';
import {arenaRun, botCommand, peaksOf} from './arena.js';
import {ms, percent, ratio, row, seed} from './measure.js';

/** How often `--sprt` is wrong and how long it takes, and how often a lone bot's interval holds its rating. */
export function arenaStatistics() {
	row('--sprt, 4,000 runs each', 'wrong', 'mean games', 'of a fixed test');
	for (const kind of ['independent', 'alike', 'drawish', 'split']) {
		for (const lead of [0, clearLead, 2 * clearLead, 4 * clearLead]) {
			const {wrong, deals} = sprtTrials(kind, lead, 4000, seed);
			const fixed = fixedTestDeals(kind, seed);
			row(`${kind} games, a lead of ${lead}`, percent(wrong, 1), (2 * deals).toFixed(0), ratio(deals, fixed));
		}
	}

	row('a lone bot, 1,000 runs of 100 games', 'held', 'mean ±');
	for (const size of ['5', '8']) {
		for (const rating of [300, 900, 1280, 1580, 2000]) {
			const {held, reach} = placements({size, rating, games: 100}, 1000, seed);
			row(`${size}×${size}, rated ${rating}`, percent(held, 1), reach.toFixed(0));
		}
	}
}

const forfeitsIn = games => `${games.filter(({forfeit}) => forfeit).length} forfeits`;

/** Two bots that each work for a fixed count of steps a move, a game at a time and then two. It needs a quiet machine. */
export function concurrency() {
	const bot = botCommand(`let hash = 0;
		for (let step = 0; step < 12e6; step++) hash = (Math.imul(hash, 31) + step) | 0;
		return position.legal[Math.abs(hash) % position.legal.length];`);
	row('load average before', loadavg()[0].toFixed(2));
	const [one, two] = [1, 2].map(slots => {
		const run = arenaRun([bot, bot], `--size 5 --games 40 --concurrency ${slots}`);
		row(`--concurrency ${slots}`, ms(run.ms), forfeitsIn(run.games));
		return run;
	});
	const untimed = ({games}) => games.map(game => ({...game, times: undefined}));
	assert.deepEqual(untimed(two), untimed(one));
	row('speed-up, with the same games', ratio(one.ms, two.ms));
}

/** A bot that works for most of its time, while the arena deals, logs and plays its slowest levels on every core. */
export function load() {
	const bot = botCommand(`const end = performance.now() + 0.7 * position.ms;
		while (performance.now() < end);
		return position.legal[0];`);
	row('load average before', loadavg()[0].toFixed(2));
	const flags = `--size 7 --games 6 --think 100 --concurrency 64 --log ${scratch()}`;
	const {games} = arenaRun(['level9', 'expert', bot], flags);
	row('70 ms of 100 a move, against level9, expert', `${games.length} games`, forfeitsIn(games));
}

/** The peak of memory while a bot's games and stderr are logged. */
export function logging() {
	const bot = botCommand(`console.error('thinking'); return position.legal[0];`);
	// The bot has the probe too, but the arena is the last to exit.
	peaksOf((count, env) =>
		arenaRun(['greedy', bot], `--start anywhere --games ${count} --concurrency 2 --log ${scratch()}`, env),
	);
}
