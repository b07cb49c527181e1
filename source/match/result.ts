import type {Message} from '../common/message.js';
import {does, other, type Players, type Seat} from '../games/seats.js';
import type {Match} from './match.js';
import {isPerson} from './players.js';

/** How a match ended. `margin` is seat 0's lead in a game with scores that was played out. */
export type Result = {readonly winner: Seat | null; readonly margin?: number; readonly tally?: number};

/** The result of a match that has come to this view, or undefined while there is a move to make. */
export function resultOf({game, resigned}: Match, view: unknown): Result | undefined {
	if (resigned !== undefined) return {winner: other(resigned)};
	if (game.turn(view) !== undefined) return undefined;
	const {scoring} = game;
	const winner = game.winner(view) ?? null;
	if (scoring.kind === 'points') return {winner, margin: scoring.margin(view)};
	if (scoring.kind === 'guesses') return {winner, tally: scoring.tally(view)};
	return {winner};
}

/** Whether a person won. */
export function personWon(match: Match, result: Result | undefined): boolean {
	return typeof result?.winner === 'number' && isPerson(match, result.winner);
}

const conceded = new WeakMap<object, unknown>();

/** The view of a match's last position, with whatever a resignation brings to light. Screens tell views apart by identity, so it is made once. */
export function lastView({game, resigned}: Match, {state, view}: {state: unknown; view: unknown}): unknown {
	if (resigned === undefined || !game.concede) return view;
	return conceded.getOrInsertComputed(state as object, () => game.view(game.concede!(state, resigned)));
}

/** How a match ended, from its `lastView`: a short line, and a longer one if need be. Nothing if it has not. */
export function verdictOf(match: Match, view: unknown, players: Players): Message[] {
	const {game, resigned} = match;
	if (game.turn(view) === undefined) return game.wording.verdict(view, players);
	if (resigned === undefined) return [];
	const cause = isPerson(match, resigned) ? 'resignation' : 'forfeit';
	return [`${does(players[other(resigned)], 'win')} by ${cause}.`];
}
