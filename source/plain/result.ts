import type {Message} from '../common/message.js';
import type {Match, Replay} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';

/** How a match ended. A person is `Human` only in the lines that scripts are promised. */
export function resultLines(match: Match, position: Replay, personName: 'Human' | 'You'): Message[] {
	const view = lastView(match, position);
	const players = playersOf(match, personName);
	return [...verdictOf(match, view, players), ...(match.game.wording.hindsight?.(view, players) ?? [])];
}
