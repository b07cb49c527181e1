import {setImmediate} from 'node:timers/promises';
import type {Dealer, Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf} from '../match/match.js';
import type {Entrant} from './entrant.js';
import {playGame, type Played} from './play.js';

/** What is to be played. */
export type Contest = {
	readonly game: Game;
	readonly choices: Choices;
	readonly entrants: readonly Entrant[];
	/** The games of each pair, or of each code breaker. */
	readonly games: number;
	readonly seed: string;
	readonly host: Omit<Dealer, 'random'> & {readonly engine: EngineClient};
};

/** A game, and the number of its deal. */
export type Result = Played & {readonly deal: number};

/** Whether a game's entrants each play alone against the deal. */
export function isSolo({options}: Game): boolean {
	return !options.some(({name}) => name === 'opponent');
}

/** Every two items of a list, in its order. */
export function pairsOf<Item>(items: readonly Item[]): Array<[Item, Item]> {
	return items.flatMap((one, index) => items.slice(index + 1).map((rival): [Item, Item] => [one, rival]));
}

function tablesOf({game, entrants}: Contest): Entrant[][] {
	return isSolo(game) ? entrants.map(one => [one]) : pairsOf(entrants);
}

/** How many games a contest has in all. */
export function gameCount(contest: Contest): number {
	return contest.games * tablesOf(contest).length;
}

/** Plays a contest a deal at a time, each pair from both seats, and stops its entrants at the end. */
export async function* playContest(contest: Contest): AsyncGenerator<Result> {
	const {game, choices, entrants, games, host} = contest;
	const tables = tablesOf(contest);
	const legs = tables[0]!.length;
	try {
		for (let deal = 0; deal * legs < games; deal++) {
			// Seeds that each made the next would come round again within a long run.
			const seed = `${contest.seed} ${deal + 1}`;
			const {setup} = await balanced(game, dealOf(game, choices, seed, host), seed, host.engine);
			for (const table of tables) {
				for (const [leg, seats] of [table, table.toReversed()]
					.slice(0, Math.min(legs, games - deal * legs))
					.entries()) {
					yield {...(await playGame(game, setup, seats, `${seed} ${leg}`)), deal};
					// Levels wait for nothing, so without this no event would be seen until the end.
					await setImmediate();
				}
			}
		}
	} finally {
		for (const entrant of entrants) entrant.stop?.();
	}
}
