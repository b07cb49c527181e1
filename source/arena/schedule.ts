import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Deal} from '../games/game.js';
import type {EngineClient} from '../match/engine-client.js';
import {dealsFrom, isCodeBreaking, seedOfDeal, type Dealing} from './deals.js';
import type {Entrant} from './entrant.js';
import {Slots} from './slots.js';
import {playGame, type Played} from './play.js';

/** Chooses who plays each deal by the results so far, where not everyone plays everyone. */
export type Matchmaker = {
	/** Whether all the deals before this one must be over before its pair is chosen. */
	startsRound(deal: number): boolean;
	pairFor(deal: number): readonly [Entrant, Entrant];
};

/** What is to be played. */
export type Contest = Dealing & {
	readonly entrants: readonly Entrant[];
	/** The games of each code breaker, or of each pair, which plays an even number. */
	readonly games: number;
	/** An engine for each of the games that are played at once. */
	readonly engines: readonly EngineClient[];
	/** A code breaker that was not entered, and plays each code first for comparison. Its games have the number 0. */
	readonly reference?: Entrant;
	readonly matchmaker?: Matchmaker;
	/** The number of the one game to play, if not all are wanted. */
	readonly only?: number;
};

/** A game, its number from 1, and the index of its deal. */
export type NumberedGame = Played & {readonly number: number; readonly deal: number};

/** Who sits where in one game of a deal, and whether it is a pair's first or second game of it. */
type Seating = {readonly seats: readonly Entrant[]; readonly leg: number; readonly number: number};

/** Results come out in order, so each slot needs some games in hand to go on with while a slow one is awaited. */
const gamesAheadPerSlot = 16;

/** Every two items of a list, in its order. */
export function pairsOf<Item>(items: readonly Item[]): Array<[Item, Item]> {
	return items.flatMap((one, index) => items.slice(index + 1).map((rival): [Item, Item] => [one, rival]));
}

function gamesPerDeal({game, entrants: {length}, matchmaker}: Contest): number {
	if (isCodeBreaking(game)) return length;
	return matchmaker ? 2 : length * (length - 1);
}

/** How many games a contest has in all. */
export function gameCount(contest: Contest): number {
	if (contest.only !== undefined) return 1;
	const deals = isCodeBreaking(contest.game) ? contest.games : contest.games / 2;
	return deals * gamesPerDeal(contest);
}

function seatingsOf(contest: Contest, deal: number): Seating[] {
	const {game, entrants, reference, matchmaker} = contest;
	const first = deal * gamesPerDeal(contest) + 1;
	if (isCodeBreaking(game)) {
		const entered = entrants.map((one, index) => ({seats: [one], leg: 0, number: first + index}));
		return reference ? [{seats: [reference], leg: 0, number: 0}, ...entered] : entered;
	}

	const pairs = matchmaker ? [matchmaker.pairFor(deal)] : pairsOf(entrants);
	return pairs.flatMap(([one, rival], index) => [
		{seats: [one, rival], leg: 0, number: first + 2 * index},
		{seats: [rival, one], leg: 1, number: first + 2 * index + 1},
	]);
}

/** The index of a contest's first deal, and of the one after its last. */
function dealRange(contest: Contest): [number, number] {
	if (contest.only === undefined) return [0, gameCount(contest) / gamesPerDeal(contest)];
	const deal = Math.floor((contest.only - 1) / gamesPerDeal(contest));
	return [deal, deal + 1];
}

/** Plays a contest's games in its slots, and gives them in the order of their numbers. */
async function* playInSlots(contest: Contest, signal: AbortSignal): AsyncGenerator<NumberedGame> {
	const {game, engines, matchmaker, only} = contest;
	const slots = new Slots(engines.length);
	const mostAhead = (engines.length - 1) * gamesAheadPerSlot;
	const pending: Array<Promise<NumberedGame>> = [];

	async function fairSetup(deal: Deal, seed: string): Promise<unknown> {
		if (!game.needsBalance?.(deal.choices)) return deal.setup;
		const fair = await slots.run(async slot => engines[slot]!(game, {kind: 'balance', deal, seed}, {signal}));
		signal.throwIfAborted();
		return fair!.setup;
	}

	async function play(
		deal: number,
		dealt: Promise<unknown>,
		{seats, leg, number}: Seating,
	): Promise<NumberedGame> {
		const setup = await dealt;
		const seed = `${seedOfDeal(contest.seed, deal)} ${leg}`;
		const played = await slots.run(async slot => playGame(game, setup, seats, seed, {number, slot, signal}));
		return {...played, number, deal};
	}

	async function* resultsUntil(left: number): AsyncGenerator<NumberedGame> {
		while (pending.length > left) {
			yield await pending.shift()!;
			// Levels wait for nothing, so without this no event would be seen until the end.
			await nextTurn();
		}
	}

	const [first, end] = dealRange(contest);
	const deals = dealsFrom(first, contest);
	for (let deal = first; deal < end; deal++) {
		if (matchmaker?.startsRound(deal)) yield* resultsUntil(0);
		const dealt = fairSetup(deals.next().value, seedOfDeal(contest.seed, deal));
		for (const seating of seatingsOf(contest, deal)) {
			if (only !== undefined && seating.number !== only) continue;
			const result = play(deal, dealt, seating);
			// Its failure is met when its turn comes, unless the contest has ended by then.
			result.catch(() => undefined);
			pending.push(result);
			yield* resultsUntil(mostAhead);
		}
	}

	yield* resultsUntil(0);
}

/**
 * Plays a contest a deal at a time, each pair from both seats, until it is over or `stop` aborts. However it ends,
 * its entrants are then finished.
 */
export async function* playContest(contest: Contest, stop?: AbortSignal): AsyncGenerator<NumberedGame> {
	const over = new AbortController();
	let finished: Promise<unknown> | undefined;
	function end(): void {
		over.abort();
		finished ??= Promise.all(contest.entrants.map(async entrant => entrant.finish?.()));
	}

	stop?.addEventListener('abort', end);
	try {
		yield* playInSlots(contest, over.signal);
	} catch (error) {
		if (error !== over.signal.reason) throw error;
	} finally {
		stop?.removeEventListener('abort', end);
		end();
		await finished;
	}
}
