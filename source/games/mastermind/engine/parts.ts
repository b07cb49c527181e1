import type {Shape} from '../code.js';
import type {Clock} from './clock.js';
import {tallyOf, type CodeList, type Packed} from './codes.js';
import {Histogram} from './histogram.js';
import {score, win} from './scoring.js';

/** Sorts codes into parts by their answers to a guess, in the order of the scores. A win is no part. */
export function split(shape: Shape, {codes, tallies}: CodeList, guess: Packed, clock: Clock): CodeList[] {
	const tally = tallyOf(guess, shape.pegs);
	const parts: CodeList[] = [];
	for (let index = 0; index < codes.length; index++) {
		clock.spend(4);
		const part = (parts[score(shape, guess, codes[index]!, tally & tallies[index]!)] ??= {
			codes: [],
			tallies: [],
		});
		part.codes.push(codes[index]!);
		part.tallies.push(tallies[index]!);
	}

	return parts.filter((_, score) => score !== win);
}

/** The sizes of the parts that a guess makes, largest first. */
export function partSizes(shape: Shape, list: CodeList, guess: Packed): number[] {
	const histogram = new Histogram(shape, list.codes.length);
	histogram.countList(list, guess);
	return [...histogram.sizes.subarray(0, histogram.parts)].sort((left, right) => right - left);
}
