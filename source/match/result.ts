import type {Message} from '../common/message.js';
import {does, other, type Players, type Seat} from '../games/seats.js';
import {replay, type Match} from './match.js';
import {isPerson, ownSeat, seatsOf} from './players.js';

/** How a match ended. `margin` is seat 0's lead in a game with scores that was played out. */
export type Result = {readonly winner: Seat | null; readonly margin?: number; readonly tally?: number};

/** The result of a match that has come to this view, or undefined while there is a move to make. */
export function resultOf(match: Match, view: unknown): Result | undefined {
	const {game, resigned} = match;
	if (resigned !== undefined) return {winner: other(resigned)};
	if (game.turn(view) !== undefined) return undefined;
	const {scoring} = game;
	const winner = game.winner(view) ?? null;
	if (scoring.kind === 'points') return {winner, margin: scoring.margin(view)};
	if (scoring.kind === 'guesses') return {winner, tally: scoring.tally(view, ownSeat(match))};
	return {winner};
}

/** A match's result after all of its moves, if it is over. */
export function resultIn(match: Match): Result | undefined {
	return resultOf(match, replay(match).view);
}

/** Whether a person won. */
export function personWon(match: Match, result: Result | undefined): boolean {
	return typeof result?.winner === 'number' && isPerson(match, result.winner);
}

// Screens tell views apart by identity, so each is made once.
const conceded = new WeakMap<object, unknown>();
const faced = new WeakMap<object, unknown>();

type Position = {readonly state: unknown; readonly view: unknown};

function concededView({game, resigned}: Match, {state, view}: Position): unknown {
	if (resigned === undefined || !game.concede) return view;
	return conceded.getOrInsertComputed(state as object, () => game.view(game.concede!(state, resigned)));
}

/** A match's last position as the player sees it: with what a resignation reveals, and without what a friend hides. */
export function lastView(match: Match, position: Position): unknown {
	const view = concededView(match, position);
	const {apart} = match.game;
	if (!apart || match.kind === 'position' || !match.friend) return view;
	return faced.getOrInsertComputed(view as object, () => apart.facing(view, ownSeat(match)));
}

/** How a match ended, from its `lastView`: a short line, and a longer one if need be. Nothing if it has not. */
export function verdictOf(match: Match, view: unknown, players: Players): Message[] {
	const {game, resigned} = match;
	if (game.turn(view) === undefined) return game.wording.verdict(view, players);
	if (resigned === undefined) return [];
	const cause = seatsOf(match)[resigned].kind === 'bot' ? 'forfeit' : 'resignation';
	return [`${does(players[other(resigned)], 'win')} by ${cause}.`];
}
