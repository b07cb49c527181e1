import type {Clue, Shape} from '../../games/mastermind/code.js';
import {advise, playAll} from '../../games/mastermind/engine/index.js';
import {anyCodeFits} from '../../games/mastermind/fits.js';
import {parseClue} from '../../games/mastermind/notation.js';
import {shapeOf, shapeOptions} from '../../games/mastermind/options.js';
import {settle} from '../../games/options.js';
import {Refusal, within} from '../../games/refusal.js';
import {counted, grouped, quoted} from '../../games/words.js';
import {histogramLines} from '../../match/stats-text.js';
import {refuseExtra} from '../arguments.js';
import type {Job} from './solver.js';

const label = 'Mastermind';
const linesPerWrite = 4096;

function certainty(exact: boolean): string {
	return exact ? 'proven optimal' : 'by a heuristic, not proven optimal';
}

function readClues(shape: Shape, texts: readonly string[]): Clue[] {
	const clues: Clue[] = [];
	for (const text of texts) {
		within(`--clue ${quoted(text)}`, () => {
			clues.push(parseClue(shape, text));
			if (!anyCodeFits(shape, clues))
				throw new Refusal('no code fits the clues up to this one; check their answers.');
		});
	}

	return clues;
}

function printGuess(job: Job, shape: Shape, clues: readonly Clue[]): void {
	const {guess, remaining, expected, worst, exact} = job.search(label, effort =>
		advise(shape, clues, effort),
	);
	job.print(
		job.json
			? [JSON.stringify({guess, remaining, expected: Number(expected.toFixed(3)), exact})]
			: [
					label,
					`  Best guess  ${guess}, ${certainty(exact)}`,
					`  Remaining   ${counted(remaining, 'code')}${remaining > 1 ? `; this guess leaves at most ${grouped(worst)}` : ''}`,
					`  Expected    ${expected.toFixed(3)} guesses, this one included`,
				],
	);
}

function printAll(job: Job, shape: Shape, clues: readonly Clue[]): void {
	const {exact, games} = job.search(label, effort => playAll(shape, clues, effort));
	if (job.json) {
		let lines: string[] = [];
		for (const {secret, guesses} of games) {
			if (lines.push(JSON.stringify({secret, guesses})) < linesPerWrite) continue;
			job.print(lines);
			lines = [];
		}

		job.print(lines);
		if (!exact) job.warn(`This strategy was found ${certainty(exact)}.`);
		return;
	}

	const histogram = new Map<number, number>();
	let [codes, total] = [0, 0];
	for (const {guesses} of games) {
		histogram.set(guesses.length, (histogram.get(guesses.length) ?? 0) + 1);
		codes++;
		total += guesses.length;
	}

	job.print([
		`${label}, ${counted(codes, 'code')}`,
		`  Total  ${total} guesses, ${certainty(exact)}`,
		`  Mean   ${(total / codes).toFixed(4)}`,
		...histogramLines(histogram, 40),
	]);
}

/** Finds the best guess after some clues, or plays the whole strategy. */
export function solve(job: Job): void {
	refuseExtra(job.parsed.words, 'maxit solve');
	const shape = shapeOf(settle(shapeOptions, job.choices));
	const clues = readClues(shape, job.parsed.flags.get('clue') ?? []);
	(job.choices.all === 'yes' ? printAll : printGuess)(job, shape, clues);
}
