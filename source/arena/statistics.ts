/** An estimate, and the ends of its 95% interval. */
export type Interval = {readonly value: number; readonly low: number; readonly high: number};

/** A normal variable is within so many standard deviations of its mean 95% of the time. */
const z = 1.96;

/** Numbers with weights, held in constant space. */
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

	/**
	 * The mean and its interval, after Agresti and Coull: about two results at each of two extremes are added, so that
	 * a few results, or many that are all alike, do not pass for certainty.
	 */
	interval(extremes: readonly [number, number]): Interval {
		const padded = new Sample();
		[padded.count, padded.#sum, padded.#squares] = [this.count, this.#sum, this.#squares];
		for (const extreme of extremes) padded.add(extreme, z ** 2 / 2);
		const {mean, count} = padded;
		const reach = z * Math.sqrt((padded.#squares / count - mean ** 2) / count);
		return {
			value: this.mean,
			low: Math.min(this.mean, mean - reach),
			high: Math.max(this.mean, mean + reach),
		};
	}
}

/** The Elo difference that expects a score. It is infinite for a score of nothing or everything. */
function ratingFor(score: number): number {
	return 400 * Math.log10(Math.max(0, score) / Math.max(0, 1 - score));
}

/** The difference in rating that some scores from 0 to 1 show. */
export function ratingDifference(scores: Sample): Interval {
	const {value, low, high} = scores.interval([0, 1]);
	return {value: ratingFor(value), low: ratingFor(low), high: ratingFor(high)};
}
