import {seeded, type Random} from '../games/random.js';
import {Refusal} from '../games/refusal.js';
import {printable} from '../games/words.js';
import {newMatch, type DealMatch} from '../match/match.js';
import {readBoardText} from '../storage/board-text.js';

const seedLength = 7;
const longestSeed = 200;

function seedFrom(random: Random): string {
	return Array.from({length: seedLength}, () => random(36).toString(36)).join('');
}

/** Deals the matches of one run. The first has the given seed, and each seed fixes the next. */
export function dealer(given: string | undefined, notify: (notice: string) => void): DealMatch {
	// The seed is printed in the replay command, where it has to come out as it went in.
	if (given !== undefined && (printable(given) !== given || given.length > longestSeed)) {
		throw new Refusal(`--seed takes up to ${longestSeed} printable characters.`);
	}

	let seed = given ?? seedFrom(count => Math.floor(Math.random() * count));
	return (game, choices) => {
		const match = newMatch(game, choices, seed, {readFile: readBoardText, notify});
		seed = seedFrom(seeded(seed, 'next'));
		return match;
	};
}
