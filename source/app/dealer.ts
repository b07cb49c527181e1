import type {Dealer} from '../games/game.js';
import {automatic, matched} from '../games/ladder.js';
import {settle} from '../games/options.js';
import {newSeed, seeded} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf, unplayed, type DealMatch} from '../match/match.js';
import {resolvedChoices} from '../records/matchmaking.js';
import type {Summary} from '../records/summary.js';

/** What dealing needs from outside. */
export type DealerServices = Omit<Dealer, 'random'> & {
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

/**
 * Deals the matches of one run. The first has the given seed, and each seed fixes the next. Against Matched, a choice
 * of who opens holds until another is made.
 */
export function dealer(given: string | undefined, services: DealerServices): DealMatch {
	let nextSeed = checkedSeed(given) ?? newSeed();
	let firstAgainstMatched = automatic;
	return async (game, choices) => {
		const seed = checkedSeed(choices.seed) ?? nextSeed;
		const isMatched = settle(game.options, choices).opponent === matched;
		if (isMatched) firstAgainstMatched = choices.first ?? firstAgainstMatched;
		const wanted = isMatched ? {...choices, first: firstAgainstMatched} : choices;
		const unbalanced = dealOf(game, wanted, seed, services);
		// What follows a seed from elsewhere, such as the daily's, is not bound by it.
		if (seed === nextSeed) nextSeed = newSeed(seeded(seed, 'next'));

		// A seed that was drawn just now can't have been played before.
		const mayBeSeen = given !== undefined || choices.seed !== undefined;
		const played = (isMatched || mayBeSeen ? await services.played?.() : undefined) ?? [];
		const seen = played.some(one => one.game === game && one.seed === seed);
		// The level comes first, since a rival's run is part of the deal.
		const resolved = {...unbalanced, choices: resolvedChoices(played, game, unbalanced.choices)};
		const match = unplayed(game, seed, await balanced(game, resolved, seed, services.engine), seen);
		return isMatched ? {...match, matched: true} : match;
	};
}
