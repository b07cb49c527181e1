import * as v from 'valibot';
import type {Game} from './game.js';
import {mastermind} from './mastermind/index.js';
import {maxit} from './maxit/index.js';
import {positionFields} from '../common/schemas.js';
import {ticTacToe} from './tic-tac-toe/index.js';

/** Every game, in menu order. */
export const games: readonly Game[] = [maxit, mastermind, ticTacToe];

/** The game with this id or alias. */
export function findGame(name: string | undefined): Game | undefined {
	return games.find(({id, aliases}) => [id, ...aliases].some(known => known === name?.toLowerCase()));
}

const named = v.object({game: v.picklist(games.map(({id}) => id))});

/** The game and the view that a position's JSON describes, or a `Refusal`. */
export function parsePosition(data: unknown): {game: Game; view: unknown} {
	const game = findGame(positionFields(named, data).game)!;
	return {game, view: game.position.parse(data)};
}
