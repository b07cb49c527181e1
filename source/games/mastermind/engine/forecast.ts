import type {Shape} from '../code.js';
import {countBits} from './bits.js';
import type {CodeList} from './codes.js';
import {deadColours} from './listing.js';
import {halvesWords} from './table.js';

/** The time to fill a cell of the table and to read it a few times. */
const msPerCell = 1.5e-5;

/** What a proof would take. */
export type Forecast = {
	/** The size of its table. */
	readonly megabytes: number;
	/** Its time if all goes well. It can take far longer. */
	readonly ms: number;
};

/** Judges a proof by the size of its table, and by the number of secrets, which sets the depth of the search. */
export function forecast(shape: Shape, secrets: CodeList): Forecast {
	const {pegs, colours, repeats, feedback} = shape;
	const size = secrets.codes.length;
	const usefulColours = colours - Math.max(0, countBits(deadColours(shape, secrets)) - 1);
	let cells = size;
	for (let peg = 0; peg < pegs; peg++) cells *= repeats ? usefulColours : colours - peg;
	return {
		megabytes: (cells * (halvesWords(shape) ? 2 : 4)) / 2 ** 20,
		ms: cells * msPerCell * (feedback === 'pegs' ? 2 : 1 + size / 200),
	};
}
