import {Forfeit} from '../match/players.js';
import type {Game} from '../games/game.js';
import {seeded} from '../common/random.js';
import {other, type Seat} from '../games/seats.js';
import type {Entrant, TimedMove} from './entrant.js';

/** A game that is over. */
export type Played = {
	/** Its entrants by seat. A code breaker sits alone. */
	readonly seats: readonly Entrant[];
	/** The views at its start and at its end. */
	readonly first: unknown;
	readonly last: unknown;
	readonly moves: ReadonlyArray<TimedMove & {readonly seat: Seat}>;
	readonly winner: Seat | undefined;
	readonly forfeit?: {readonly seat: Seat; readonly reason: string};
};

/** Plays a setup to its end, or to a forfeit. The seed fixes each seat's random numbers. */
export async function playGame(
	game: Game,
	setup: unknown,
	seats: readonly Entrant[],
	seed: string,
): Promise<Played> {
	const randoms = seats.map((_, seat) => seeded(seed, `seat ${seat}`));
	const moves: Array<TimedMove & {seat: Seat}> = [];
	let state = game.start(setup);
	const first = game.view(state);
	let last = first;
	for (let seat = game.turn(last); seat !== undefined; seat = game.turn(last)) {
		let timed: TimedMove;
		try {
			timed = await seats[seat]!.move(last, moves.length, randoms[seat]!);
		} catch (error) {
			if (!(error instanceof Forfeit)) throw error;
			return {seats, first, last, moves, winner: other(seat), forfeit: {seat, reason: error.message}};
		}

		moves.push({...timed, seat});
		state = game.play(state, timed.move);
		last = game.view(state);
	}

	return {seats, first, last, moves, winner: game.winner(last)};
}

/** A game as `--json` prints it. */
export function gameRecord({position}: Game, {seats, first, moves, winner, forfeit}: Played): object {
	return {
		players: seats.map(({name}) => name),
		position: position.format(first),
		moves: moves.map(({move}) => move),
		winner: winner ?? null,
		forfeit: forfeit?.reason ?? null,
	};
}
