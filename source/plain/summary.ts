import {namesOf} from '../games/seats.js';
import {replayCommand} from '../match/command.js';
import {replay, seatsOf, type Match} from '../match/match.js';
import {costliest, gradeInWords, type Findings} from '../match/review.js';

/** The final position of a finished match. */
export function finalBoard(match: Match): string[] {
	return match.game.wording.board(replay(match).view, namesOf(seatsOf(match), 'Human'));
}

/** A finished match's result and what can be done next. `grades` is there if the match was saved. */
export function summary(match: Match, grades?: Findings['grades']): string[] {
	const {view, steps} = replay(match);
	const lines = match.game.wording.verdict(view, namesOf(seatsOf(match), 'Human'));
	if (grades) {
		const index = grades.includes(undefined) ? undefined : costliest(match, steps, grades);
		if (index !== undefined && grades[index]!.rank !== 'good')
			lines.push(`Costliest move: ${index + 1}, ${steps[index]!.move}. ${gradeInWords(grades[index]!)}`);
		lines.push('Go through the game with: maxit review');
	}

	return [...lines, `Replay this deal with: ${replayCommand(match)}`];
}
