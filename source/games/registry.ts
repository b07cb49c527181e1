import type {Game} from './game.js';
import {mastermind} from './mastermind/index.js';
import {maxit} from './maxit/index.js';
import {ticTacToe} from './tic-tac-toe/index.js';

/** Every game, in menu order. */
export const games: readonly Game[] = [maxit, mastermind, ticTacToe];

/** The game with this id or alias. */
export function findGame(name: string | undefined): Game | undefined {
	return games.find(({id, aliases}) => [id, ...aliases].some(known => known === name?.toLowerCase()));
}
