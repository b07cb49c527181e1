// Finds what a person could have seen to be wrong with a guess.
import {message, type Message} from '../../../common/message.js';
import {counted} from '../../../common/words.js';
import {answerTo, countsOf, type Clue, type Code} from '../code.js';
import type {GuessEvaluation} from '../engine/index.js';
import {answerInWords, codePart} from '../notation.js';
import {contradicted, type MastermindState} from '../rules.js';
import {groupsOf, mostLeft} from './split.js';

/** With this many codes left, a person can list them and try a guess against each. */
const fewCodes = 6;

/** Says which clue rules a guess out, and why; or nothing, if the guess could be the code. */
export function contradiction(view: MastermindState, code: Code): Message | undefined {
	const [index] = contradicted(view, code);
	if (index === undefined) return undefined;
	const answer = answerInWords(answerTo(view.shape, code, view.clues[index]!.guess));
	return message`${codePart(code)} can't be the code: if it were, guess ${index + 1} would have got ${answer}.`;
}

/** Whether one clue is enough to show that a colour is not in the code. */
function rulesOut({guess, answer}: Clue, colour: string): boolean {
	const [exact, misplaced] = countsOf(answer);
	if (!guess.includes(colour)) return exact + misplaced === guess.length;
	return exact + misplaced === 0 || [...guess].every((label, peg) => label !== colour || answer[peg] === '-');
}

/** The pegs of a guess whose colours are plainly not in the code. */
function deadPegs({clues}: MastermindState, guess: Code): string[] {
	return [...guess].filter(colour => clues.some(clue => rulesOut(clue, colour)));
}

/** Says so if a guess spends more pegs than the best one on colours that are ruled out. */
function wastedPegs(view: MastermindState, best: Code, played: Code): Message | undefined {
	const dead = deadPegs(view, played);
	if (dead.length <= deadPegs(view, best).length) return undefined;
	const colour = dead[0]!;
	const pegs = counted(dead.filter(label => label === colour).length, 'peg');
	const guess = view.clues.findIndex(clue => rulesOut(clue, colour)) + 1;
	return message`It spends ${pegs} on colour ${codePart(colour)}, which guess ${guess} had ruled out.`;
}

/** What is wrong with a guess that costs something, if a person could have seen it. It never names the best guess. */
export function plainFault(
	view: MastermindState,
	best: GuessEvaluation,
	played: GuessEvaluation,
): Message | undefined {
	const repeated = view.clues.findIndex(({guess}) => guess === played.move);
	if (repeated >= 0) return `It repeats guess ${repeated + 1}, so its answer was already known.`;

	// A guess that can't be the code is sometimes the best, and then that is not what is wrong with this one.
	const against = contradiction(view, played.move);
	const wasted = wastedPegs(view, best.move, played.move);
	if (wasted !== undefined) return wasted;
	if (against !== undefined && contradicted(view, best.move).length === 0) return against;

	if (groupsOf(played).length === 1)
		return 'Every code that fits gives it the same answer, so it tells nothing.';
	if (new Set(played.move).size === 1 && new Set(best.move).size > 1)
		return 'It tries only one colour, so its answer says nothing of the order.';
	const most = mostLeft(view.shape, played);
	if (played.remaining <= fewCodes && most > mostLeft(view.shape, best))
		return `Only ${played.remaining} codes fitted, and ${most} of them give it the same answer.`;
	return undefined;
}
