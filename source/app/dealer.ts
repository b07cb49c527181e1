import type {Dealer} from '../games/game.js';
import {matched} from '../games/ladder.js';
import {newSeed, seeded} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf, unplayed, type DealMatch} from '../match/match.js';
import {matchedLevel} from '../records/rating.js';
import type {Summary} from '../records/summary.js';

/** What dealing needs from outside. */
export type DealerHost = Omit<Dealer, 'random'> & {
	readonly engine: EngineClient;
	/** The player's saved games, newest first. */
	readonly played?: () => Promise<readonly Summary[]>;
};

const longestSeed = 200;

/** A seed that a player gave, or a `Refusal`. It is printed again, and has to come out as it went in. */
export function checkedSeed<Seed extends string | undefined>(seed: Seed): Seed {
	if (seed === undefined || (printable(seed) === seed && seed.length <= longestSeed)) return seed;
	throw new Refusal(`--seed takes up to ${longestSeed} printable characters.`);
}

/** Deals the matches of one run. The first has the given seed, and each seed fixes the next. */
export function dealer(given: string | undefined, host: DealerHost): DealMatch {
	let next = checkedSeed(given) ?? newSeed();
	return async (game, choices) => {
		const seed = checkedSeed(choices.seed) ?? next;
		const first = dealOf(game, choices, seed, host);
		// What follows a seed from elsewhere, such as the daily's, is not bound by it.
		if (seed === next) next = newSeed(seeded(seed, 'next'));
		const isMatched = first.choices.opponent === matched;
		// A seed that was drawn just now can't have been played before.
		const [deal, played = []] = await Promise.all([
			balanced(game, first, seed, host.engine),
			isMatched || (given ?? choices.seed) !== undefined ? host.played?.() : undefined,
		]);
		const seen = played.some(one => one.game === game && one.seed === seed);
		if (!isMatched) return unplayed(game, seed, deal, seen);
		const against = {...deal, choices: {...deal.choices, opponent: matchedLevel(played, game)}};
		return {...unplayed(game, seed, against, seen), matched: true};
	};
}
