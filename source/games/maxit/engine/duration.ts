// How long a proof will take.
import type {Board} from './board.js';

/**
 * A rough guess at the milliseconds that a proof takes, fitted to positions from play. Each number multiplies the
 * work, and a larger board, up to 8×8, spreads the numbers thinner. Under classic rules a board of even size has the
 * better bound, and one of odd size the shorter games.
 */
export function expectedMs({ranks, position: {size, reach}}: Board): number {
	const left = ranks.length;
	if (reach === 'both') return Math.exp(0.385 * left - 0.45 * Math.min(size, 8) - 5.8);
	if (size % 2 === 0) return Math.exp(0.39 * left - 0.2 * size - 9.8);
	return Math.exp(0.43 * left - 0.45 * size - 9.4);
}
