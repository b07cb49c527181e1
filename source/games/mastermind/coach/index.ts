import {gradeOfCost, type Coach, type Grade} from '../../coach.js';
import {attempt, Refusal} from '../../../common/refusal.js';
import {message, type Message} from '../../../common/message.js';
import {counted, grouped} from '../../../common/words.js';
import type {GuessEvaluation} from '../engine/index.js';
import {nudgeTowards, remaining, splitInWords} from './hints.js';
import {codePart, parseCode} from '../notation.js';
import {costOf} from './cost.js';
import {habits} from './habits.js';
import {contradiction, plainFault} from './reasons.js';
import {laneOf} from '../race.js';
import {contradicted, type MastermindState} from '../rules.js';
import {luckOf, mostLeft} from './split.js';

/** A guess that costs more than this is all but wasted. */
const dearestMistake = 0.8;
const ordinaryLuck = 50;
/** Luck is worth a word when it is this far from ordinary. */
const notableLuck = 30;
const tooDeep = 'A better guess was too deep to see.';

function progress(after: MastermindState, had: number, left: number): string {
	if (after.phase === 'answer' || after.phase === 'solved')
		return `${counted(had, 'code')} still fitted the clues.`;
	return left === had
		? 'It rules out no code.'
		: `It narrows ${grouped(had)} codes down to ${grouped(left)}.`;
}

function comparison(best: GuessEvaluation, played: GuessEvaluation): Message {
	const better = codePart(best.move);
	if (best.wins > played.wins)
		return message`${better} would find ${counted(best.wins, 'code')} in time, and this finds ${grouped(played.wins)}.`;
	const saved = Math.max(0.01, Number((best.value - played.value).toFixed(2)));
	const guesses = saved === 1 ? 'a guess' : `${saved} guesses`;
	return message`${better} ${best.exact && played.exact ? 'would save' : 'should save about'} ${guesses} on average.`;
}

function luckInWords(luck = ordinaryLuck): string {
	if (Math.abs(luck - ordinaryLuck) < notableLuck) return '';
	return luck > ordinaryLuck ? ' That was lucky.' : ' That was unlucky.';
}

/** Praise for a guess that fits several clues, which is harder the more of them there are. */
function praiseOf(view: MastermindState, {move, remaining: count}: GuessEvaluation): Grade['praise'] {
	const {length} = view.clues;
	if (length < 2 || contradicted(view, move).length > 0) return undefined;
	const others = count === 1 ? 'no other code does' : `only ${grouped(count)} codes do`;
	return {text: `It fits all ${length} clues, as ${others}.`, difficulty: length};
}

/** Mastermind's evaluations in words. It sees the clues, never the code. */
export const coach: Coach<MastermindState, GuessEvaluation> = {
	habits,
	rulesInBrief: ({shape}) =>
		`${shape.pegs} pegs, ${shape.colours} colours, ${shape.repeats ? 'repeats allowed' : 'no repeats'}.`,

	noDecision: ({phase}) =>
		phase === 'guess' ? undefined : 'Only you know the code, so the coach has no move to suggest.',

	hint(view, best) {
		const {move, wins} = best;
		const steps = {move, nudge: nudgeTowards(view, best), line: splitInWords(view, best)};
		if (best.remaining === 1)
			return {...steps, text: message`Only ${codePart(move)} fits the clues. Proven.`};
		// What wins a race most often depends on the rival too, and the engine does not look at that.
		const proven = view.race ? 'Proven quickest' : 'Proven best';
		const prospect =
			wins < best.remaining
				? `this guess finds ${grouped(wins)} of them in time`
				: `this guess leaves at most ${grouped(mostLeft(view.shape, best))}, and ${(-best.value).toFixed(2)} guesses to go on average`;
		return {
			...steps,
			text: message`Try ${codePart(move)}: ${remaining(best.remaining)}; ${prospect}. ${best.exact ? proven : 'An estimate'}.`,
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
		const {before, move} = step;
		const after = laneOf(step.after, step.seat);
		const answer = after.phase === 'answer' ? undefined : after.clues.at(-1)!.answer;
		const left = answer === undefined ? played.remaining : played.parts[answer]!;
		const luck = answer === undefined ? undefined : luckOf(before.shape, played, answer);
		const grade = {
			...gradeOfCost(costOf(best, played), dearestMistake),
			exact: best.exact && played.exact,
			text: progress(after, played.remaining, left) + luckInWords(luck),
			height: Math.log2(2 * left),
			luck,
		};
		if (grade.cost === 0) return {...grade, best: move, visible: false, praise: praiseOf(before, played)};
		const fault = plainFault(before, best, played);
		return {
			...grade,
			best: best.move,
			visible: fault !== undefined,
			reason: {fault: fault ?? tooDeep, remedy: comparison(best, played)},
		};
	},
};
