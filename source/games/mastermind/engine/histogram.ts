import type {Shape} from '../code.js';
import {scoreLimit, win} from './scoring.js';

/** Judges a guess by how many codes give it each score. */
export class Histogram {
	/** The caller writes the score from each code here. */
	readonly scores: Uint16Array;
	private readonly counts: Int32Array;

	constructor(shape: Shape, capacity: number) {
		this.scores = new Uint16Array(capacity);
		this.counts = new Int32Array(scoreLimit(shape));
	}

	/** Adds up `costs[size]` for each part among the first `length` scores. A win is no part. `costs[0]` is 0. */
	weigh(length: number, costs: Int32Array): number {
		const {scores, counts} = this;
		for (let index = 0; index < length; index++) counts[scores[index]!]!++;
		counts[win] = 0;
		// The counts are found again through the scores, or all are read, whichever is shorter.
		const sparse = length < counts.length;
		const steps = Math.min(length, counts.length);
		let total = 0;
		for (let step = 0; step < steps; step++) {
			const score = sparse ? scores[step]! : step;
			total += costs[counts[score]!]!;
			counts[score] = 0;
		}

		return total;
	}
}

/** Costs that make `weigh` count the parts, for up to `largest` codes. */
export function oneForEachPart(largest: number): Int32Array {
	return new Int32Array(largest + 1).fill(1, 1);
}
