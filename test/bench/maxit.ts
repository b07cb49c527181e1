import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {squareName} from '../../source/games/maxit/notation.js';
import {formatBoard} from '../../source/games/maxit/wording.js';
import {choose, matchOf, playOut} from '../support/matches.js';
import {bin} from '../support/pty.js';
import {scratchFile} from '../support/scratch.js';
import {textbook} from './maxit-textbook.js';
import {median, ms, ratio, row, seed, solve, sum, timed} from './measure.js';

const deals = (size, count, rules) =>
	Array.from({length: count}, (_, index) =>
		matchOf('maxit', {size: String(size), rules, seed: `${seed} ${index}`}),
	);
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

const level = (name, time) => (view, random) => choose('maxit', view, name, random, time).move;

/** Plays each deal from both seats, and prints the first player's results. */
function duel(name, matches, ours, theirs) {
	const margins = matches.flatMap(match =>
		[0, 1].map(seat => {
			const {scores} = playOut(match, (view, mover, random) =>
				(mover === seat ? ours : theirs)(view, random),
			).view;
			return scores[seat] - scores[1 - seat];
		}),
	);
	const count = sign => margins.filter(margin => Math.sign(margin) === sign).length;
	row(name, `${count(1)}–${count(0)}–${count(-1)}`, `${(sum(margins) / margins.length).toFixed(1)} a game`);
}

/** Won, drawn and lost with seats swapped: each level against the one below, and the expert against the textbook. */
export function strength() {
	duel('greedy against random, 5×5', deals(5, 150), level('greedy'), level('random'));
	duel('smart against greedy, 5×5', deals(5, 150), level('smart'), level('greedy'));
	duel('expert against smart, 5×5', deals(5, 150), level('expert', 1000), level('smart'));
	duel(
		'expert at 10 ms against smart, classic 8×8',
		deals(8, 25, 'classic'),
		level('expert', 10),
		level('smart'),
	);
	const book = ({position}) => squareName(position.size, textbook(position, 200).move);
	duel(
		'expert at 10 ms, textbook at 200, 7×7–10×10',
		[7, 8, 9, 10].flatMap(size => deals(size, 3)),
		level('expert', 10),
		book,
	);
}
