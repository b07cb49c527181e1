import {gameCodes} from './code/game-code.js';
import {invitations} from './live/invitation.js';
import {mentions} from './word.js';

/** Whether a text has what looks like a game code or an invitation, whole or not. */
export function isFromFriend(text: string): boolean {
	return mentions(text, gameCodes) || isInvitation(text);
}

/** Whether a text has what looks like an invitation, whole or not. */
export function isInvitation(text: string): boolean {
	return mentions(text, invitations);
}
