/** An estimate, and the ends of its 95% interval. */
export type Interval = {readonly value: number; readonly low: number; readonly high: number};

/** A normal variable is within so many standard deviations of its mean 95% of the time. */
export const z = 1.96;

/** Numbers, which may have weights, held in constant space. */
export class Sample {
	count = 0;
	#sum = 0;
	#squares = 0;

	/** NaN while there is no number. */
	get mean(): number {
		return this.#sum / this.count;
	}

	add(value: number, weight = 1): void {
		this.count += weight;
		this.#sum += weight * value;
		this.#squares += weight * value ** 2;
	}

	/** The mean square of the numbers' distances from their mean. */
	get variance(): number {
		return this.#squares / this.count - this.mean ** 2;
	}

	/**
	 * A copy with about two more results at each of two extremes, after Agresti and Coull, so that a few results, or
	 * many that are all alike, do not pass for certainty.
	 */
	padded(extremes: readonly [number, number]): Sample {
		const copy = new Sample();
		copy.count = this.count;
		copy.#sum = this.#sum;
		copy.#squares = this.#squares;
		for (const extreme of extremes) copy.add(extreme, z ** 2 / 2);
		return copy;
	}

	/** The mean, and an interval from the padded sample. */
	interval(extremes: readonly [number, number]): Interval {
		const {mean, variance, count} = this.padded(extremes);
		const reach = z * Math.sqrt(variance / count);
		return {
			value: this.mean,
			low: Math.min(this.mean, mean - reach),
			high: Math.max(this.mean, mean + reach),
		};
	}
}

/** The score that a lead in Elo rating expects. */
export function scoreFor(lead: number): number {
	return 1 / (1 + 10 ** (-lead / 400));
}

/** The Elo difference that expects a score. It is infinite for a score of nothing or everything. */
function ratingFor(score: number): number {
	return 400 * Math.log10(score / (1 - score));
}

/** The low end of Wilson's interval for a share of so many trials. It is above 0 for any share that is. */
function wilsonLow(share: number, trials: number): number {
	const pull = z ** 2 / trials;
	const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
	return share ** 2 / (share + pull / 2 + reach);
}

/** The difference in rating that some scores from 0 to 1 show. Its interval is finite unless one side took every point. */
export function ratingDifference(scores: Sample): Interval {
	// Scores between 0 and 1 vary less than wins and losses do, so they are worth more trials than there are of them.
	const {mean, variance} = scores.padded([0, 1]);
	const trials = (scores.count * mean * (1 - mean)) / variance;
	return {
		value: ratingFor(scores.mean),
		low: ratingFor(wilsonLow(scores.mean, trials)),
		high: -ratingFor(wilsonLow(1 - scores.mean, trials)),
	};
}
