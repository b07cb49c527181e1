import {aftermathOf, type Ending} from '../match/aftermath.js';
import {replayCommand} from '../match/command.js';
import {gradeInWords, mistakesOf} from '../match/grades.js';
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
	return [
		`Costliest move: ${index + 1}, ${move}.`,
		gradeInWords(grades[index]!),
		grades[index]!.reason,
	].filter(line => line !== undefined);
}

/** What the result means and what can be done next. A game on a pipe gets only the last of it. */
export function partingLines(
	ending: Ending,
	{atTerminal, saved}: {atTerminal: boolean; saved: boolean},
): string[] {
	const {match} = ending;
	const command = replayCommand(match);
	return [
		...(atTerminal ? [...aftermathOf(ending, playersOf(match, 'Human')), ...lesson(ending)] : []),
		...(saved && match.moves.length > 0 ? ['Go through the game with: maxit review'] : []),
		...(command === undefined ? [] : [`Replay this deal with: ${command}`]),
	];
}
