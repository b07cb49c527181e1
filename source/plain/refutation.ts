import type {MatchSnapshot} from '../match/controller.js';
import {verdictOn, type Exercise} from '../training/exercise.js';
import {gradeInWords, gradesOf} from '../analysis/grades.js';
import {nodesAlong} from '../match/tree.js';
import type {Voice} from './voice.js';

/** What is wrong with a move of an exercise: a `reason` that leaves it worth another try, and more for one who asks `why`. */
export function faultOf(
	exercise: Exercise,
	now: MatchSnapshot,
	index: number,
	voice: Voice,
): {reason: string; why: string[]} {
	const {game, moves} = now.match;
	const nodes = nodesAlong(now.root, moves);
	// The verdict from before the computer's reply, which has been told already.
	const reason = verdictOn(exercise, {...now, node: nodes[index + 1]!}).text;
	const grade = gradesOf(now.match, now.root)[index]!;
	if (!game.legalMoves) return {reason, why: [gradeInWords(grade)]};
	const {line} = nodes[index]!.evaluations.find(({move}) => move === moves[index])!;
	const outlook = game.wording.outlook(grade.height, voice.players);
	return {reason, why: [`The line: ${voice.line(line)}.`, `With best play: ${outlook}.`]};
}
