// Move ordering, by lazy selection sort.
import type {Packed} from '../codes.js';
import {stepsPerGuess} from '../estimate.js';

/** Order matters only until the best guess has been met, and it is nearly always among the first few. */
const takenInOrder = 16;

/** How many steps are added to a guess's estimate, to rank it, for each guess in its lower bound. */
export type Order = number;

/** The estimate favours parts of even sizes and the bound favours many parts. Together they rank better than either. */
export const searchingOrder: Order = stepsPerGuess;

/** Settles which of several best guesses is played. Seeded games depend on it, so it is not for tuning. */
export const choosingOrder: Order = 0;

/** The guesses that might solve a set for less than some cutoff. They are handed out most promising first. */
export class Candidates {
	private readonly guesses: Packed[] = [];
	private readonly bounds: number[] = [];
	private readonly ranks: number[] = [];
	private taken = 0;

	/** Every guess that is left out costs `boundOfRest` at least, or just as much as one that is not. */
	constructor(
		public boundOfRest: number,
		private readonly order: Order,
	) {}

	/** Adds a guess, with a lower bound under the set's cost if it comes first, and an estimate of that cost. */
	add(guess: Packed, lowerBound: number, estimate: number): void {
		this.guesses.push(guess);
		this.bounds.push(lowerBound);
		this.ranks.push(estimate + this.order * lowerBound);
	}

	/** Takes the next guess whose lower bound is below `cutoff`, if there is one. */
	next(cutoff: number): Packed | undefined {
		const {guesses, bounds, ranks} = this;
		while (this.taken < guesses.length) {
			const front = this.taken++;
			const chosen = front < takenInOrder ? this.mostPromising(front) : front;
			const guess = guesses[chosen]!;
			const lowerBound = bounds[chosen]!;
			guesses[chosen] = guesses[front]!;
			bounds[chosen] = bounds[front]!;
			ranks[chosen] = ranks[front]!;
			if (lowerBound < cutoff) return guess;
		}

		return undefined;
	}

	private mostPromising(front: number): number {
		const {ranks} = this;
		let best = front;
		for (let index = front + 1; index < ranks.length; index++) {
			if (ranks[index]! < ranks[best]!) best = index;
		}

		return best;
	}
}
