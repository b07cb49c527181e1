import type {Ladder} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';
import {expectedScore, type Pairing} from '../records/odds.js';
import {z} from './statistics.js';

/** A rating on the players' scale, how far its 95% interval reaches, and the index of the nearest level. */
export type RatingEstimate = {readonly rating: number; readonly reach: number; readonly level: number};

/** The games against one level from one seat. */
type Cell = {readonly pairing: Pairing; games: number; points: number};

/** How far beyond the ladder's ends a rating is looked for. */
const beyond = 2000;

/** Finds a bot's rating from its results against a ladder's levels, and the levels that it should play next. */
export class Gauge {
	readonly #ladder: Ladder;
	readonly #choices: Choices;
	readonly #cells = new Map<string, Cell>();

	constructor(ladder: Ladder, choices: Choices) {
		this.#ladder = ladder;
		this.#choices = choices;
	}

	/** Counts a game against the level with an index. `seat` is the bot's, and `points` is 1, a half or 0. */
	add(level: number, seat: Seat, points: number): void {
		const pairing = {choices: this.#choices, level, seat};
		const cell = this.#cells.getOrInsert(`${level} ${seat}`, {pairing, games: 0, points: 0});
		cell.games++;
		cell.points += points;
	}

	/** The indexes of the levels on either side of the rating so far, whose games say the most about it. */
	nearLevels(): [number, number] {
		const {levels} = this.#ladder;
		// One draw with the middle level is supposed, so that a first win does not leap to the top.
		const middle = {choices: this.#choices, level: Math.floor(levels.length / 2), seat: 0} as const;
		const rating = this.#ratingAt(0, [...this.#cells.values(), {pairing: middle, games: 1, points: 0.5}]);
		const weaker = levels.filter(level => level.rating < rating).length;
		const above = Math.max(1, Math.min(levels.length - 1, weaker));
		return [above - 1, above];
	}

	/** The likeliest rating, in tens. There is none until the bot has both gained and dropped a point. */
	estimate(): RatingEstimate | undefined {
		const cells = [...this.#cells.values()];
		const hasGained = cells.some(({points}) => points > 0);
		const hasDropped = cells.some(({points, games}) => points < games);
		if (!hasGained || !hasDropped) return undefined;

		const rating = 10 * Math.round(this.#ratingAt(0, cells) / 10);
		const longerSide = Math.max(rating - this.#ratingAt(z, cells), this.#ratingAt(-z, cells) - rating);
		const reach = 10 * Math.ceil(longerSide / 10);
		const distances = this.#ladder.levels.map(level => Math.abs(level.rating - rating));
		return {rating, reach, level: distances.indexOf(Math.min(...distances))};
	}

	/** The rating for which the points are so many standard deviations more than expected, by bisection. */
	#ratingAt(deviations: number, cells: readonly Cell[]): number {
		const {levels} = this.#ladder;
		let low = levels[0]!.rating - beyond;
		let high = levels.at(-1)!.rating + beyond;
		while (high - low > 0.5) {
			const middle = (low + high) / 2;
			if (this.#surprise(middle, cells) > deviations) low = middle;
			else high = middle;
		}

		return (low + high) / 2;
	}

	/** By how many standard deviations the points exceed what a rating expects. */
	#surprise(rating: number, cells: readonly Cell[]): number {
		let excess = 0;
		let variance = 0;
		for (const {pairing, games, points} of cells) {
			const expected = expectedScore(this.#ladder, pairing, rating);
			excess += points - games * expected;
			variance += games * expected * (1 - expected);
		}

		return excess / Math.sqrt(variance);
	}
}

/** Whether the levels are chosen afresh at a deal. Rounds grow as the rating settles, so that slots seldom wait. */
export function startsRound(deal: number): boolean {
	let start = 0;
	while (start < deal) start += 2 * Math.max(1, Math.floor(start / 8));
	return start === deal;
}
