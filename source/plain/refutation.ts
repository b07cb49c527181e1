import {forSeat0} from '../games/seats.js';
import type {MatchSnapshot} from '../match/controller.js';
import type {Exercise} from '../match/exercise.js';
import {gradeInWords, gradesOf} from '../match/grades.js';
import {nodesAlong} from '../match/tree.js';
import type {Voice} from './voice.js';

/** What is wrong with a move of an exercise: a `reason` that leaves it worth another try, and more for one who asks `why`. */
export function faultOf(
	{goal}: Exercise,
	{match, root}: MatchSnapshot,
	index: number,
	voice: Voice,
): {reason: string; why: string[]} {
	const {game, moves} = match;
	const grade = gradesOf(match, root)[index]!;
	const {view, evaluations} = nodesAlong(root, moves)[index]!;
	const played = evaluations.find(({move}) => move === moves[index])!;
	if (game.coach.check) {
		// The coach's own reason would name the one code that fits.
		const reason = goal === 'win' ? game.coach.check(view, played.move, played).text : grade.reason!;
		return {reason, why: [gradeInWords(grade)]};
	}

	const outcome = forSeat0(game.turn(view)!, played.value) + (game.margin?.(view) ?? 0);
	const outlook = game.wording.outlook(outcome, voice.players);
	return {
		reason: grade.reason!,
		why: [`The line: ${voice.line(played.line)}.`, `With best play: ${outlook}.`],
	};
}
