import {gameCodes} from './code/game-code.js';
import {mentions} from './word.js';

/** Whether a text has what looks like a game code, whole or not. */
export function isFromFriend(text: string): boolean {
	return mentions(text, gameCodes);
}
