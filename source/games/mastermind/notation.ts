import {message, type Message, type Part} from '../../common/message.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {quoted, range, squeezed} from '../../common/words.js';
import {colourLabels, colourNames, countsOf, type Answer, type Clue, type Code, type Shape} from './code.js';

const markNames: Readonly<Record<string, string>> = {x: 'exact', o: 'misplaced', '-': 'absent'};

/** The colours' letters, in the order of their labels. Blue has `b`, so brown has `n`. */
const initials = 'rgbypcownv';
const synonyms: ReadonlyMap<string, string> = new Map([
	['magenta', 'pink'],
	['fuchsia', 'pink'],
	['aqua', 'cyan'],
	['teal', 'cyan'],
	['turquoise', 'cyan'],
	['purple', 'violet'],
	['lilac', 'violet'],
	['mauve', 'violet'],
]);

/** What follows or leads a count. A `b` is left out: it is misplaced in `1A2B`, but black in `1B2W`. */
const countWords = {
	exact: /^(?:exact|blacks?|reds?|bulls?|[ar])$/,
	misplaced: /^(?:misplaced|whites?|cows?|[wc])$/,
};

/** The labels of the colours in play. */
export function labelsOf({colours}: Shape): string {
	return colourLabels.slice(0, colours);
}

/** The colours in play, in words. */
export function coloursInWords({colours}: Shape): string {
	return colours === colourLabels.length ? '1 to 9 and 0' : `1 to ${colours}`;
}

/** Each colour in play with its label: `1 red, 2 green, …`. */
export function paletteInWords(shape: Shape): string {
	return [...labelsOf(shape)].map(label => `${label} ${codeInWords(label)}`).join(', ');
}

/** A code by the names of its colours: `red red green blue`. */
export function codeInWords(code: Code): string {
	return [...code].map(label => colourNames[colourLabels.indexOf(label)]).join(' ');
}

/** A code as a part of a message, so that a screen reader can say its colours. */
export function codePart(code: Code): Part {
	return {kind: 'code', digits: code, colours: codeInWords(code).split(' ')};
}

/** The label that a digit, an initial or a name stands for. */
function labelOf(peg: string): string | undefined {
	const name = synonyms.get(peg) ?? peg;
	return [...colourLabels].find((label, at) => [label, initials[at], colourNames[at]].includes(name));
}

/** Typed text cut into a piece for each peg. */
function pegsIn({pegs}: Shape, text: string): string[] {
	const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
	return words.flatMap(word => {
		const letters = [...word];
		const spelt = letters.every(letter => labelOf(letter) !== undefined);
		// `brown` is five initials as well as a name.
		if (labelOf(word) !== undefined)
			return spelt && words.length === 1 && word.length === pegs ? letters : word;
		// A strange word among others is a strange name, so a refusal should quote all of it.
		return !spelt && words.length > 1 && /^\p{L}+$/u.test(word) ? word : letters;
	});
}

/** The code that some text spells in digits, initials or names, or a `Refusal`. */
export function parseCode(shape: Shape, text: string): Code {
	const labels = pegsIn(shape, text).map(peg => {
		const label = labelOf(peg);
		if (label !== undefined && labelsOf(shape).includes(label)) return label;
		throw new Refusal(`${quoted(peg)} is not a colour in play; use ${paletteInWords(shape)}.`);
	});
	const code = labels.join('');
	if (code.length !== shape.pegs) throw new Refusal(`A code has ${shape.pegs} pegs, not ${code.length}.`);
	if (!shape.repeats && new Set(code).size < code.length) {
		throw new Refusal(message`${codePart(code)} repeats a colour; in this game each is used once at most.`);
	}

	return code;
}

/** How an answer is typed. */
export function answerForm({feedback, pegs}: Shape): string {
	return feedback === 'counts'
		? 'exact, then misplaced, such as 1,2'
		: `x exact, o misplaced or - absent for each peg, such as ${'xo'.padEnd(pegs, '-')}`;
}

