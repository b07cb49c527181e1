import {median, ms, ratio, row, runNode, solve, sum} from './measure.js';

/** Whole runs of `maxit solve mastermind`, against an empty Node: each strategy in 10 seconds at most, and hints in one. */
export function strategies() {
	const baseline = median(Array.from({length: 9}, () => runNode(['-e', '0']).ms));
	const shapes = [
		[4, 4],
		[4, 5],
		[5, 4],
		[4, 6],
		[5, 5],
		[4, 7],
		[4, 8, '--no-repeats'],
		[4, 8],
		[4, 10],
		[5, 6],
		[5, 8],
		[6, 6],
		[6, 10],
	];
	row('', 'total', 'mean', 'time', '× node -e 0', 'memory');
	for (const [pegs, colours, ...more] of shapes) {
		const {
			rows,
			ms: time,
			memory,
		} = solve('mastermind', '--pegs', pegs, '--colours', colours, ...more, '--all');
		const total = sum(rows.map(({guesses}) => guesses.length));
		row(
			`${pegs}×${colours} ${more}`,
			total,
			(total / rows.length).toFixed(4),
			ms(time),
			ratio(time, baseline),
			memory,
		);
	}

	for (const clues of [[], ['--clue', '112233=1,1']]) {
		const {ms: time, memory} = solve('mastermind', '--pegs', 6, '--colours', 10, ...clues, '--think', 1000);
		row(
			`one guess on 6×10, ${clues.length / 2} clues, --think 1000`,
			'',
			'',
			ms(time),
			ratio(time, baseline),
			memory,
		);
	}
}
