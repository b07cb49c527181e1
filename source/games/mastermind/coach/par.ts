import type {Choices} from '../../options.js';
import {shapeOf} from '../options.js';

/** The guesses that best play takes over all the codes of the usual shape, and the most that one of them takes. */
const usual = {total: 5625, codes: 1296, longest: 6};

/** The mean guesses of best play for the usual shape. The engine proves it, but not within a quick look. */
export function knownPar(choices: Choices): number | undefined {
	const {pegs, colours, repeats, feedback} = shapeOf(choices);
	const isUsual = pegs === 4 && colours === 6 && repeats && feedback === 'counts';
	return isUsual && Number(choices.guesses) >= usual.longest ? usual.total / usual.codes : undefined;
}
