import {lastButOne} from './last-guesses.js';
import {costOf, mostSaved, noCutoff} from './lower-bounds.js';

/** A guess that saves less than this has only one possible answer, and tells nothing. */
const leastUseful = mostSaved(2, 0);

/** Hears how many parts each guess makes of a set. Guesses are known by their indices in the score matrix. */
export type Survey = {
	/** A guess that saves no more than this, by `mostSaved`, changes nothing, so it need not be noted. */
	readonly negligible: number;
	note(guess: number, parts: number, wins: number): void;
};

/** Finds the first of the best guesses for a set with two guesses left. */
export class MostAnswers implements Survey {
	negligible = 0;
	guess = 0;
	cost = noCutoff;

	constructor(private readonly size: number) {}

	note(guess: number, parts: number, wins: number): void {
		const cost = costOf(lastButOne(this.size, parts, wins));
		if (cost >= this.cost) return;
		this.guess = guess;
		this.cost = cost;
		// A better guess has more answers, or as many and a win. Either way it saves more than this.
		this.negligible = parts + wins;
	}
}

/** Keeps the guesses that might solve a set for less than a cutoff, with three guesses or more left. */
export class Shortlist implements Survey {
	/** The indices of the guesses that are kept. */
	readonly kept: number[] = [];
	/** The most parts that any guess makes. */
	branches = 0;
	negligible = 0;
	private readonly needed: number;
	private bestOfRest = 0;

	constructor(
		private readonly size: number,
		cutoff: number,
	) {
		this.needed = Math.max(leastUseful, 3 * size - cutoff + 1);
	}

	note(guess: number, parts: number, wins: number): void {
		const saving = mostSaved(parts, wins);
		if (saving >= this.needed) this.kept.push(guess);
		else this.bestOfRest = Math.max(this.bestOfRest, saving);
		this.branches = Math.max(this.branches, parts);
		this.negligible = Math.min(this.branches, this.needed - 1);
	}

	/** Every useful guess that was not kept costs at least this. */
	boundOfRest(): number {
		return this.needed === leastUseful
			? noCutoff
			: 3 * this.size - Math.max(this.bestOfRest, this.negligible);
	}
}
