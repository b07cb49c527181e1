import {histogramLines} from '../../common/charts.js';
import {Refusal, within} from '../../common/refusal.js';
import type {Solver} from '../solver.js';
import {counted, grouped, quoted} from '../../common/words.js';
import {mostLeft} from './coach/split.js';
import type {Clue, Code} from './code.js';
import type {GuessEvaluation} from './engine/index.js';
import {anyCodeFits} from './fits.js';
import {parseClue} from './notation.js';
import {guessesOption, limits, shapeOptions} from './options.js';
import type {MastermindState} from './rules.js';

type Games = Iterable<{readonly secret: Code; readonly guesses: readonly Code[]}>;

function certainty(exact: boolean): string {
	return exact ? 'proven optimal' : 'by a heuristic, not proven optimal';
}

function withClues(view: MastermindState, texts: readonly string[]): Clue[] {
	const clues = [...view.clues];
	for (const text of texts) {
		within(`--clue ${quoted(text)}`, () => {
			clues.push(parseClue(view.shape, text));
			if (!anyCodeFits(view.shape, clues))
				throw new Refusal('no code fits the clues up to this one; check their answers.');
		});
	}

	return clues;
}

function* jsonLines(games: Games): Generator<string> {
	for (const {secret, guesses} of games) yield JSON.stringify({secret, guesses});
}

function summary(games: Games, exact: boolean): string[] {
	const histogram = new Map<number, number>();
	let codes = 0;
	let total = 0;
	let lost = 0;
	for (const {secret, guesses} of games) {
		if (guesses.at(-1) === secret) histogram.set(guesses.length, (histogram.get(guesses.length) ?? 0) + 1);
		else lost++;
		codes++;
		total += guesses.length;
	}

	const lines = [`Mastermind, ${counted(codes, 'code')}`];
	if (lost > 0) lines.push(`  Found  ${grouped(codes - lost)} in time`);
	lines.push(`  Total  ${total} guesses, ${certainty(exact)}`, `  Mean   ${(total / codes).toFixed(4)}`);
	return [...lines, ...histogramLines(histogram, 40)];
}

/** `maxit solve mastermind`. */
export const solver: Solver<MastermindState, GuessEvaluation> = {
	flags: [
		...shapeOptions,
		{...guessesOption, about: `${guessesOption.about}, the clues included`},
		{
			name: 'clue',
			argument: 'CLUE',
			about: 'a guess and its answer: 1122=1,0 or 1122=xo--; repeatable',
			repeatable: true,
		},
		{name: 'all', about: 'play the strategy against every code'},
	],

	setUp(start, flag) {
		const clues = withClues(start, flag('clue'));
		const usedUp = clues.length >= start.guesses;
		// Nobody who leaves the limit out wants it to refuse their clues or to cut a strategy short.
		if (flag('guesses').length === 0 && (usedUp || flag('all').includes('yes')))
			return {...start, clues, guesses: clues.length + limits.guesses[1]};
		if (usedUp) throw new Refusal(`The clues use up all ${start.guesses} guesses; raise --guesses.`);
		return {...start, clues};
	},

	heading: () => 'Mastermind',

	solution({shape, guesses, clues}, best) {
		const {move, remaining, value, exact, wins} = best;
		const expected = (-value).toFixed(3);
		const leaves = remaining > 1 ? `; this guess leaves at most ${grouped(mostLeft(shape, best))}` : '';
		return {
			fields: {guess: move, remaining, expected: Number(expected), exact, wins},
			rows: [
				['Best guess', `${move}, ${certainty(exact)}`],
				['Remaining', `${counted(remaining, 'code')}${leaves}`],
				['Found', `${grouped(wins)} within the ${counted(guesses - clues.length, 'guess', 'guesses')} left`],
				['Expected', `${expected} guesses, this one included`],
			],
		};
	},

	async strategy(view, search, json) {
		const {playAll} = await import('./engine/index.js');
		const {exact, games} = playAll(view, search);
		if (!json) return {lines: summary(games, exact)};
		return {
			lines: jsonLines(games),
			warning: exact ? undefined : `This strategy was found ${certainty(exact)}.`,
		};
	},
};
