import {Refusal} from '../refusal.js';
import {quoted, squeezed} from '../words.js';
import {colourLabels, countsOf, type Answer, type Clue, type Code, type Shape} from './code.js';

const markNames: Readonly<Record<string, string>> = {x: 'exact', o: 'misplaced', '-': 'absent'};

/** The labels of the colours in play. */
export function labelsOf({colours}: Shape): string {
	return colourLabels.slice(0, colours);
}

/** The colours in play, in words. */
export function coloursInWords({colours}: Shape): string {
	return colours === colourLabels.length ? '1 to 9 and 0' : `1 to ${colours}`;
}

/** The code that some text spells, or a `Refusal`. */
export function parseCode(shape: Shape, text: string): Code {
	const code = squeezed(text).replaceAll(',', '');
	const stranger = [...code].find(label => !labelsOf(shape).includes(label));
	if (stranger !== undefined)
		throw new Refusal(`${quoted(stranger)} is not a colour; use ${coloursInWords(shape)}.`);
	if (code.length !== shape.pegs) throw new Refusal(`A code has ${shape.pegs} pegs, not ${code.length}.`);
	if (!shape.repeats && new Set(code).size < code.length) {
		throw new Refusal(`${code} repeats a colour; in this game each is used once at most.`);
	}

	return code;
}

/** How an answer is typed. */
export function answerForm({feedback, pegs}: Shape): string {
	return feedback === 'counts'
		? 'exact, then misplaced, such as 1,2'
		: `x exact, o misplaced or - absent for each peg, such as ${'xo'.padEnd(pegs, '-')}`;
}

/** The answer that some text spells, or a `Refusal`. */
export function parseAnswer(shape: Shape, text: string): Answer {
	const typed = squeezed(text).replaceAll(/exact|misplaced/g, '');
	const form = shape.feedback === 'counts' ? /^\d,?\d$/ : new RegExp(`^[xo-]{${shape.pegs}}$`);
	if (!form.test(typed)) throw new Refusal(`${quoted(text)} is not an answer; give ${answerForm(shape)}.`);
	const answer = typed.replace(/^(\d),?/, '$1,');
	const [exact, misplaced] = countsOf(answer);
	if (exact + misplaced > shape.pegs) throw new Refusal(`That counts more than the ${shape.pegs} pegs.`);
	if (exact === shape.pegs - 1 && misplaced === 1) {
		throw new Refusal(`With ${exact} exact, the last peg has nowhere else to go.`);
	}

	return answer;
}

/** The clue that text such as `1122=1,0` spells, or a `Refusal`. */
export function parseClue(shape: Shape, text: string): Clue {
	const [guess, answer, ...rest] = text.split('=');
	if (answer === undefined || rest.length > 0) throw new Refusal(`Write GUESS=ANSWER: ${answerForm(shape)}.`);
	return {guess: parseCode(shape, guess!), answer: parseAnswer(shape, answer)};
}

/** An answer in words: `1 exact, 2 misplaced`, and then each peg's mark if it has them. */
export function answerInWords(answer: Answer): string {
	const [exact, misplaced] = countsOf(answer);
	const each = answer.includes(',') ? '' : ` (${[...answer].map(mark => markNames[mark]).join(', ')})`;
	return `${exact} exact, ${misplaced} misplaced${each}`;
}

/** A clue in words. */
export function clueInWords({guess, answer}: Clue): string {
	return `${guess}: ${answerInWords(answer)}`;
}
