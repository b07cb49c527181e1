import type {Deal, Game} from '../games/game.js';
import type {Choices} from '../games/options.js';

/** Whether a game's entrants each play alone, as breakers of the same codes. */
export function isSolo({scoring}: Game): boolean {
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

/** Deals as `deal` does, but gives no code a second time until all `count` of them have come up. */
export function withoutRepeats(deal: (seed: string) => Deal, count: number): (seed: string) => Deal {
	const used = new Set<string>();
	return seed => {
		if (used.size === count) used.clear();
		let dealt = deal(seed);
		for (let draw = 1; used.has(codeOf(dealt)); draw++) dealt = deal(`${seed} draw ${draw}`);
		used.add(codeOf(dealt));
		return dealt;
	};
}

function codeOf({setup}: Deal): string {
	return (setup as {secret: string}).secret;
}
