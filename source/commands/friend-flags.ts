import type {Game} from '../games/game.js';
import type {Flag} from '../games/options.js';
import {codeOptions} from '../friends/new-game.js';

/** Names the player. */
export const nameFlag: Flag = {
	name: 'name',
	argument: 'NAME',
	about: 'what friends see you as; it is remembered',
};

/** The flags that "Friend" in the menu heeds. */
export const menuFlags: readonly Flag[] = [nameFlag];

/** The flags of `share` for a game. */
export function shareFlags(game: Game): Flag[] {
	return [nameFlag, ...(game.hidesSecret ? codeOptions(game) : [])];
}
