import type {Packed} from '../codes.js';
import type {Rating, Strategy} from '../strategy.js';

/** An exact search of one position. Its deadline may break off any question. */
export type Solver = {
	/** The best guess, and always the same of several. `onIncumbent` takes the best so far, with its true outcome. */
	best(onIncumbent?: (rating: Rating) => void): Rating;
	/** The outcome of best play after a guess. */
	rate(guess: Packed): Rating;
	bestStrategy(): Strategy;
};
