/** Some of a search's secrets, and what is known of their cost. The search uses these objects over and over. */
export class Subset {
	/** The secrets' indices are in `members`, from `start` up to `end`. */
	start = 0;
	end = 0;
	/** The two halves of the key in the transposition table. */
	keyLow = 0;
	keyHigh = 0;
	/** No strategy for the subset costs less than this. */
	lowerBound = 0;
	/** Whether some strategy costs just `lowerBound`. */
	exact = false;
	/** No guess gets more answers than this from the subset, apart from a win. */
	branches = 0;

	constructor(
		readonly members: Int32Array,
		/** The guesses made since the search's root, and those that are left. */
		readonly depth: number,
		readonly left: number,
	) {}

	/** The lowest of the indices, which are in ascending order. */
	get first(): number {
		return this.members[this.start]!;
	}

	get size(): number {
		return this.end - this.start;
	}

	/** Whether it is known if the cost is below `cutoff`, and if so what it is. */
	isSettled(cutoff: number): boolean {
		return this.exact || this.lowerBound >= cutoff;
	}
}
