import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {keys} from '../support/keys.js';
import {Pty} from '../support/pty.js';
import {median, ms, quantile, ratio, row, seed} from './measure.js';
import {emptyNodeMs} from './stopwatch.js';

const spread = (times, node) => [
	ms(median(times)),
	ms(quantile(times, 0.95)),
	ms(Math.max(...times)),
	ratio(median(times), node),
];

/** From arriving at a position until every move has its proof on 5×5, and until estimates show on 10×10. */
export async function analysis() {
	const node = await emptyNodeMs();
	const times = {5: [], 10: []};
	for (const size of [5, 10]) {
		for (let deal = 0; deal < 5; deal++) {
			const program = new Pty(['analyse', '--size', `${size}`, '--start', 'a1', '--seed', `${seed} ${deal}`]);
			let lastDrawn;
			program.child.onData(() => (lastDrawn = performance.now()));
			await program.until('best move');
			for (let move = 0; move < 8; move++) {
				// The worst move's position has had the least of the search so far.
				await program.press(keys.up, 'Move:');
				const since = performance.now();
				const before = program.text.match(/So far: .*? {2}|$/)[0];
				await program.press(keys.enter, () =>
					before ? !program.text.includes(before) : program.text.includes('So far'),
				);
				await program.until(size === 5 ? 'best move' : /~[-+\d]/);
				const shown = performance.now();
				await sleep(400);
				assert.ok(size > 5 || !program.text.includes('~'));
				times[size].push((size === 5 ? lastDrawn : shown) - since);
			}

			await program.stop();
		}
	}

	row('', 'median', '95th', 'slowest', '× node -e 0');
	row('5×5: every move proven', ...spread(times[5], node));
	row('10×10: estimates on the squares', ...spread(times[10], node));
}

/** From the key that asks for the next puzzle until it is on screen, after 300 ms on the last one. */
export async function puzzles() {
	const node = await emptyNodeMs();
	row('', 'median', '95th', 'slowest', '× node -e 0');
	for (const game of ['maxit', 'mastermind']) {
		for (const level of ['1', '3', '5']) {
			const program = new Pty(['puzzle', game, '--level', level, '--seed', `${seed}`]);
			const task = /One move wins|Just one code/;
			await program.until(task);
			const times = [];
			for (let count = 0; count < 15; count++) {
				await sleep(300);
				const before = program.text;
				const since = performance.now();
				await program.press('\u000E', () => program.text !== before && task.test(program.text));
				times.push(performance.now() - since);
			}

			await program.stop();
			row(`${game}, level ${level}`, ...spread(times, node));
		}
	}
}
