import type {Coach, Rank} from '../../coach.js';
import type {Step} from '../../game.js';
import {attempt, Refusal} from '../../../common/refusal.js';
import {joined, message, type Message} from '../../../common/message.js';
import {counted, grouped} from '../../../common/words.js';
import {answerTo, type Code} from '../code.js';
import type {GuessEvaluation} from '../engine/index.js';
import {nudgeTowards, remaining, splitInWords} from './hints.js';
import {answerInWords, codePart, parseCode} from '../notation.js';
import {reasonFor} from './reasons.js';
import {contradicted, type MastermindState} from '../rules.js';
import {luckOf, mostLeft} from './split.js';

/** In a grade, giving up every chance to win counts as this many guesses. */
const guessesForTheGame = 10;
/** Below this, a difference between two means is rounding. */
const negligible = 1e-9;

/** Says which clue rules a guess out, and why; or nothing, if the guess could be the code. */
function contradiction(view: MastermindState, code: Code): Message | undefined {
	const [index] = contradicted(view, code);
	if (index === undefined) return undefined;
	const answer = answerInWords(answerTo(view.shape, code, view.clues[index]!.guess));
	return message`${codePart(code)} can't be the code: if it were, guess ${index + 1} would have got ${answer}.`;
}

/** Ranks a cost in guesses. */
function rankOf(cost: number): Rank {
	if (cost === 0) return 'best';
	if (cost < 0.15) return 'good';
	if (cost < 0.4) return 'inaccuracy';
	return cost < 0.9 ? 'mistake' : 'blunder';
}

/** 100 for a best guess, down to 0 for one that wastes a whole guess. */
function skillOf(cost: number): number {
	return Math.max(0, Math.floor(100 * (1 - cost) + negligible));
}

function progress({after}: Step<MastermindState>, had: number, left: number): string {
	if (after.phase === 'answer' || after.phase === 'solved')
		return `${counted(had, 'code')} still fitted the clues.`;
	return left === had
		? 'It rules out no code.'
		: `It narrows ${grouped(had)} codes down to ${grouped(left)}.`;
}

function comparison(best: GuessEvaluation, played: GuessEvaluation): Message {
	if (best.wins > played.wins)
		return message`${codePart(best.move)} would find ${counted(best.wins, 'code')} in time, and this finds ${grouped(played.wins)}.`;
	const saved = Math.max(0.01, Number((best.value - played.value).toFixed(2)));
	return message`${codePart(best.move)} would save ${saved === 1 ? 'a guess' : `${saved} guesses`} on average.`;
}

/** Mastermind's evaluations in words. It sees the clues, never the code. */
export const coach: Coach<MastermindState, GuessEvaluation> = {
	noDecision: ({phase}) =>
		phase === 'guess' ? undefined : 'Only you know the code, so the coach has no move to suggest.',

	hint(view, best) {
		const {move, wins} = best;
		const steps = {move, nudge: nudgeTowards(view, best), line: splitInWords(view, best)};
		if (best.remaining === 1)
			return {...steps, text: message`Only ${codePart(move)} fits the clues. Proven.`};
		const prospect =
			wins < best.remaining
				? `this guess finds ${grouped(wins)} of them in time`
				: `this guess leaves at most ${grouped(mostLeft(view.shape, best))}, and ${(-best.value).toFixed(2)} guesses to go on average`;
		return {
			...steps,
			text: message`Try ${codePart(move)}: ${remaining(best.remaining)}; ${prospect}. ${best.exact ? 'Proven best' : 'An estimate'}.`,
		};
	},

	check(view, draft, any) {
		const count = `${remaining(any.remaining)}.`;
		const code = attempt(() => parseCode(view.shape, draft));
		if (code instanceof Refusal) return {text: count};
		return {
			text: message`${count} ${contradiction(view, code) ?? message`${codePart(code)} fits every clue.`}`,
		};
	},

	grade(step, best, played) {
		const {before, move, after} = step;
		const chancesLost = Math.max(0, best.wins - played.wins) / best.wins;
		const guessesLost = best.value - played.value > negligible ? best.value - played.value : 0;
		const cost = played.wins > best.wins ? 0 : guessesLost + guessesForTheGame * chancesLost;
		const answer = after.phase === 'answer' ? undefined : after.clues.at(-1)!.answer;
		const left = answer === undefined ? played.remaining : played.parts[answer]!;
		const sentences = [
			progress(step, played.remaining, left),
			cost > 0 ? comparison(best, played) : undefined,
			contradiction(before, move),
		];
		return {
			rank: rankOf(cost),
			best: cost > 0 ? best.move : move,
			cost,
			exact: best.exact && played.exact,
			text: joined(sentences.filter(sentence => sentence !== undefined)),
			height: Math.log2(2 * left),
			reason: cost > 0 ? reasonFor(before, best, played) : undefined,
			skill: skillOf(cost),
			luck: answer === undefined ? undefined : luckOf(before.shape, played, answer),
		};
	},
};
