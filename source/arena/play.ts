import {BotForfeit} from '../bots/fault.js';
import type {Game} from '../games/game.js';
import {seeded} from '../common/random.js';
import {other, type Seat} from '../games/seats.js';
import type {Entrant, Fixture, TimedMove} from './entrant.js';

/** A seat that lost by its own fault. */
export type SeatForfeit = {readonly seat: Seat; readonly cause: BotForfeit};

/** A game that is over. */
export type Played = {
	/** Its entrants by seat. A code breaker sits alone. */
	readonly seats: readonly Entrant[];
	readonly setup: unknown;
	/** The views at its start and at its end. */
	readonly first: unknown;
	readonly last: unknown;
	readonly moves: ReadonlyArray<TimedMove & {readonly seat: Seat}>;
	/** There is none after a draw, or if both seats forfeited. */
	readonly winner: Seat | undefined;
	readonly forfeits: readonly SeatForfeit[];
};

/** Plays a setup to its end, or to a forfeit. The seed fixes each seat's random numbers. */
export async function playGame(
	game: Game,
	setup: unknown,
	seats: readonly Entrant[],
	seed: string,
	fixture: Fixture = {number: 1, slot: 0, signal: new AbortController().signal},
): Promise<Played> {
	const randoms = seats.map((_, seat) => seeded(seed, `seat ${seat}`));
	const moves: Array<TimedMove & {seat: Seat}> = [];
	let state = game.start(setup);
	const first = game.view(state);
	let last = first;

	async function ask(seat: Seat): Promise<TimedMove | SeatForfeit> {
		fixture.signal.throwIfAborted();
		try {
			return await seats[seat]!.move(last, moves.length, randoms[seat]!, fixture);
		} catch (error) {
			if (error instanceof BotForfeit) return {seat, cause: error};
			throw error;
		}
	}

	/** A bot must not win just because its rival was first to fail, so it has to answer the same position. */
	async function endBy(forfeit: SeatForfeit): Promise<Pick<Played, 'winner' | 'forfeits'>> {
		const rival = other(forfeit.seat);
		const answer = seats[rival]?.isBot ? await ask(rival) : undefined;
		if (answer && 'cause' in answer) return {winner: undefined, forfeits: [forfeit, answer]};
		return {winner: rival, forfeits: [forfeit]};
	}

	for (let seat = game.turn(last); seat !== undefined; seat = game.turn(last)) {
		const answer = await ask(seat);
		if ('cause' in answer) return {seats, setup, first, last, moves, ...(await endBy(answer))};
		moves.push({...answer, seat});
		state = game.play(state, answer.move);
		last = game.view(state);
	}

	return {seats, setup, first, last, moves, winner: game.winner(last), forfeits: []};
}

/** How a game went for a seat. */
export function outcomeFor(seat: Seat, {winner, forfeits}: Played): 'won' | 'drawn' | 'lost' {
	if (winner === seat) return 'won';
	return winner === undefined && forfeits.length === 0 ? 'drawn' : 'lost';
}

/** What a game brought a seat: 1, a half or 0. */
export function pointsFor(seat: Seat, played: Played): number {
	return {won: 1, drawn: 0.5, lost: 0}[outcomeFor(seat, played)];
}
