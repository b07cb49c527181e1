import type {Effort} from '../effort.js';
import type {Step} from '../game.js';
import type {Choice, Grade, Hint, Mind, Rank} from '../mind.js';
import {attempt, Refusal} from '../refusal.js';
import {counted, grouped} from '../words.js';
import {answerTo, type Code} from './code.js';
import {advise, assist, compareGuess, countCodes} from './engine/index.js';
import {answerInWords, parseCode} from './notation.js';
import {contradicted, type MastermindState} from './rules.js';

function remaining(count: number): string {
	return counted(count, 'code remains', 'codes remain');
}

/** Says which clue rules a guess out, and why; or nothing, if the guess could be the code. */
function contradiction(view: MastermindState, code: Code): string | undefined {
	const [index] = contradicted(view, code);
	if (index === undefined) return undefined;
	const {guess} = view.clues[index]!;
	return `${code} contradicts clue ${index + 1}: ${guess} would have got ${answerInWords(answerTo(view.shape, code, guess))}.`;
}

function hint(view: MastermindState, effort: Effort): Hint {
	if (view.phase !== 'guess') return {text: 'Only you know the code, so the coach has no move to suggest.'};
	const advice = advise(view.shape, view.clues, effort);
	const move = advice.guess;
	if (advice.remaining === 1) return {move, text: `Only ${move} fits the clues. Proven.`};
	const certainty = advice.exact ? 'Proven best' : 'An estimate';
	return {
		move,
		text: `Try ${move}: ${remaining(advice.remaining)}; this guess leaves at most ${grouped(advice.worst)}, and ${advice.expected.toFixed(2)} guesses to go on average. ${certainty}.`,
	};
}

function check(view: MastermindState, draft: string): Hint {
	const count = `${remaining(countCodes(view.shape, view.clues))}.`;
	const code = attempt(() => parseCode(view.shape, draft));
	if (code instanceof Refusal) return {text: count};
	return {text: `${count} ${contradiction(view, code) ?? `${code} fits every clue.`}`};
}

/** Ranks a cost in guesses. */
function rankOf(cost: number): Rank {
	if (cost < 1e-9) return 'best';
	if (cost < 0.15) return 'good';
	if (cost < 0.4) return 'inaccuracy';
	return cost < 0.9 ? 'mistake' : 'blunder';
}

function grade({before, move, after}: Step<MastermindState>, effort: Effort): Grade | undefined {
	if (before.phase !== 'guess') return undefined;
	const {shape, clues} = before;
	const {best, bestExpected, expected, exact} = compareGuess(shape, clues, move, effort);
	const cost = expected - bestExpected;
	const left = countCodes(shape, after.clues);
	const had = counted(countCodes(shape, clues), 'code');
	const sentences = [
		after.phase === 'answer' ? `Chosen among ${had}.` : `From ${had} to ${grouped(left)}.`,
		best === move ? undefined : `It costs ${cost.toFixed(2)} guesses against ${best}.`,
		contradiction(before, move),
	];
	return {
		rank: rankOf(cost),
		best,
		cost,
		exact,
		text: sentences.filter(Boolean).join(' '),
		before: clues.length + bestExpected,
		after: Math.log2(2 * left),
	};
}

/** Mastermind's code breaker and coach. They see the clues, never the code. */
export const mind: Mind<MastermindState> = {
	choose({shape, clues}, _level, _random, effort): Choice {
		const {guess, exact} = advise(shape, clues, effort);
		return {move: guess, proven: exact};
	},
	hint,
	check,
	grade,
	assist,
};
