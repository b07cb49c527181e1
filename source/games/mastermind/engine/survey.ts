import {mostSaved, unlimited} from './bounds.js';

/** A guess that saves less than this has only one possible answer, and tells nothing. */
const leastUseful = mostSaved(2, 0);

/** Hears how many parts each guess makes of a set, and keeps those that might solve it for less than a limit. */
export class Survey {
	/** The indices of the guesses that are kept. */
	readonly kept: number[] = [];
	/** The most parts that any guess makes. */
	branches = 0;
	/** A guess that saves no more than this changes nothing, so it need not be noted. */
	negligible = 0;
	private readonly needed: number;
	private bestOfRest = 0;

	constructor(
		private readonly size: number,
		limit: number,
	) {
		this.needed = Math.max(leastUseful, 3 * size - limit + 1);
	}

	note(guess: number, parts: number, wins: number): void {
		const saving = mostSaved(parts, wins);
		if (saving >= this.needed) this.kept.push(guess);
		else this.bestOfRest = Math.max(this.bestOfRest, saving);
		this.branches = Math.max(this.branches, parts);
		this.negligible = Math.min(this.branches, this.needed - 1);
	}

	/** Every useful guess that was not kept costs at least this. */
	floorOfRest(): number {
		return this.needed === leastUseful
			? unlimited
			: 3 * this.size - Math.max(this.bestOfRest, this.negligible);
	}
}
