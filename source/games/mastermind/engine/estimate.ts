import type {Shape} from '../code.js';

/** Estimates are kept as whole numbers, in this many steps to a guess. */
export const stepsPerGuess = 64;

/**
 * Roughly how many more guesses a code takes when there are `e` times as many to choose from. The constants are
 * fitted to good play. Without repeats, a guess that must hold most of the colours says little about them.
 */
function slopeOf({pegs, colours, repeats, feedback}: Shape): number {
	const crowding = repeats ? 1 : 1 + 0.8 * (pegs / colours) ** 3;
	return (feedback === 'pegs' ? 0.25 : 0.47) * (4 / pegs) ** 0.65 * (colours / 6) ** 0.2 * crowding;
}

/**
 * Roughly how many guesses good play takes in all, in steps, for each size of set up to `largest`, where each
 * code stands for `scale` codes. It guides searches and proves nothing.
 */
export function estimatesBySize(shape: Shape, largest: number, scale = 1): Int32Array {
	const slope = slopeOf(shape);
	const estimates = new Int32Array(largest + 1);
	for (let size = 1; size <= largest; size++) {
		const codes = size * scale;
		estimates[size] =
			stepsPerGuess * (2 * codes - 1 + codes * slope * Math.log1p(Math.max(0, codes - 2) / 8.5));
	}

	return estimates;
}
