import {setTimeout as sleep} from 'node:timers/promises';
import {matchOf} from '../support/matches.js';
import {Pty} from '../support/pty.js';
import {median, ms, quantile, ratio, row, seed, timed} from './measure.js';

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
