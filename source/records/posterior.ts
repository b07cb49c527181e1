// Bayes' rule on a grid of ratings. Unlike Glicko's bell curve, a grid can hold "anything above 1500", which is all
// that a newcomer's first wins show.
import type {Ladder, Strengths} from '../games/ladder.js';
import {likelihood, type PlayerResult, type Pairing} from './odds.js';

const gridStep = 40;
/** How far the grid goes beyond the weakest and the strongest level. */
const overhang = 200;
/** A newcomer may be of any level. */
const priorDeviation = 700;
/** People learn these games quickly: the standard deviation of the change in their skill from one game to the next. */
const drift = 30;
/** The share of a rating's probability that moves to each of its neighbours, which comes to that drift. */
const neighbourShare = (drift / gridStep) ** 2 / 2;
/** The chance that a game is played with quite another skill, as after learning a habit or a year away. */
const leapChance = 0.002;

/** A long record has the same few results over and over, so their likelihoods are kept for each variant. */
const known = new WeakMap<Strengths | Ladder, Map<string, Float64Array>>();

/** How probable each rating is for a player, given their games so far. */
export class Posterior {
	readonly #ladder: Ladder;
	readonly #grid: Float64Array;
	readonly #prior: Float64Array;
	readonly #probabilities: Float64Array;

	/** Starts from a player who has no games, and is most likely near `start`. */
	constructor(ladder: Ladder, start: number) {
		const least = ladder.levels[0]!.rating - overhang;
		const most = ladder.levels.at(-1)!.rating + overhang;
		const length = Math.ceil((most - least) / gridStep) + 1;
		this.#ladder = ladder;
		this.#grid = Float64Array.from({length}, (_, index) => least + index * gridStep);
		const bell = this.#grid.map(rating => Math.exp(-(((rating - start) / priorDeviation) ** 2) / 2));
		const total = bell.reduce((sum, height) => sum + height);
		this.#prior = bell.map(height => height / total);
		this.#probabilities = this.#prior.slice();
	}

	/** Takes in one more game. */
	update(pairing: Pairing, outcome: PlayerResult): void {
		const likelihoods = this.#likelihoodsOf(pairing, outcome);
		const probabilities = this.#probabilities;
		const last = probabilities.length - 1;
		let below = probabilities[0]!;
		let total = 0;
		for (let index = 0; index <= last; index++) {
			const here = probabilities[index]!;
			const above = probabilities[Math.min(index + 1, last)]!;
			const drifted = here + neighbourShare * (below + above - 2 * here);
			const before = (1 - leapChance) * drifted + leapChance * this.#prior[index]!;
			probabilities[index] = before * likelihoods[index]!;
			total += probabilities[index]!;
			below = here;
		}

		for (let index = 0; index <= last; index++) probabilities[index]! /= total;
	}

	/** The best estimate of the rating. */
	mean(): number {
		let mean = 0;
		for (let index = 0; index < this.#grid.length; index++)
			mean += this.#probabilities[index]! * this.#grid[index]!;
		return mean;
	}

	/** How far the truth is likely to be from a rating: the root of the mean squared error. */
	deviationFrom(rating: number): number {
		let squares = 0;
		for (let index = 0; index < this.#grid.length; index++) {
			const error = this.#grid[index]! - rating;
			squares += this.#probabilities[index]! * error * error;
		}

		return Math.sqrt(squares);
	}

	#likelihoodsOf(pairing: Pairing, outcome: PlayerResult): Float64Array {
		const variant = this.#ladder.strengths?.(pairing.choices) ?? this.#ladder;
		const byResult = known.getOrInsertComputed(variant, () => new Map());
		const key = `${pairing.level} ${pairing.seat} ${outcome.score} ${outcome.margin}`;
		return byResult.getOrInsertComputed(key, () =>
			this.#grid.map(rating => likelihood(this.#ladder, pairing, outcome, rating)),
		);
	}
}
