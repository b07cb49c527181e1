import {setTimeout as sleep} from 'node:timers/promises';
import {playGame} from '../../source/arena/play.js';
import {levels} from '../../source/games/maxit/computer/levels.js';
import {pick, seeded} from '../../source/common/random.js';
import {matchedLevel} from '../../source/records/rating.js';
import {matchOf} from '../support/matches.js';
import {Pty} from '../support/pty.js';
import {maxit, summaryOf} from '../support/summaries.js';
import {level} from './arena.js';
import {median, ms, quantile, ratio, row, seed, sum, timed} from './measure.js';

/** The time of a fair deal on this thread, against that of an ordinary one. */
export function fairDeals() {
	const times = choices =>
		Array.from(
			{length: 41},
			(_, index) => timed(() => matchOf('maxit', {...choices, seed: `${seed} ${index}`})).ms,
		);
	row('', 'median', '95th', '× ordinary');
	for (const rules of ['standard', 'classic']) {
		for (const size of ['3', '4', '5', '6', '8', '10']) {
			const fair = times({size, rules, start: 'fair'});
			row(
				`${rules} ${size}×${size}`,
				ms(median(fair)),
				ms(quantile(fair, 0.95)),
				ratio(median(fair), median(times({size, rules}))),
			);
		}
	}
}

/** How each level scores as a newcomer who plays Matched on 5×5 and always moves first, as the menu has it. */
export async function matched() {
	const setups = Array.from(
		{length: 400},
		(_, index) => matchOf('maxit', {size: '5', start: 'fair', seed: `${seed} ${index}`}).deal.setup,
	);
	const newcomers = 60;
	row('score in games', '1–10', '11–20');
	for (const {name} of levels) {
		const scores = Array(20).fill(0);
		for (let newcomer = 0; newcomer < newcomers; newcomer++) {
			const random = seeded(seed, `${name} ${newcomer}`);
			let history = [];
			for (const game of scores.keys()) {
				const opponent = matchedLevel(history, maxit);
				const seats = [level(name), level(opponent)];
				const {winner = null} = await playGame(maxit, pick(setups, random), seats, `${newcomer} ${game}`);
				history = [summaryOf({opponent, start: 'fair'}, {winner}), ...history];
				scores[game] += winner === null ? 0.5 : 1 - winner;
			}
		}

		row(
			name,
			...[scores.slice(0, 10), scores.slice(10)].map(ten => `${((10 * sum(ten)) / newcomers).toFixed(0)}%`),
		);
	}
}

/** The expert's first reply on a fair 6×6 deal after the player has thought for two seconds, and with no thought. */
export async function pondering() {
	for (const thought of [2000, 0]) {
		const times = [];
		let proven = 0;
		for (let deal = 0; deal < 12; deal++) {
			const program = new Pty(['6', 'expert', '--start', 'fair', '--seed', `${seed} ${deal}`]);
			await program.until('Your move');
			await sleep(thought);
			const since = performance.now();
			await program.press('\t\r', 'Computer plays');
			times.push(performance.now() - since);
			if (program.text.includes('proven')) proven++;
			await program.stop();
		}

		row(
			`after ${thought} ms: proven, median, slowest`,
			`${proven} of 12`,
			ms(median(times)),
			ms(Math.max(...times)),
		);
	}
}
