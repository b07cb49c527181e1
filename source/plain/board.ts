// A position in lines of text, for the table and the analysis alike.
import type {Message} from '../common/message.js';
import type {Match} from '../match/match.js';
import {playersOf} from '../match/players.js';
import type {Reader} from './dialogue.js';

/** A position as it looks or, for a screen reader, as it is best heard. */
export function boardLines(match: Match, view: unknown, {spoken}: Reader): Message[] {
	const {wording} = match.game;
	const players = playersOf(match, 'You');
	return spoken && wording.spoken ? wording.spoken(view, players) : wording.board(view, players);
}

/** The answer to `board`, or to one of the game's own questions; or nothing if a line is neither. */
export function boardAnswer(line: string, match: Match, view: unknown): Message[] | undefined {
	const {wording} = match.game;
	const players = playersOf(match, 'You');
	if (line.toLowerCase() === 'board') return wording.board(view, players);
	const answer = wording.answer?.(view, line, players);
	return answer === undefined ? undefined : [answer];
}

/** The words that `boardAnswer` takes. */
export function boardQuestions({game: {wording}}: Match): string[] {
	return wording.questions === undefined ? ['board'] : ['board', wording.questions];
}
