// Sobel and Wald's test of three hypotheses: two sequential probability ratio tests, one for a lead on each side.
import {Sample, scoreFor} from './statistics.js';

/** The lead in rating that the test is sure to find. Two entrants are close if neither has it. */
export const clearLead = 50;

/** Which of two entrants is stronger, by its index, or that they are close. */
export type SprtVerdict = 0 | 1 | 'close';

/**
 * The chances of each error. Equals can be misjudged on either side, and the variance is only an estimate, so each
 * is a little under its share of 5%.
 */
const falseLead = 0.02;
const missedLead = 0.04;

/** Decides between two entrants from the first one's share of the points on each deal. */
export class Sprt {
	readonly #scores = new Sample();

	/** Takes a deal's score, from 0 to 1, and gives the verdict if there now is one. */
	add(score: number): SprtVerdict | undefined {
		this.#scores.add(score);
		const ratios = [this.#logRatio(clearLead), this.#logRatio(-clearLead)] as const;
		const accepted = Math.log(1 / falseLead);
		if (ratios[0] >= accepted) return 0;
		if (ratios[1] >= accepted) return 1;
		return Math.max(...ratios) <= Math.log(missedLead) ? 'close' : undefined;
	}

	/** The log of how much likelier the scores are with a lead than with none, by the normal approximation. */
	#logRatio(lead: number): number {
		const {count, mean} = this.#scores;
		const {variance} = this.#scores.padded([0, 1]);
		const expected = scoreFor(lead);
		const midpoint = (expected + 0.5) / 2;
		return (count * (expected - 0.5) * (mean - midpoint)) / variance;
	}
}
