import type {GuessEvaluation} from '../engine/index.js';

/** In a grade, giving up every chance to win counts as this many guesses. */
const guessesForTheGame = 10;
/** Below this, a difference between two means is rounding. */
const negligible = 1e-9;

/** What a guess gives up against the best one, in guesses. */
export function costOf(best: GuessEvaluation, played: GuessEvaluation): number {
	if (played.wins > best.wins) return 0;
	const chancesLost = (best.wins - played.wins) / best.wins;
	const guessesLost = best.value - played.value > negligible ? best.value - played.value : 0;
	return guessesLost + guessesForTheGame * chancesLost;
}
