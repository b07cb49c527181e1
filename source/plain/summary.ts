import {replayCommand} from '../match/command.js';
import {playersOf} from '../match/players.js';
import {verdictOf} from '../match/result.js';
import {costliest, gradeInWords, type Ending} from '../match/review.js';

/** The final position. */
export function finalBoard({match, node}: Ending): string[] {
	return match.game.wording.board(node.view, playersOf(match, 'Human'));
}

function lesson({match, node: {steps}, grades}: Ending): string[] {
	const index = grades.includes(undefined) ? undefined : costliest(match, steps, grades);
	if (index === undefined || grades[index]!.rank === 'good') return [];
	return [
		`Costliest move: ${index + 1}, ${match.game.wording.move(steps[index]!.move)}.`,
		gradeInWords(grades[index]!),
	];
}

/** The result, and what can be done next. */
export function summary(ending: Ending, saved: boolean): string[] {
	const {match, node} = ending;
	const command = replayCommand(match);
	return [
		...verdictOf(match, node.view, playersOf(match, 'Human')),
		...(saved ? [...lesson(ending), 'Go through the game with: maxit review'] : []),
		...(command === undefined ? [] : [`Replay this deal with: ${command}`]),
	];
}
