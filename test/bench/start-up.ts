import {example} from '../support/matches.js';
import {bin} from '../support/pty.js';
import {scratchFile} from '../support/scratch.js';
import {median, ms, ratio, row} from './measure.js';
import {Stopwatch} from './stopwatch.js';

/** From launch to the first prompt or the exit, in a pty, against an empty Node in the same rounds. */
export async function startUp() {
	const cases = {
		'node -e 0': [['-e', '0']],
		menu: [[bin], 'Quit'],
		'Maxit 2×2': [[bin, '2'], 'Your move'],
		'Maxit 10×10': [[bin, '10'], 'Your move'],
		'Mastermind 6×10': [[bin, 'mastermind', '--pegs', '6', '--colours', '10'], 'Your guess'],
		'plain Maxit 10×10': [[bin, '10', '--plain'], 'move: '],
		'plain Mastermind 6×10': [[bin, 'mastermind', '--pegs', '6', '--colours', '10', '--plain'], 'guess: '],
		'solve 3×3': [[bin, 'solve', scratchFile(example)]],
		'solve tictactoe': [[bin, 'solve', 'tictactoe']],
	};
	const times = Object.keys(cases).map(() => []);
	for (let round = 0; round < 15; round++) {
		for (const [index, [args, wanted]] of Object.values(cases).entries()) {
			const program = new Stopwatch(args);
			times[index].push(wanted ? (await program.until(wanted)).ms : await program.exited);
			if (wanted) await program.stop();
		}
	}

	for (const [index, name] of Object.keys(cases).entries())
		row(name, ms(median(times[index])), ratio(median(times[index]), median(times[0])));
}
