import type {Deal, Dealer, Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import {dealOf} from '../match/match.js';

/** All that decides a contest's deals. */
export type Dealing = {
	readonly game: Game;
	readonly choices: Choices;
	readonly seed: string;
	readonly services: Omit<Dealer, 'random'>;
	/** How many codes there are to deal, where the entrants break codes. */
	readonly codeCount?: number;
};

/** Whether a game's entrants each play alone, as breakers of the same codes. */
export function isCodeBreaking({scoring}: Game): boolean {
	return scoring.kind === 'guesses';
}

/** The seed of a contest's deal. Seeds that each made the next would come round again within a long run. */
export function seedOfDeal(seed: string, deal: number): string {
	return `${seed} ${deal + 1}`;
}

/** A contest's deals, from the one with the index `first`. No code comes twice until all of them have come. */
export function* dealsFrom(first: number, dealing: Dealing): Generator<Deal, never> {
	const {game, choices, seed, services, codeCount} = dealing;
	const dealFor = (dealSeed: string): Deal => dealOf(game, choices, dealSeed, services);
	if (codeCount === undefined) for (let index = first; ; index++) yield dealFor(seedOfDeal(seed, index));

	const used = new Set<string>();
	for (let index = first - (first % codeCount); ; index++) {
		if (used.size === codeCount) used.clear();
		const dealSeed = seedOfDeal(seed, index);
		let deal = dealFor(dealSeed);
		for (let draw = 1; used.has(codeOf(deal)); draw++) deal = dealFor(`${dealSeed} draw ${draw}`);
		used.add(codeOf(deal));
		if (index >= first) yield deal;
	}
}

/** The code that a deal of Mastermind hides. */
export function codeOf({setup}: Pick<Deal, 'setup'>): string {
	return (setup as {secret: string}).secret;
}
