import type {Players, Seat} from '../games/seats.js';
import type {Match} from './match.js';
import {seatsOf} from './players.js';

/** How a match ended. */
export type Result = {readonly winner: Seat | null; readonly tally?: number};

/** The result of a match that has come to this view, or undefined while there is a move to make. */
export function resultOf({game}: Match, view: unknown): Result | undefined {
	if (game.turn(view) !== undefined) return undefined;
	return {winner: game.winner(view) ?? null, tally: game.tally?.of(view)};
}

/** Whether a person won. */
export function personWon(match: Match, result: Result | undefined): boolean {
	return typeof result?.winner === 'number' && seatsOf(match)[result.winner] === 'human';
}

/** How a match ended: a short line, and a longer one where that needs explaining. Nothing if it has not. */
export function verdictOf({game}: Match, view: unknown, players: Players): string[] {
	return game.turn(view) === undefined ? game.wording.verdict(view, players) : [];
}
