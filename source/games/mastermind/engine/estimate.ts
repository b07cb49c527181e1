// The static evaluation: how good play goes on a set of codes, from its size alone. It guides both searches, and
// proves nothing.
import type {Shape} from '../code.js';
import {inTurn, needsStrategy, type Outcome} from './strategy.js';

/** Estimates are kept as whole numbers, in this many steps to a guess. */
export const stepsPerGuess = 64;

/** A lost code weighs as much as this many guesses. Much more would let the error in the losses drown the rest. */
export const guessesPerLoss = 8;

/**
 * Roughly how many more guesses a code takes when there are `e` times as many to choose from. The constants are
 * fitted to good play. Without repeats, a guess that must hold most of the colours says little about them.
 */
function slopeOf({pegs, colours, repeats, feedback}: Shape): number {
	const crowding = repeats ? 1 : 1 + 0.8 * (pegs / colours) ** 3;
	return (feedback === 'pegs' ? 0.25 : 0.47) * (4 / pegs) ** 0.65 * (colours / 6) ** 0.2 * crowding;
}

/** Roughly how good play goes on any number of codes, with so many guesses left. It is exact where play is plain. */
export function estimator(shape: Shape, left: number): (size: number) => Outcome {
	const slope = slopeOf(shape);
	// The most codes that can be found. The more guesses there are, the more sharply the wins level off at it.
	const capacity = 1.6 * Math.exp((left - 1) / slope);
	return size => {
		if (!needsStrategy(size, left)) return inTurn(size, left);
		const unhurried = 2 * size - 1 + size * slope * Math.log1p((size - 2) / 8.5);
		const load = size / capacity;
		// Below this load, next to nothing is lost, and powers are slow.
		const lost = load < 0.05 ? 0 : size - size / (1 + load ** left) ** (1 / left);
		return {lost, total: Math.min(unhurried, left * size - 1)};
	};
}

/** The estimate, in steps, for each size of set up to `largest`, where each code stands for `scale` codes. */
export function estimatesBySize(shape: Shape, left: number, largest: number, scale = 1): Int32Array {
	const estimate = estimator(shape, left);
	const estimates = new Int32Array(largest + 1);
	for (let size = 1; size <= largest; size++) {
		const {lost, total} = estimate(size * scale);
		estimates[size] = stepsPerGuess * (total + guessesPerLoss * lost);
	}

	return estimates;
}
