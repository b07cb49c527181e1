import {analyse, type Analysis} from '../../games/maxit/engine/index.js';
import {maxit} from '../../games/maxit/index.js';
import {squareName} from '../../games/maxit/notation.js';
import {linesOpen} from '../../games/maxit/rules.js';
import {Refusal, within} from '../../games/refusal.js';
import {printable, signed} from '../../games/words.js';
import {dealer} from '../dealer.js';
import {printSolution, viewAfter, type Job} from './solver.js';

function worthOf({value, exact, lower, upper}: Analysis): string {
	if (exact) return `${signed(value)} to the mover, proven`;
	const bounds = [
		lower > -Infinity && `at least ${signed(lower)}`,
		upper < Infinity && `at most ${signed(upper)}`,
	];
	const proven = bounds.filter(bound => bound !== false).map(bound => `; ${bound} is proven`);
	return `about ${signed(value)} to the mover, an estimate${proven.join('')}`;
}

/** Solves board files. All are read first, so a bad one costs no waiting and leaves no half output. */
export function solve(job: Job): void {
	const {parsed, choices} = job;
	if (parsed.words.length === 0)
		throw new Refusal('Name a board file, mastermind or tictactoe; see maxit solve --help.');
	const moves = choices.moves?.match(/[^\s,;]+/g) ?? [];
	const boards = parsed.words.map(board => {
		const match = dealer(choices.seed, job.warn)(maxit, {...choices, board});
		const label = printable(board);
		return {label, position: within(label, () => viewAfter(maxit, match, moves)).position};
	});

	for (const {label, position} of boards) {
		const name = (square: number): string => squareName(position.size, square);
		printSolution(job, `${label}, taking from ${linesOpen(position)}`, effort => {
			const analysis = analyse(position, effort);
			return {
				...analysis,
				move: name(analysis.move),
				line: analysis.line.map(name),
				worth: worthOf(analysis),
			};
		});
	}
}
