import {countBits} from '../bits.js';
import {countCodes, deadColours} from '../listing.js';
import type {Position} from '../strategy.js';
import {halvesWords} from './score-matrix.js';

/** The time to fill a cell of the score matrix and to read it a few times. */
const msPerCell = 1.5e-5;

/** What a proof would take. */
export type ProofForecast = {
	/** The size of its score matrix. */
	readonly megabytes: number;
	/** Its time if all goes well. It can take far longer. */
	readonly ms: number;
};

/** How many times longer than its matrix a proof takes. A mark for each peg, or few guesses left, keep it shallow. */
function depthFactor(feedback: Position['shape']['feedback'], size: number, left: number): number {
	if (feedback === 'pegs') return 2;
	const bySize = 1 + size / 200;
	return left <= 4 ? Math.min(2, bySize) : bySize;
}

/** Judges a proof by the size of its score matrix, and by the secrets and guesses left, which set its depth. */
export function forecast({shape, secrets, left}: Position): ProofForecast {
	const {colours, repeats, feedback} = shape;
	const size = secrets.codes.length;
	const usefulColours = colours - Math.max(0, countBits(deadColours(shape, secrets)) - 1);
	const cells = size * countCodes(repeats ? {...shape, colours: usefulColours} : shape);
	const bytesPerCell = halvesWords(shape) ? 2 : 4;
	return {
		megabytes: (cells * bytesPerCell) / 2 ** 20,
		ms: cells * msPerCell * depthFactor(feedback, size, left),
	};
}
