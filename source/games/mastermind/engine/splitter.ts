import type {Shape} from '../code.js';
import {listOfSize, type CodeList, type Packed} from './codes.js';
import {scoreEach, scoreLimit, win} from './scoring.js';

/** Sorts lists of codes into new lists, by their answers to a guess. */
export class Splitter {
	private readonly scores: Uint16Array;
	/** For each score, how many codes have yet to be put in its part, and that part until it is full. */
	private readonly missing: Int32Array;
	private readonly open: Array<CodeList | undefined>;

	constructor(
		private readonly shape: Shape,
		largest: number,
	) {
		this.scores = new Uint16Array(largest);
		this.missing = new Int32Array(scoreLimit(shape));
		this.open = Array.from(this.missing, () => undefined);
	}

	/** The parts, in the order of their first codes. A win is no part. */
	split(list: CodeList, guess: Packed): CodeList[] {
		const {scores, missing, open} = this;
		const {codes, tallies} = list;
		scoreEach(this.shape, guess, list, scores);
		for (let index = 0; index < codes.length; index++) missing[scores[index]!]!++;
		missing[win] = 0;

		const parts: CodeList[] = [];
		for (let index = 0; index < codes.length; index++) {
			const score = scores[index]!;
			if (score === win) continue;
			let part = open[score];
			if (!part) {
				part = listOfSize(missing[score]!);
				open[score] = part;
				parts.push(part);
			}

			const place = part.codes.length - missing[score]!--;
			part.codes[place] = codes[index]!;
			part.tallies[place] = tallies[index]!;
			if (missing[score] === 0) open[score] = undefined;
		}

		return parts;
	}
}
