import {countsOf, type Clue, type Shape} from '../code.js';
import type {Clock} from './clock.js';
import {
	colourAt,
	pack,
	tallyOf,
	withColour,
	withPeg,
	type CodeList,
	type Packed,
	type Tally,
} from './codes.js';
import {countInexact, score, scoreOf} from './scoring.js';

/** Whether a code whose first `length` pegs are `start` deserves a place in a list. */
type Filter = (start: Packed, tally: Tally, length: number) => boolean;

function list({pegs, colours, repeats}: Shape, clock: Clock, accepts: Filter): CodeList {
	const codes: Packed[] = [];
	const tallies: Tally[] = [];

	function extend(start: Packed, startTally: Tally, peg: number): void {
		clock.spend(4 * colours);
		for (let colour = 0; colour < colours; colour++) {
			if (!repeats && startTally & (1 << colour)) continue;
			const code = withColour(start, peg, colour);
			const tally = withPeg(startTally, colour);
			if (!accepts(code, tally, peg + 1)) continue;
			if (peg + 1 < pegs) {
				extend(code, tally, peg + 1);
			} else {
				codes.push(code);
				tallies.push(tally);
			}
		}
	}

	extend(0, 0, 0);
	return {codes, tallies};
}

/** The codes that fit the clues, in the order of their labels. */
export function fittingCodes(shape: Shape, clues: readonly Clue[], clock: Clock): CodeList {
	const tests = clues.map(({guess, answer}) => ({
		guess: pack(guess),
		tally: tallyOf(pack(guess), shape.pegs),
		score: scoreOf(shape, answer),
		exact: countsOf(answer)[0],
	}));
	return list(shape, clock, (code, tally, length) => {
		const open = shape.pegs - length;
		for (const test of tests) {
			if (open === 0) {
				if (score(shape, test.guess, code, test.tally & tally) !== test.score) return false;
			} else {
				const exact = length - countInexact(test.guess & ((1 << (4 * length)) - 1), code);
				if (exact > test.exact || exact + open < test.exact) return false;
			}
		}

		return true;
	});
}

/** A bit for each colour that is in none of the codes. */
export function deadColours({colours}: Shape, {tallies}: CodeList): number {
	return ((1 << colours) - 1) & ~tallies.reduce((all, tally) => all | tally, 0);
}

/**
 * Every guess, but for those that differ from a listed one only in which dead colours they use. Those get the
 * same answers from all of `secrets`.
 */
export function usefulGuesses(shape: Shape, secrets: CodeList, clock: Clock): CodeList {
	const dead = deadColours(shape, secrets);
	return list(shape, clock, (code, tally, length) => {
		const bit = 1 << colourAt(code, length - 1);
		const lowerDead = dead & (bit - 1);
		return (dead & bit) === 0 || (shape.repeats ? lowerDead : lowerDead & ~tally) === 0;
	});
}
