import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {signed} from '../../source/common/words.js';
import {squareName} from '../../source/games/maxit/notation.js';
import {formatBoard} from '../../source/games/maxit/wording.js';
import {matchOf} from '../support/matches.js';
import {bin} from '../support/pty.js';
import {scratchFile} from '../support/scratch.js';
import {duel, duelHeading, level} from './arena.js';
import {textbook} from './maxit-textbook.js';
import {median, ms, ratio, row, seed, solve, timed} from './measure.js';

const deals = (size, count) =>
	Array.from({length: count}, (_, index) => matchOf('maxit', {size: String(size), seed: `${seed} ${index}`}));
const seconds = time => `${Math.round(time / 1000)} s`;
const filesOf = matches => matches.map(({deal}) => scratchFile(formatBoard(deal.setup).join('\n')));

/** Whole runs of `maxit solve` from the first move, start-up included, against the textbook search on 5×5. */
export function solving() {
	const fives = deals(5, 20);
	const ours = solve(...filesOf(fives));
	const baseline = timed(() => fives.map(({deal}) => textbook(deal.setup).value));
	assert.deepEqual(
		ours.rows.map(({exact, value}) => exact && value),
		baseline.result,
	);
	row('textbook, 20 boards of 5×5', ms(baseline.ms));
	row('solve, the same boards', ms(ours.ms), `${ratio(baseline.ms, ours.ms)} as fast`, ours.memory);

	const sixes = solve(...filesOf(deals(6, 20)));
	const times = sixes.rows.map(one => one.ms);
	assert.ok(sixes.rows.every(({exact}) => exact));
	row('solve, 20 boards of 6×6', ms(sixes.ms), `${ratio(sixes.ms, baseline.ms)} the time`, sixes.memory);
	row('  a board: median, slowest', ms(median(times)), ms(Math.max(...times)));
}

/** Ten boards of 7×7 from the first move: what is proven in the default 10 seconds, and how long a whole proof takes. */
export function record() {
	const files = filesOf(deals(7, 10));
	const text = execFileSync(process.execPath, [bin, 'solve', ...files], {encoding: 'utf8'});
	const count = pattern => text.match(pattern)?.length ?? 0;
	row(
		'7×7 in 10 s, of 10: value, at least a win',
		count(/mover, proven/g),
		count(/\+\d+ to the mover, proven|at least \+/g),
	);
	const {rows, memory} = solve(...files, '--think', 30_000);
	const proven = rows.filter(({exact}) => exact).map(one => one.ms);
	row('7×7 in 30 s, of 10: value', proven.length, memory);
	row(
		'  their times',
		proven
			.toSorted((a, b) => a - b)
			.map(ms)
			.join(', '),
	);
	row('10×10 for 10 s', solve(...filesOf(deals(10, 1))).memory);
}

/** Whole deals of the 1982 game, each proven from its first move. It takes many minutes. */
export function classicDeals() {
	row('classic 8×8', 'value', 'best move', 'nodes', 'time', 'memory');
	const times = [1, 2, 3, 4, 5].map(deal => {
		const {rows, memory} = solve('--size', 8, '--rules', 'classic', '--seed', deal, '--think', 'forever');
		const [{value, move, exact, nodes, ms: time}] = rows;
		assert.ok(exact);
		row(`  seed ${deal}`, signed(value), move, nodes.toLocaleString('en'), seconds(time), memory);
		return time;
	});
	row('  median time', seconds(median(times)));
}

/** The arena's results on fair deals: the named levels, and the expert against the textbook. */
export async function strength() {
	duelHeading('fair deals');
	for (const [name, below] of [
		['greedy', 'random'],
		['smart', 'greedy'],
		['expert', 'smart'],
	])
		await duel(`${name} against ${below}, 5×5`, [level(name), level(below)], {size: '5'}, 300);
	const hasty = level('expert', 10);
	await duel('expert at 10 ms against smart, classic 8×8', [hasty, level('smart')], {rules: 'classic'}, 50);
	const book = {move: ({position}) => ({move: squareName(position.size, textbook(position, 200).move)})};
	for (const size of ['7', '8', '9', '10'])
		await duel(`expert at 10 ms, textbook at 200, ${size}×${size}`, [hasty, book], {size}, 6);
}
