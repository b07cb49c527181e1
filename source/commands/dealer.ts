import type {Dealer, Game} from '../games/game.js';
import {newSeed, seeded} from '../games/random.js';
import {Refusal} from '../games/refusal.js';
import {printable} from '../games/words.js';
import type {EngineClient} from '../match/engine-client.js';
import {dealOf, unplayed, type DealMatch} from '../match/match.js';

/** What dealing needs from outside. */
export type DealerHost = Omit<Dealer, 'random'> & {
	readonly engine: EngineClient;
	readonly hasSeen?: (game: Game, seed: string) => Promise<boolean>;
};

const longestSeed = 200;

/** Deals the matches of one run. The first has the given seed, and each seed fixes the next. */
export function dealer(given: string | undefined, host: DealerHost): DealMatch {
	// The seed is printed in the replay command, where it has to come out as it went in.
	if (given !== undefined && (printable(given) !== given || given.length > longestSeed)) {
		throw new Refusal(`--seed takes up to ${longestSeed} printable characters.`);
	}

	let next = given ?? newSeed();
	return async (game, choices) => {
		const seed = next;
		const deal = dealOf(game, choices, seed, host);
		next = newSeed(seeded(seed, 'next'));
		const seen = given !== undefined && (await host.hasSeen?.(game, seed));
		return unplayed(game, seed, deal, seen === true);
	};
}
