import type {Game} from '../games/game.js';
import {codeOf, isCodeBreaking} from './deals.js';
import {pointsFor} from './play.js';
import type {NumberedGame} from './schedule.js';

/** Each player's score: the numbers that they took, the guesses that they made, or else 1, a half or 0. */
export function scoresOf({scoring, position}: Game, result: NumberedGame): number[] {
	const {moves, last} = result;
	if (scoring.kind === 'guesses') return [moves.length];
	if (scoring.kind === 'result') return [pointsFor(0, result), pointsFor(1, result)];
	// A position has the mover's score first.
	const {scores} = position.format(last) as {game: string; scores: number[]};
	return moves.length % 2 === 0 ? scores : scores.toReversed();
}

/** A game as a line of `--json` and of the log. */
export function gameLine(game: Game, result: NumberedGame): string {
	const {number, seats, first, moves, winner, forfeits} = result;
	return JSON.stringify({
		number,
		players: seats.map(({name}) => name),
		position: game.position.format(first),
		secret: isCodeBreaking(game) ? codeOf(result) : undefined,
		moves: moves.map(({move}) => move),
		times: moves.map(({ms}) => Number(ms.toFixed(3))),
		scores: scoresOf(game, result),
		winner: winner ?? null,
		forfeit: forfeits.length > 0 ? forfeits.map(({cause}) => cause.message).join(' ') : null,
	});
}
