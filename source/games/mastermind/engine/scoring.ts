import {answerTo, countsOf, type Answer, type Shape} from '../code.js';
import {countBits} from './bits.js';
import {colourAt, tallyOf, unpack, type CodeList, type Packed, type Tally} from './codes.js';

/** An answer as a small number. For `counts` feedback it is below 32, and below 16 with up to four pegs. */
export type Score = number;

/** The score of a right guess. */
export const win: Score = 0;

/** Work is counted in nodes, each about as much as scoring one guess against one code. So many take a millisecond. */
export const nodesPerMs = 200_000;

/** A mark for each peg makes a score in base 3, with these digits. */
const marks = 'xo-';

/** Every score of the shape is below this. */
export function scoreLimit({pegs, feedback}: Shape): number {
	return feedback === 'pegs' ? 3 ** pegs : countsScore(pegs, pegs) + 1;
}

/** No guess can get more answers than this. With all but one peg exact, the last cannot be misplaced. */
export function answerCount(shape: Shape): number {
	return scoreLimit(shape) - (shape.feedback === 'pegs' ? shape.pegs : 1);
}

/** The score for `counts` feedback. It numbers the pairs in a triangle, since the absent pegs are among the inexact ones. */
export function countsScore(inexact: number, absent: number): Score {
	return ((inexact * (inexact + 1)) >> 1) + absent;
}

/** The score that stands for an answer. */
export function scoreOf({pegs, feedback}: Shape, answer: Answer): Score {
	if (feedback === 'pegs') return [...answer].reduce((score, mark) => 3 * score + marks.indexOf(mark), 0);
	const [exact, misplaced] = countsOf(answer);
	return countsScore(pegs - exact, pegs - exact - misplaced);
}

/** How many pegs differ between two codes. */
export function countInexact(guess: Packed, code: Packed): number {
	const different = guess ^ code;
	const folded = different | (different >> 2);
	return (Math.imul((folded | (folded >> 1)) & 0x11_11_11, 0x11_11_11) >> 20) & 15;
}

/** The score for `pegs` feedback, from marking the pegs one by one. */
function marksScore(pegs: number, guess: Packed, code: Packed): Score {
	// Three bits for each colour count the code's pegs that no peg of the guess has claimed.
	let unclaimed = 0;
	for (let peg = 0; peg < pegs; peg++) {
		const colour = colourAt(code, peg);
		if (colour !== colourAt(guess, peg)) unclaimed += 1 << (3 * colour);
	}

	let digits = 0;
	for (let peg = 0; peg < pegs; peg++) {
		const colour = colourAt(guess, peg);
		digits *= 3;
		if (colour === colourAt(code, peg)) continue;
		const found = (((unclaimed >> (3 * colour)) & 7) + 7) >> 3;
		unclaimed -= found << (3 * colour);
		digits += 2 - found;
	}

	return digits;
}

/** How many of the marks in a score for `pegs` feedback say that a peg is absent. */
function countAbsentMarks(score: Score): number {
	let absent = 0;
	for (let digits = score; digits > 0; digits = (digits / 3) | 0) absent += (digits % 3) >> 1;
	return absent;
}

/** How many pegs of a guess are neither exact nor misplaced. `shared` is the bits that the two tallies share. */
export function countAbsent(pegs: number, guess: Packed, code: Packed, shared: Tally): number {
	return shared < 0 ? countAbsentMarks(marksScore(pegs, guess, code)) : pegs - countBits(shared);
}

/** The score that `guess` gets when the secret is `code`. `shared` is as for `countAbsent`. */
export function score({pegs, feedback}: Shape, guess: Packed, code: Packed, shared: Tally): Score {
	if (feedback === 'pegs') return marksScore(pegs, guess, code);
	return countsScore(countInexact(guess, code), countAbsent(pegs, guess, code, shared));
}

/** Writes the score that each code of a list gives to a guess. */
export function scoreEach(
	shape: Shape,
	guess: Packed,
	{codes, tallies}: CodeList,
	scores: Uint16Array,
): void {
	const tally = tallyOf(guess, shape.pegs);
	for (let index = 0; index < codes.length; index++) {
		scores[index] = score(shape, guess, codes[index]!, tally & tallies[index]!);
	}
}

/** How many codes of a list give each answer to a guess. */
export function countAnswers(
	shape: Shape,
	{codes, tallies}: CodeList,
	guess: Packed,
): Record<Answer, number> {
	const tally = tallyOf(guess, shape.pegs);
	const sizes = new Int32Array(scoreLimit(shape));
	const examples = new Int32Array(scoreLimit(shape));
	for (let index = 0; index < codes.length; index++) {
		const found = score(shape, guess, codes[index]!, tally & tallies[index]!);
		sizes[found]!++;
		examples[found] = codes[index]!;
	}

	const counts: Record<Answer, number> = {};
	for (const [found, size] of sizes.entries()) {
		if (size > 0)
			counts[answerTo(shape, unpack(examples[found]!, shape.pegs), unpack(guess, shape.pegs))] = size;
	}

	return counts;
}
