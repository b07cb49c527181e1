import {setTimeout as sleep} from 'node:timers/promises';
import {bin} from '../support/pty.js';
import {median, ms, quantile, ratio, row, seed} from './measure.js';
import {Stopwatch} from './stopwatch.js';

const games = 10;
/** Few games of 5×5 are over sooner. */
const movesEach = 12;
/** People think between moves, and the programs are idle by then. */
const thinkingMs = 100;

/** The same moves at one keyboard, from Enter to the next prompt. */
async function atOneKeyboard(deal, times) {
	const program = new Stopwatch([bin, '5', 'human', '--start', 'fair', '--seed', deal]);
	await program.until('your move');
	for (let move = 0; move < movesEach; move++) {
		await sleep(thinkingMs);
		times.alone.push((await program.press('\r', 'your move')).ms);
	}

	await program.stop();
}

async function overLoopback(deal, times) {
	const host = new Stopwatch([bin, 'host', '--seed', deal, '--listen', '127.0.0.1', '--name', 'Ann']);
	await host.until('Waiting for');
	const guest = new Stopwatch([bin, '--name', 'Bob']);
	await guest.until('Quit');
	await sleep(thinkingMs);
	const [invitation] = /mxi1\w+/.exec(host.output);
	const [started] = await Promise.all([
		guest.press(`\u001B[200~maxit join ${invitation}\u001B[201~`, 'Waiting for Ann'),
		host.press('', 'Your move'),
	]);
	times.start.push(started.ms);

	for (let move = 0; move < movesEach; move++) {
		await sleep(thinkingMs);
		const [mover, other, list] = move % 2 === 0 ? [host, guest, times.toGuest] : [guest, host, times.toHost];
		const [seen] = await Promise.all([other.press('', 'Your move'), mover.press('\r', 'Waiting for')]);
		list.push(seen.ms);
	}

	await Promise.all([host.stop(), guest.stop()]);
}

/** Two built programs in two ptys, against two people at one keyboard in the same rounds. */
export async function friends() {
	const times = {alone: [], toGuest: [], toHost: [], start: []};
	for (let game = 0; game < games; game++) {
		await atOneKeyboard(`${seed} ${game}`, times);
		await overLoopback(`${seed} ${game}`, times);
	}

	row('', 'median', '95%', 'worst', 'to one keyboard');
	const report = (name, list) =>
		row(
			name,
			ms(median(list)),
			ms(quantile(list, 0.95)),
			ms(Math.max(...list)),
			ratio(median(list), median(times.alone)),
		);
	report('a move at one keyboard', times.alone);
	report("the host's move, to the guest's screen", times.toGuest);
	report("the guest's move, to the host's screen", times.toHost);
	report('from the paste to the game', times.start);
}
