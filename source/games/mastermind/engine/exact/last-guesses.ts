// The end game. The last guess finds one code of each part, so the last but one is best when it gets most answers.
import type {Deadline} from '../../../../search/deadline.js';
import type {Packed} from '../codes.js';
import {Histogram} from '../histogram.js';
import {usefulGuesses} from '../listing.js';
import {answerCount} from '../scoring.js';
import {byOutcome, type Outcome, type Position, type Rating, type Strategy} from '../strategy.js';
import type {Solver} from './solver.js';

/** The outcome of a last guess but one that makes `parts` of `size` codes, and wins against `wins` of them. */
export function lastButOne(size: number, parts: number, wins: number): Outcome {
	return {lost: size - parts - wins, total: 2 * size - wins};
}

/** Solves a position with one or two guesses left. It needs no score matrix, so it takes any number of codes. */
export class LastGuesses implements Solver {
	private readonly histogram: Histogram;

	constructor(
		private readonly position: Position,
		private readonly deadline: Deadline,
	) {
		this.histogram = new Histogram(position.shape, position.secrets.codes.length);
	}

	rate(guess: Packed): Rating {
		const {secrets, left} = this.position;
		const size = secrets.codes.length;
		this.histogram.countList(secrets, guess);
		const {parts, wins} = this.histogram;
		return {guess, ...(left === 1 ? {lost: size - wins, total: size} : lastButOne(size, parts, wins))};
	}

	best(onIncumbent?: (rating: Rating) => void): Rating {
		const {shape, secrets, left} = this.position;
		const size = secrets.codes.length;
		const unavoidable = size - (left === 1 ? 1 : Math.min(size, answerCount(shape)));
		let best = this.rate(secrets.codes[0]!);
		// A guess that can win is better than one with as many answers that cannot, so those are tried first.
		for (const outsiders of [false, true]) {
			const {codes} = outsiders ? usefulGuesses(shape, secrets, this.deadline) : secrets;
			for (let index = 0; index < codes.length && best.lost > unavoidable; index++) {
				this.deadline.spend(size + 16);
				const rating = this.rate(codes[index]!);
				if (byOutcome(rating, best) >= 0) continue;
				best = rating;
				onIncumbent?.(best);
			}

			if (best.lost === unavoidable) break;
		}

		return best;
	}

	bestStrategy(): Strategy {
		return {...this.best(), next: []};
	}
}
