// Stochastic hill climbing with random restarts, over guesses, by the static evaluation of their parts.
import {scramble} from '../../../../common/scramble.js';
import type {Shape} from '../../code.js';
import type {Deadline} from '../../../../search/deadline.js';
import {colourAt, withColour, type CodeList, type Packed} from '../codes.js';
import {estimatesBySize, stepsPerGuess} from '../estimate.js';
import {Histogram} from '../histogram.js';

/** A guess, and the estimate in guesses for a set of codes when it comes first. */
type Tried = {readonly guess: Packed; readonly total: number};

/** Looks for promising guesses by the sizes of their parts, without trying them all. */
export class HillClimber {
	private readonly histogram: Histogram;
	/** For each number of guesses left. Each is only as long as it has had to be, since sets shrink fast. */
	private readonly estimatesByLeft: Int32Array[] = [];
	private draws = 0;

	/** Takes lists of up to `largest` codes, where each code stands for `scale` codes. */
	constructor(
		private readonly shape: Shape,
		largest: number,
		private readonly scale: number,
		private readonly deadline: Deadline,
	) {
		this.histogram = new Histogram(shape, largest);
	}

	/**
	 * The best of about `tries` guesses, best first, and `width` of them at most. Some of the codes themselves are
	 * tried first. Then small changes are made to the best guess, and kept unless they do harm. When that has
	 * long stopped helping, it starts again from another code.
	 */
	hillClimb(list: CodeList, left: number, tries: number, width: number): Packed[] {
		const {codes} = list;
		const estimates = this.estimates(left - 1, codes.length);
		const best: Tried[] = [];
		const consider = (guess: Packed): Tried => {
			const rated = this.rate(list, guess, estimates);
			let place = best.length;
			while (place > 0 && best[place - 1]!.total > rated.total) place--;
			// Guesses with equal totals nearly always are the same guess in other colours.
			if (place < width && best[place - 1]?.total !== rated.total) {
				best.splice(place, 0, rated);
				best.length = Math.min(best.length, width);
			}

			return rated;
		};

		const insiders = Math.min(codes.length, Math.ceil(tries / 2));
		for (let turn = 0; turn < insiders; turn++) {
			const rated = consider(codes[this.fromStretch(turn, insiders, codes.length)]!);
			// It tells all the others apart.
			if (rated.total < 2 * codes.length) return [rated.guess];
		}

		// No guess from outside the list can beat two guesses a code.
		const unbeatable = 2 * codes.length;
		const patience = this.shape.pegs * this.shape.colours;
		let current = best[0]!;
		for (let turn = insiders, stuck = 0; turn < tries && best[0]!.total > unbeatable; turn++) {
			const restart = ++stuck > patience;
			const rated = consider(restart ? codes[this.below(codes.length)]! : this.vary(current.guess));
			if (restart || rated.total < current.total) stuck = 0;
			if (restart || rated.total <= current.total) current = rated;
		}

		return best.map(({guess}) => guess);
	}

	/** `size` of the codes, spread evenly over the list. */
	sample({codes, tallies}: CodeList, size: number): CodeList {
		const picks = new Int32Array(size).map((_, turn) => this.fromStretch(turn, size, codes.length));
		return {codes: picks.map(pick => codes[pick]!), tallies: picks.map(pick => tallies[pick]!)};
	}

	private estimates(left: number, largest: number): Int32Array {
		const known = this.estimatesByLeft[left];
		if (known && known.length > largest) return known;
		const estimates = estimatesBySize(this.shape, left, largest, this.scale);
		this.estimatesByLeft[left] = estimates;
		return estimates;
	}

	private rate(list: CodeList, guess: Packed, estimates: Int32Array): Tried {
		const size = list.codes.length;
		this.deadline.spend(size + 16);
		this.histogram.countList(list, guess);
		return {guess, total: size * this.scale + this.histogram.weigh(estimates) / stepsPerGuess};
	}

	/** A random index from one of `stretches` equal stretches of a list. */
	private fromStretch(stretch: number, stretches: number, length: number): number {
		const start = Math.floor((stretch * length) / stretches);
		return start + this.below(Math.floor(((stretch + 1) * length) / stretches) - start);
	}

	/** The guess with one peg in another colour, or with two pegs swapped. */
	private vary(guess: Packed): Packed {
		const {pegs, colours, repeats} = this.shape;
		const peg = this.below(pegs);
		const old = colourAt(guess, peg);
		const colour = (old + 1 + this.below(colours - 1)) % colours;
		const changed = withColour(guess, peg, colour);
		if (repeats && this.below(2) === 0) return changed;
		for (let step = 1; step < pegs; step++) {
			const other = (peg + step) % pegs;
			if (colourAt(guess, other) === colour) return withColour(changed, other, old);
		}

		return changed;
	}

	private below(limit: number): number {
		return (scramble(++this.draws) >>> 1) % limit;
	}
}
