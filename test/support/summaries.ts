import {settle} from '../../source/games/options.js';
import {findGame} from '../../source/games/registry.js';
import {newId} from '../../source/match/identity.js';

export const [maxit, mastermind] = [findGame('maxit'), findGame('mastermind')];

/** The summary of a saved game: of Maxit on 5×5 with the person first, unless `more` says otherwise. */
export function summaryOf(choices, result, {game = maxit, ...more} = {}) {
	const settled = settle(game.options, {size: '5', ...choices});
	return {
		id: newId(),
		game,
		choices: settled,
		result,
		seat: 0,
		seed: 's',
		length: 9,
		time: 0,
		assisted: false,
		practice: false,
		...more,
	};
}
