import type {Reply} from '../games/computer.js';
import type {Deal, Game} from '../games/game.js';
import {
	other,
	seated,
	type Occupant,
	type Player,
	type Players,
	type Seat,
	type Seats,
} from '../games/seats.js';
import type {EngineClient, JobOptions} from './engine-client.js';
import type {DealtMatch, PositionMatch} from './match.js';

/** What makes the moves of a seat that no person has. It sees the view alone: no secret, and no seed. */
export type Opponent = {
	/** Resolves to undefined if `signal` aborts. `ply` is the number of moves so far. */
	move(view: unknown, ply: number, signal?: AbortSignal): Promise<Reply | undefined>;
	/** Uses the time while the other side thinks about this view, for a few seconds at most. */
	ponder?(view: unknown, ply: number, signal: AbortSignal): Promise<void>;
};

/** A bot has lost by its own fault. The message is one line that says how. */
export class Forfeit extends Error {}

/** An opponent's move, or how it lost by its own fault. Any other error is a bug, and is passed on. */
export async function replyOrForfeit(
	opponent: Opponent,
	...asked: Parameters<Opponent['move']>
): Promise<Reply | Forfeit | undefined> {
	try {
		return await opponent.move(...asked);
	} catch (error) {
		if (error instanceof Forfeit) return error;
		throw error;
	}
}

const ponderMs = 6000;
/** The time to find which moves the other side is likely to make. */
const rankingMs = 1000;

/** As much of a match as says who sits where. */
type Seating =
	| Pick<PositionMatch, 'kind' | 'seats'>
	| (Pick<DealtMatch, 'kind' | 'game' | 'series' | 'friend' | 'playedBy'> & {deal: Pick<Deal, 'choices'>});

/** Who plays. */
export function seatsOf(match: Seating): Seats {
	if (match.kind === 'position') return match.seats;
	const {game, deal, friend} = match;
	return friend ? seated({kind: 'friend', name: friend.name}, friend.seat === 1) : game.seats(deal.choices);
}

/** Whether a person at this keyboard has a seat. */
export function isPerson(match: Seating, seat: Seat): boolean {
	return seatsOf(match)[seat].kind === 'person';
}

/** Whether both seats hold people at this keyboard. */
export function twoPeople(match: Seating): boolean {
	return isPerson(match, 0) && isPerson(match, 1);
}

/** The seat of the only person, or of Player 1. */
export function ownSeat(match: Seating): Seat {
	if (match.kind === 'dealt' && match.series?.reversed) return 1;
	return isPerson(match, 0) ? 0 : 1;
}

/** Who sits across from the only person, or from Player 1. */
export function opponentOf(match: Seating): Occupant {
	return seatsOf(match)[other(ownSeat(match))];
}

/** Names a match's players. A lone person is called `personName`. */
export function playersOf(match: Seating, personName: 'Human' | 'You'): Players {
	const playedBy = match.kind === 'dealt' ? match.playedBy : undefined;
	function playerIn(seat: Seat): Player {
		const side = seat === ownSeat(match) ? 0 : 1;
		if (twoPeople(match)) return {name: `Player ${side + 1}`, human: true, alone: false, side};
		const occupant = seatsOf(match)[seat];
		if (occupant.kind === 'friend') return {name: occupant.name, human: false, alone: false, side};
		if (occupant.kind === 'person')
			return {name: playedBy ?? personName, human: true, alone: playedBy === undefined, side};
		return {name: 'Computer', human: false, alone: false, side};
	}

	return [playerIn(0), playerIn(1)];
}

/** One of a game's own levels, with `ms` for each move. */
export function levelOpponent(
	engine: EngineClient,
	{game, level, seed, ms}: {game: Game; level: string; seed: string; ms: number},
): Opponent {
	const prepared = new Map<string, Reply>();
	const keyOf = (view: unknown): string => JSON.stringify(game.position.format(view));
	const choose = async (view: unknown, ply: number, options: JobOptions): Promise<Reply | undefined> =>
		engine(game, {kind: 'choose', view, level, seed, ply}, options);

	/** Prepares replies to the other side's moves, the best of them first. */
	async function ponder(view: unknown, ply: number, signal: AbortSignal): Promise<void> {
		const until = performance.now() + ponderMs;
		const job = {kind: 'analyse', view, moves: game.legalMoves!(view)} as const;
		for (const {move} of (await engine(game, job, {ms: rankingMs, signal, optional: true})) ?? []) {
			const next = game.play(view, move);
			const left = until - performance.now();
			if (left <= 0) return;
			if (game.turn(next) === undefined || prepared.has(keyOf(next))) continue;
			const reply = await choose(next, ply + 1, {ms: Math.min(ms, left), signal, optional: true});
			if (!reply) return;
			if (reply.proven || left >= ms) prepared.set(keyOf(next), reply);
		}
	}

	return {
		async move(view, ply, signal) {
			const ready = prepared.size > 0 ? prepared.get(keyOf(view)) : undefined;
			prepared.clear();
			return ready ?? choose(view, ply, {ms, signal});
		},
		ponder: level === 'expert' && game.legalMoves ? ponder : undefined,
	};
}
