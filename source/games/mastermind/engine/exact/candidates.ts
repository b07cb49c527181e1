// Move ordering, by lazy selection sort.
import type {Packed} from '../codes.js';

/** Order matters only until the best guess has been met, and it is nearly always among the first few. */
const takenInOrder = 16;

/** The guesses that might solve a set for less than some cutoff. They are handed out most promising first. */
export class Candidates {
	private readonly guesses: Packed[] = [];
	private readonly bounds: number[] = [];
	private readonly estimates: number[] = [];
	private taken = 0;

	/** Every guess that is left out costs `boundOfRest` at least, or just as much as one that is not. */
	constructor(public boundOfRest: number) {}

	/** Adds a guess, with a lower bound under the set's cost if it comes first, and an estimate of that cost. */
	add(guess: Packed, lowerBound: number, estimate: number): void {
		this.guesses.push(guess);
		this.bounds.push(lowerBound);
		this.estimates.push(estimate);
	}

	/** Takes the next guess whose lower bound is below `cutoff`, if there is one. */
	next(cutoff: number): Packed | undefined {
		const {guesses, bounds, estimates} = this;
		while (this.taken < guesses.length) {
			const front = this.taken++;
			const chosen = front < takenInOrder ? this.mostPromising(front) : front;
			const guess = guesses[chosen]!;
			const lowerBound = bounds[chosen]!;
			guesses[chosen] = guesses[front]!;
			bounds[chosen] = bounds[front]!;
			estimates[chosen] = estimates[front]!;
			if (lowerBound < cutoff) return guess;
		}

		return undefined;
	}

	private mostPromising(front: number): number {
		const {estimates} = this;
		let best = front;
		for (let index = front + 1; index < estimates.length; index++) {
			if (estimates[index]! < estimates[best]!) best = index;
		}

		return best;
	}
}
