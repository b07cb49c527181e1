import {countsOf, type Clue, type Code, type Shape} from '../code.js';
import {withinReach} from '../fits.js';
import {countBits} from './bits.js';
import {Deadline} from '../../../search/deadline.js';
import {
	colourAt,
	listOfSize,
	pack,
	tallyOf,
	unpack,
	withColour,
	withPeg,
	type CodeList,
	type Packed,
	type Tally,
} from './codes.js';
import {countInexact, nodesPerMs, score, scoreOf} from './scoring.js';

/** Whether to go on with the codes whose first `length` pegs are `start`. */
type Filter = (start: Packed, tally: Tally, length: number) => boolean;

/** The legal codes that pass a filter at every length, in the order of their labels. */
function list({pegs, colours, repeats}: Shape, deadline: Deadline, accepts: Filter | undefined): CodeList {
	// Pages that are never written cost nothing, so room for every code is cheaper than growing.
	const {codes, tallies} = listOfSize(colours ** pegs);

	function extend(start: Packed, startTally: Tally, peg: number, listed: number): number {
		deadline.spend(4 * colours);
		for (let colour = 0; colour < colours; colour++) {
			if (!repeats && startTally & (1 << colour)) continue;
			const code = withColour(start, peg, colour);
			const tally = withPeg(startTally, colour);
			if (accepts && !accepts(code, tally, peg + 1)) continue;
			if (peg + 1 < pegs) {
				listed = extend(code, tally, peg + 1, listed);
			} else {
				codes[listed] = code;
				tallies[listed++] = tally;
			}
		}

		return listed;
	}

	const size = extend(0, 0, 0, 0);
	return {codes: codes.subarray(0, size), tallies: tallies.subarray(0, size)};
}

/** How many legal codes there are. */
export function countCodes({pegs, colours, repeats}: Shape): number {
	let count = 1;
	for (let peg = 0; peg < pegs; peg++) count *= repeats ? colours : colours - peg;
	return count;
}

/** The codes that fit the clues. */
export function fittingCodes(shape: Shape, clues: readonly Clue[], deadline: Deadline): CodeList {
	const tests = clues.map(({guess, answer}) => {
		const [exact, misplaced] = countsOf(answer);
		const packed = pack(guess);
		return {
			guess: packed,
			tally: tallyOf(packed, shape.pegs),
			score: scoreOf(shape, answer),
			exact,
			common: exact + misplaced,
		};
	});

	function mayFit(start: Packed, tally: Tally, length: number): boolean {
		const open = shape.pegs - length;
		for (let index = 0; index < tests.length; index++) {
			const test = tests[index]!;
			const shared = test.tally & tally;
			if (open === 0) {
				if (score(shape, test.guess, start, shared) !== test.score) return false;
				continue;
			}

			const exact = length - countInexact(test.guess & ((1 << (4 * length)) - 1), start);
			if (!withinReach(test.exact - exact, open)) return false;
			if (shared >= 0 && !withinReach(test.common - countBits(shared), open)) return false;
		}

		return true;
	}

	return list(shape, deadline, clues.length > 0 ? mayFit : undefined);
}

/** The first `most` codes that fit the clues. */
export function codesThatFit(shape: Shape, clues: readonly Clue[], most: number): Code[] {
	const {codes} = fittingCodes(shape, clues, Deadline.start({}, nodesPerMs));
	return Array.from(codes.subarray(0, most), code => unpack(code, shape.pegs));
}

/** A bit for each colour that is in none of the codes. */
export function deadColours({colours}: Shape, {tallies}: CodeList): number {
	let dead = (1 << colours) - 1;
	for (let index = 0; dead !== 0 && index < tallies.length; index++) dead &= ~tallies[index]!;
	return dead;
}

/**
 * Every guess, but for those that differ from a listed one only in which dead colours they use. Those get the
 * same answers from all of `secrets`.
 */
export function usefulGuesses(shape: Shape, secrets: CodeList, deadline: Deadline): CodeList {
	const dead = deadColours(shape, secrets);
	return list(shape, deadline, (start, tally, length) => {
		const bit = 1 << colourAt(start, length - 1);
		const lowerDead = dead & (bit - 1);
		// The lowest dead colour stands for them all or, without repeats, the lowest that is not yet used.
		return (dead & bit) === 0 || (shape.repeats ? lowerDead : lowerDead & ~tally) === 0;
	});
}
