import type {Message} from '../common/message.js';
import type {Match} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';
import type {Node} from '../match/tree.js';
import type {Reader} from './dialogue.js';

/** How a match ended, in the words that scripts are promised: there alone a person is `Human`. */
export function resultLines(match: Match, node: Node, {spoken}: Reader): Message[] {
	const view = lastView(match, node);
	const players = playersOf(match, spoken ? 'You' : 'Human');
	return [...verdictOf(match, view, players), ...(match.game.wording.hindsight?.(view, players) ?? [])];
}
