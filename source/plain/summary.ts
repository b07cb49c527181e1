import {aftermathOf, type Ending} from '../app/aftermath.js';
import {replayCommand} from '../match/replay-command.js';
import {gradeInWords, mistakesOf} from '../analysis/grades.js';
import type {DealtMatch} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';

/** A finished match's last position, if `withBoard`, and its result. */
export function resultLines({match, node}: Ending, withBoard: boolean): string[] {
	const view = lastView(match, node);
	const players = playersOf(match, 'Human');
	return [...(withBoard ? match.game.wording.board(view, players) : []), ...verdictOf(match, view, players)];
}

function lesson({match, node: {steps}, grades}: Ending): string[] {
	const [index] = grades.includes(undefined) ? [] : mistakesOf(match, steps, grades);
	if (index === undefined || grades[index]!.rank === 'good') return [];
	const move = match.game.wording.move(steps[index]!.move);
	return [`Worst move: ${index + 1}, ${move}.`, gradeInWords(grades[index]!), grades[index]!.reason].filter(
		line => line !== undefined,
	);
}

/** What a result means, and the move to learn from. */
export function meaningLines(ending: Ending): string[] {
	return [...aftermathOf(ending, playersOf(ending.match, 'Human')), ...lesson(ending)];
}

/** The commands that lead on from a finished match. */
export function commandLines(match: DealtMatch, saved: boolean): string[] {
	const command = replayCommand(match);
	return [
		...(saved && match.moves.length > 0 ? ['Go through the game with: maxit review'] : []),
		...(command === undefined ? [] : [`Replay this deal with: ${command}`]),
	];
}
