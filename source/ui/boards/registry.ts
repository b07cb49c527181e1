import type {Game} from '../../games/game.js';
import type {GameUi} from './game-ui.js';
import {mastermindUi} from './mastermind.js';
import {maxitUi} from './maxit.js';
import {ticTacToeUi} from './tic-tac-toe.js';

const all: readonly GameUi[] = [maxitUi, mastermindUi, ticTacToeUi];

/** How a game is drawn and handled. */
export function uiOf(game: Game): GameUi {
	return all.find(ui => ui.game === game)!;
}