/** A row of key pegs as marks, however they are drawn: `BW.` and `●○·` are both `xo-`. */
function asMarks(typed: string): string {
	return typed.replaceAll(/[br●]/g, 'x').replaceAll(/[w○]/g, 'o').replaceAll(/[.·]/g, '-');
}

/** The answer that counts with words make: `1black2white`, `cows2bulls1`, `1a2b`. */
function namedCounts(typed: string): Answer | undefined {
	const bare = typed.replaceAll(/and|pegs?|,/g, '');
	const countsFirst = /^\d/.test(bare) ? bare : bare.replaceAll(/([a-z]{1,9})(\d)/g, '$2$1');
	const [, count, word, otherCount = '0', otherWord] =
		/^(\d)([a-z]+)(?:(\d)([a-z]+))?$/.exec(countsFirst) ?? [];
	if (word === undefined) return undefined;
	const names = (kind: RegExp, name: string | undefined): boolean =>
		name === undefined || name === 'b' || kind.test(name);
	const readings = new Set<Answer>();
	if (names(countWords.exact, word) && names(countWords.misplaced, otherWord))
		readings.add(`${count},${otherCount}`);
	if (names(countWords.misplaced, word) && names(countWords.exact, otherWord))
		readings.add(`${otherCount},${count}`);
	const [reading, rival] = readings;
	if (rival === undefined) return reading;
	throw new Refusal(
		`B could be black, or the B of 1A2B; give ${reading} for ${answerInWords(reading!)}, or ${rival} for ${answerInWords(rival)}.`,
	);
}

function readCounts(typed: string): Answer | undefined {
	if (typed === 'none' || typed === 'nothing') return '0,0';
	if (/^[br●w○.·-]+$/.test(typed)) return countsOf(asMarks(typed)).join(',');
	const [, exact, misplaced] = /^(?:exact)?(\d)(?:exact)?,?(\d)(?:misplaced)?$/.exec(typed) ?? [];
	return exact === undefined ? namedCounts(typed) : `${exact},${misplaced}`;
}

function readMarks({pegs}: Shape, typed: string): Answer | undefined {
	const marks = asMarks(typed);
	return marks.length === pegs && /^[xo-]+$/.test(marks) ? marks : undefined;
}

/** The answer that some text spells, such as `1,2`, `1A2B`, `BWW`, `1 black 2 white` or `●○○`, or a `Refusal`. */
export function parseAnswer(shape: Shape, text: string): Answer {
	const typed = squeezed(text);
	const answer = shape.feedback === 'counts' ? readCounts(typed) : readMarks(shape, typed);
	if (answer === undefined) throw new Refusal(`${quoted(text)} is not an answer; give ${answerForm(shape)}.`);
	const [exact, misplaced] = countsOf(answer);
	if (exact + misplaced > shape.pegs) throw new Refusal(`That counts more than the ${shape.pegs} pegs.`);
	if (exact === shape.pegs - 1 && misplaced === 1) {
		throw new Refusal(`With ${exact} exact, the last peg has nowhere else to go.`);
	}

	return answer;
}

/** Text cut at the blank that ends a whole code, if there is one. */
function cutAfterCode(shape: Shape, text: string): string[] {
	const words = text.trim().split(/\s+/);
	const cuts = range(1, Math.min(shape.pegs, words.length - 1)).map(count =>
		[words.slice(0, count), words.slice(count)].map(part => part.join(' ')),
	);
	return cuts.find(([guess]) => !(attempt(() => parseCode(shape, guess!)) instanceof Refusal)) ?? [];
}

/** The clue that text such as `1122=1,0`, `1122: 1A0B` or `RGBY BWW` spells, or a `Refusal`. */
export function parseClue(shape: Shape, text: string): Clue {
	const [guess, answer, ...rest] = /[=:]/.test(text) ? text.split(/[=:]/) : cutAfterCode(shape, text);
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
export function clueInWords({guess, answer}: Clue): Message {
	return message`${codePart(guess)}: ${answerInWords(answer)}`;
}
