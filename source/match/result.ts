import {does, other, type Players, type Seat} from '../games/seats.js';
import type {Match} from './match.js';
import {seatsOf} from './players.js';

/** How a match ended. `margin` is seat 0's lead in a game with scores that was played out. */
export type Result = {readonly winner: Seat | null; readonly margin?: number; readonly tally?: number};

/** The result of a match that has come to this view, or undefined while there is a move to make. */
export function resultOf({game, resigned}: Match, view: unknown): Result | undefined {
	if (resigned !== undefined) return {winner: other(resigned)};
	if (game.turn(view) !== undefined) return undefined;
	return {winner: game.winner(view) ?? null, margin: game.margin?.(view), tally: game.tally?.of(view)};
}

/** Whether a person won. */
export function personWon(match: Match, result: Result | undefined): boolean {
	return typeof result?.winner === 'number' && seatsOf(match)[result.winner] === 'human';
}

const conceded = new WeakMap<object, unknown>();

/** The view of a match's last position, with whatever a resignation brings to light. Screens tell views apart by identity, so it is made once. */
export function lastView({game, resigned}: Match, {state, view}: {state: unknown; view: unknown}): unknown {
	if (resigned === undefined || !game.concede) return view;
	const key = state as object;
	if (!conceded.has(key)) conceded.set(key, game.view(game.concede(state, resigned)));
	return conceded.get(key);
}

/** How a match ended, from its `lastView`: a short line, and a longer one if need be. Nothing if it has not. */
export function verdictOf(match: Match, view: unknown, players: Players): string[] {
	const {game, resigned} = match;
	if (game.turn(view) === undefined) return game.wording.verdict(view, players);
	if (resigned === undefined) return [];
	return [
		`${does(players[other(resigned)], 'win')} by ${seatsOf(match)[resigned] === 'human' ? 'resignation' : 'forfeit'}.`,
	];
}
