import type {Packed} from './codes.js';

/** Order matters only until the best guess has been met, and it is nearly always among the first few. */
const takenInOrder = 16;

/** The guesses that might solve a set for less than some limit. They are handed out most promising first. */
export class Candidates {
	private readonly guesses: Packed[] = [];
	private readonly floors: number[] = [];
	private readonly estimates: number[] = [];
	private taken = 0;

	/** Every guess that is left out costs `floorOfRest` at least, or just as much as one that is not. */
	constructor(public floorOfRest: number) {}

	/** Adds a guess, with a floor under the set's cost if it comes first, and an estimate of that cost. */
	add(guess: Packed, floor: number, estimate: number): void {
		this.guesses.push(guess);
		this.floors.push(floor);
		this.estimates.push(estimate);
	}

	/** Takes the next guess whose floor is below `limit`, if there is one. */
	next(limit: number): Packed | undefined {
		const {guesses, floors, estimates} = this;
		while (this.taken < guesses.length) {
			const front = this.taken++;
			const chosen = front < takenInOrder ? this.mostPromising(front) : front;
			const guess = guesses[chosen]!;
			const floor = floors[chosen]!;
			guesses[chosen] = guesses[front]!;
			floors[chosen] = floors[front]!;
			estimates[chosen] = estimates[front]!;
			if (floor < limit) return guess;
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
