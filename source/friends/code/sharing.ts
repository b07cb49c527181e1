import {attempt, refuse, Refusal} from '../../common/refusal.js';
import {newSeed} from '../../common/random.js';
import type {Game} from '../../games/game.js';
import type {Choices} from '../../games/options.js';
import {other, type Seat} from '../../games/seats.js';
import {dealOf, replay, unplayed, type DealtMatch} from '../../match/match.js';
import {ownSeat, twoPeople} from '../../match/players.js';
import {formatGameCode, isSetCode, parseGameCode, whyNoCode, type SharedGame} from './game-code.js';

/** The friend's game that a match or its save is an answer to, if any. */
export function challengeOf({challenge}: Pick<DealtMatch, 'challenge'>): SharedGame | undefined {
	if (challenge === undefined) return undefined;
	const shared = attempt(() => parseGameCode(challenge));
	// The player's own game is of use without it.
	return shared instanceof Refusal ? undefined : shared;
}

/** Of two people at one keyboard, the one who stays is the one who is not to move. */
function senderSeat(match: DealtMatch): Seat {
	const turn = match.game.turn(replay(match).view);
	return twoPeople(match) && turn !== undefined ? other(turn) : ownSeat(match);
}

/** The command that opens a code. */
export function openLine(shared: SharedGame): string {
	return `maxit open ${formatGameCode(shared)}`;
}

/** Throws a `Refusal` if a match can't go into a code. */
export function checkShareable(match: DealtMatch): void {
	const reason = whyNoCode(match);
	if (reason !== undefined) refuse(reason);
}

/** The line that sends a match to a friend, from someone with a name. Throws a `Refusal`. */
export function shareLine(match: DealtMatch, name: string): string {
	checkShareable(match);
	const challenge = challengeOf(match);
	const setBy = challenge && isSetCode(challenge.match) ? challenge.name : undefined;
	return openLine({match, name, seat: senderSeat(match), setBy});
}

/** A match in which a friend is to break the code that the choices give. Throws a `Refusal`. */
export function setCode(game: Game, choices: Choices): DealtMatch {
	const seed = newSeed();
	return {...unplayed(game, seed, dealOf(game, choices, seed), false), assisted: false};
}
