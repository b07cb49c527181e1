import {mean} from '../common/charts.js';
import {message, type Message} from '../common/message.js';
import type {Grade, Rank} from '../games/coach.js';
import {marginOf, type Game, type Step} from '../games/game.js';
import {forSeat0, type Players, type Seat} from '../games/seats.js';
import type {Evaluation} from '../search/engine.js';
import type {Match} from '../match/match.js';
import {isPerson} from '../match/players.js';
import {nodesAlong, type Node} from '../match/tree.js';

/** A game's grades by move: undefined until it is analysed, and null for a move that was no decision. */
export type Grades = ReadonlyArray<Grade | null | undefined>;

const rankNames: Readonly<Record<Rank, string>> = {
	forced: 'Only move',
	best: 'Best',
	good: 'Good',
	inaccuracy: 'Inaccuracy',
	mistake: 'Mistake',
	blunder: 'Blunder',
	miss: 'Miss',
};

// A whole game is graded for every frame of a review, though its evaluations change one position at a time.
const cachedGrades = new WeakMap<readonly Evaluation[], {move: string; grade: Grade}>();

/** A grade in words. */
export function gradeInWords({rank, exact, text}: Grade): Message {
	return message`${rankNames[rank]}${exact ? '' : ' (estimate)'}. ${text}`;
}

/** Whether a move is worse than good. */
export function isError({rank}: Pick<Grade, 'rank'>): boolean {
	return rank === 'inaccuracy' || isBad({rank});
}

/** Whether a move is a mistake or worse. */
export function isBad({rank}: Pick<Grade, 'rank'>): boolean {
	return rank === 'mistake' || rank === 'blunder' || rank === 'miss';
}

/** The best result that a position allows, once it has been evaluated. */
export function outlookInWords(
	{game}: Match,
	{view, evaluations: [best]}: Node,
	players: Players,
	heading = 'With best play',
): string {
	if (!best) return '';
	const value = forSeat0(game.turn(view)!, best.value) + marginOf(game, view);
	return `${heading}: ${game.wording.outlook(value, players)}${best.exact ? '' : ' (estimate)'}.`;
}

/** The grade of a step, from what has been evaluated in the position before it. */
function gradeOf({coach}: Game, step: Step, evaluations: readonly Evaluation[]): Grade | null | undefined {
	if (coach.noDecision?.(step.before) !== undefined) return null;
	const played = evaluations.find(({move}) => move === step.move);
	if (!played) return undefined;
	const cached = cachedGrades.get(evaluations);
	if (cached?.move === step.move) return cached.grade;
	const grade = coach.grade(step, evaluations[0]!, played, evaluations);
	cachedGrades.set(evaluations, {move: step.move, grade});
	return grade;
}

/** The grades that the evaluations in a tree give a match's moves. */
export function gradesOf({game, moves}: Pick<Match, 'game' | 'moves'>, root: Node): Grades {
	const nodes = nodesAlong(root, moves);
	return nodes.at(-1)!.steps.map((step, index) => gradeOf(game, step, nodes[index]!.evaluations));
}

/** The indexes of people's errors that could be seen, the dearest first. A good move is no error. */
export function mistakesOf(match: Match, steps: readonly Step[], grades: Grades): number[] {
	const isMistake = (index: number): boolean => {
		const grade = grades[index];
		return isPerson(match, steps[index]!.seat) && grade?.visible === true && isError(grade);
	};

	return [...steps.keys()]
		.filter(isMistake)
		.sort((one, another) => grades[another]!.cost - grades[one]!.cost);
}

/** The grades of a seat's decisions. A forced move is no decision. */
export function decisionsOf(seat: Seat, steps: readonly Step[], grades: Grades): Grade[] {
	return grades.filter(
		(grade, index): grade is Grade =>
			steps[index]!.seat === seat && Boolean(grade) && grade!.rank !== 'forced',
	);
}

/** The accuracy of one or more decisions, from 0 to 100. Only faultless play gets 100. */
export function accuracyOf(decisions: readonly Grade[]): number {
	return Math.floor(mean(decisions.map(({accuracy}) => accuracy)));
}
