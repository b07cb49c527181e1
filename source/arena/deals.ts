import type {Deal, Dealer, Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import {dealOf} from '../match/match.js';

/** All that decides a contest's deals. */
export type Dealing = {
	readonly game: Game;
	readonly choices: Choices;
	readonly seed: string;
	readonly host: Omit<Dealer, 'random'>;
};

/** Whether a game's entrants each play alone, as breakers of the same codes. */
export function isCodeBreaking({scoring}: Game): boolean {
	return scoring.kind === 'guesses';
}

/** How many codes there are of the shape that settled choices describe. */
export function codeCount({pegs, colours, repeats}: Choices): number {
	let count = 1;
	for (let peg = 0; peg < Number(pegs); peg++) {
		const taken = repeats === 'yes' ? 0 : peg;
		count *= Number(colours) - taken;
	}

	return count;
}

/** The seed of a contest's deal. Seeds that each made the next would come round again within a long run. */
export function seedOfDeal(seed: string, deal: number): string {
	return `${seed} ${deal + 1}`;
}

/** A contest's deals, from the one with the index `first`. No code comes twice until all of them have come. */
export function* dealsFrom(first: number, {game, choices, seed, host}: Dealing): Generator<Deal, never> {
	const dealFor = (dealSeed: string): Deal => dealOf(game, choices, dealSeed, host);
	if (!isCodeBreaking(game)) for (let index = first; ; index++) yield dealFor(seedOfDeal(seed, index));

	const count = codeCount(choices);
	const used = new Set<string>();
	for (let index = first - (first % count); ; index++) {
		if (used.size === count) used.clear();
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
