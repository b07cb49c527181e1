import type {Game} from '../../games/game.js';
import type {Kit} from './kit.js';
import {mastermindKit} from './mastermind.js';
import {maxitKit} from './maxit.js';
import {ticTacToeKit} from './tic-tac-toe.js';

const kits: Readonly<Record<string, Kit>> = {
	maxit: maxitKit,
	mastermind: mastermindKit,
	tictactoe: ticTacToeKit,
};

/** How a game is drawn and handled. */
export function kitOf({id}: Game): Kit {
	return kits[id]!;
}
