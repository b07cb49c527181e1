import {setImmediate} from 'node:timers/promises';
import type {Deal, Dealer, Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf} from '../match/match.js';
import {codeCount, isSolo, withoutRepeats} from './deals.js';
import type {Entrant} from './entrant.js';
import {playGame, type Played} from './play.js';

/** What is to be played. */
export type Contest = {
	readonly game: Game;
	readonly choices: Choices;
	readonly entrants: readonly Entrant[];
	/** The games of each code breaker, or of each pair, which plays an even number. */
	readonly games: number;
	readonly seed: string;
	readonly host: Omit<Dealer, 'random'> & {readonly engine: EngineClient};
};

/** A game, and the number of its deal. */
export type Result = Played & {readonly deal: number};

/** Every two items of a list, in its order. */
export function pairsOf<Item>(items: readonly Item[]): Array<[Item, Item]> {
	return items.flatMap((one, index) => items.slice(index + 1).map((rival): [Item, Item] => [one, rival]));
}

/** The games that are played on each deal: who sits where, and whether it is a pair's first or second game of it. */
function gamesOfDeal({game, entrants}: Contest): Array<{seats: Entrant[]; leg: number}> {
	if (isSolo(game)) return entrants.map(one => ({seats: [one], leg: 0}));
	return pairsOf(entrants).flatMap(([one, rival]) => [
		{seats: [one, rival], leg: 0},
		{seats: [rival, one], leg: 1},
	]);
}

function dealCount({game, games}: Contest): number {
	return isSolo(game) ? games : games / 2;
}

/** How many games a contest has in all. */
export function gameCount(contest: Contest): number {
	return dealCount(contest) * gamesOfDeal(contest).length;
}

/**
 * Starts a contest's entrants, plays it a deal at a time, each pair from both seats, and stops them at the end.
 * Throws a `Refusal`, before any game, if one can't start.
 */
export async function* playContest(contest: Contest): AsyncGenerator<Result> {
	const {game, choices, entrants, host} = contest;
	const anyDeal = (seed: string): Deal => dealOf(game, choices, seed, host);
	const nextDeal = isSolo(game) ? withoutRepeats(anyDeal, codeCount(choices)) : anyDeal;
	try {
		for (const entrant of entrants) await entrant.start?.();
		for (let deal = 0; deal < dealCount(contest); deal++) {
			// Seeds that each made the next would come round again within a long run.
			const seed = `${contest.seed} ${deal + 1}`;
			const {setup} = await balanced(game, nextDeal(seed), seed, host.engine);
			for (const {seats, leg} of gamesOfDeal(contest)) {
				const played = await playGame(game, setup, seats, `${seed} ${leg}`);
				yield {...played, deal};
				// Levels wait for nothing, so without this no event would be seen until the end.
				await setImmediate();
			}
		}
	} finally {
		for (const entrant of entrants) entrant.stop?.();
	}
}
