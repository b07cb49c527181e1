import type {Shape} from '../code.js';

/** Estimates are kept as whole numbers, in this many steps to a guess. */
export const stepsPerGuess = 64;

/** Roughly how many guesses good play takes for `size` codes in all. It guides searches and proves nothing. */
export function estimateTotal({pegs, colours, feedback}: Shape, size: number): number {
	const spread = (feedback === 'pegs' ? 3 : 1) * (pegs + 3) * (6 / colours) ** 0.3;
	return 2 * size - 1 + (size * Math.log(1 + (size - 1) / (1.6 * spread))) / Math.log(spread);
}

/** The estimate in steps for each size up to `largest`, where each code stands for `scale` codes. */
export function estimatesBySize(shape: Shape, largest: number, scale = 1): Int32Array {
	const estimates = new Int32Array(largest + 1);
	for (let size = 1; size <= largest; size++)
		estimates[size] = stepsPerGuess * estimateTotal(shape, size * scale);
	return estimates;
}
