import type {Shape} from '../code.js';
import type {CodeList, Packed} from './codes.js';
import {scoreEach, scoreLimit, win} from './scoring.js';

/** Finds the sizes of the parts that one guess makes, and is used again for the next guess. */
export class Histogram {
	/** The caller writes the score from each code here, and then calls `count`. */
	readonly scores: Uint16Array;
	/** How many different scores there were, apart from a win. */
	parts = 0;
	/** The first `parts` of these are their sizes. */
	readonly sizes: Int32Array;
	/** 1 if one of the scores was a win, or else 0. */
	wins = 0;
	private readonly counts: Int32Array;
	private readonly everyScore: Uint16Array;

	constructor(
		private readonly shape: Shape,
		capacity: number,
	) {
		this.scores = new Uint16Array(capacity);
		this.counts = new Int32Array(scoreLimit(shape));
		this.everyScore = Uint16Array.from(this.counts.keys());
		this.sizes = new Int32Array(scoreLimit(shape));
	}

	/** Scores a guess against a list of codes, and takes that in. */
	countList(list: CodeList, guess: Packed): void {
		scoreEach(this.shape, guess, list, this.scores);
		this.count(list.codes.length);
	}

	/** Takes in the first `length` scores. */
	count(length: number): void {
		const {scores, counts, sizes, everyScore} = this;
		for (let index = 0; index < length; index++) counts[scores[index]!]!++;
		this.wins = counts[win]!;
		counts[win] = 0;
		// The counts are found again through the scores, or all are read, whichever is shorter.
		const visited = length < counts.length ? scores : everyScore;
		const steps = Math.min(length, counts.length);
		let parts = 0;
		for (let step = 0; step < steps; step++) {
			const at = visited[step]!;
			const size = counts[at]!;
			counts[at] = 0;
			sizes[parts] = size;
			// The sign bit skips an empty part without a branch, which the processor could not predict.
			parts += (0 - size) >>> 31;
		}

		this.parts = parts;
	}

	/** Adds up `costs[size]` over the parts. */
	weigh(costs: Int32Array): number {
		const {sizes, parts} = this;
		let total = 0;
		for (let part = 0; part < parts; part++) total += costs[sizes[part]!]!;
		return total;
	}
}
