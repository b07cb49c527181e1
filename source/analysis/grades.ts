import {mean} from '../common/charts.js';
import {message, type Message} from '../common/message.js';
import type {Grade, Rank} from '../games/coach.js';
import {marginOf, type Step} from '../games/game.js';
import {forSeat0, type Players} from '../games/seats.js';
import {counted} from '../common/words.js';
import type {Evaluation} from '../search/engine.js';
import type {Match} from '../match/match.js';
import {ownSeat, isPerson, twoPeople} from '../match/players.js';
import {moveTo, nodesAlong, type Node} from '../match/tree.js';

/** A game's grades by move: undefined until it is analysed, and null for a move that was no decision. */
export type Grades = ReadonlyArray<Grade | null | undefined>;

const rankNames: Readonly<Record<Rank, string>> = {
	forced: 'Only move',
	best: 'Best',
	good: 'Good',
	inaccuracy: 'Inaccuracy',
	mistake: 'Mistake',
	blunder: 'Blunder',
};

// A whole game is graded for every frame of a review, though its evaluations change one position at a time.
const known = new WeakMap<readonly Evaluation[], {move: string; grade: Grade}>();

/** A grade in words. */
export function gradeInWords({rank, exact, text}: Grade): Message {
	return message`${rankNames[rank]}${exact ? '' : ' (estimate)'}. ${text}`;
}

/** Whether a move is worth learning from. */
export function isBad({rank}: Grade): boolean {
	return rank === 'mistake' || rank === 'blunder';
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

/** The grades that the evaluations in a tree give a match's moves. */
export function gradesOf({game: {coach}, moves}: Pick<Match, 'game' | 'moves'>, root: Node): Grades {
	const nodes = nodesAlong(root, moves);
	return nodes.slice(1).map((node, index) => {
		const {view, evaluations} = nodes[index]!;
		const move = moveTo(node);
		if (coach.noDecision?.(view) !== undefined) return null;
		const played = evaluations.find(one => one.move === move);
		if (played && known.get(evaluations)?.move !== move)
			known.set(evaluations, {move, grade: coach.grade(node.steps[index]!, evaluations[0]!, played)});
		return played && known.get(evaluations)!.grade;
	});
}

/** The indexes of the moves that cost a person something, the worst first: blunders, and then by cost. */
export function mistakesOf(match: Match, steps: readonly Step[], grades: Grades): number[] {
	const blunder = (index: number): number => Number(grades[index]!.rank === 'blunder');
	return [...steps.keys()]
		.filter(index => isPerson(match, steps[index]!.seat) && grades[index]?.cost)
		.sort((one, another) => blunder(another) - blunder(one) || grades[another]!.cost - grades[one]!.cost);
}

/** The grades of the choices of the only person or of Player 1, once each has one. A forced move is no choice. */
function ownGrades(match: Match, steps: readonly Step[], grades: Grades): Grade[] {
	const seat = ownSeat(match);
	const own = grades.filter(
		(grade, index) => steps[index]!.seat === seat && grade !== null && grade?.rank !== 'forced',
	);
	return own.includes(undefined) ? [] : (own as Grade[]);
}

/** The percentage of those choices that were best moves. */
export function accuracyOf(match: Match, steps: readonly Step[], grades: Grades): number | undefined {
	const own = ownGrades(match, steps, grades);
	return own.length > 0 ? Math.round(100 * mean(own.map(({cost}) => Number(cost === 0)))) : undefined;
}

/** A game in a few short facts, once it has been graded: how well it was played, and the move that decided it. */
export function factsOf(match: Match, steps: readonly Step[], grades: Grades): string[] {
	const own = ownGrades(match, steps, grades);
	if (own.length === 0 || grades.includes(undefined)) return [];
	const meanOf = (name: string, figures: Array<number | undefined>): string[] => {
		const given = figures.filter(figure => figure !== undefined);
		return given.length > 0 ? [`${name} ${Math.round(mean(given))}`] : [];
	};

	const lost = own.reduce((sum, {cost}) => sum + cost, 0);
	const fortune = [
		...meanOf(
			'Skill',
			own.map(({skill}) => skill),
		),
		...meanOf(
			'luck',
			own.map(({luck}) => luck),
		),
	];
	const turned = grades.findLastIndex(
		(grade, index) => grade && Math.sign(grade.height) !== Math.sign(heightBefore(grade, steps[index]!)),
	);
	return [
		`${twoPeople(match) ? 'P1 accuracy' : 'Accuracy'} ${accuracyOf(match, steps, grades)}%`,
		...(match.game.scoring.kind === 'points' ? [`${counted(lost, 'point')} lost`] : []),
		...(fortune.length > 0 ? [fortune.join(', ')] : []),
		...(match.game.scoring.kind !== 'guesses'
			? [turned < 0 ? 'No turning point' : `Turning point: move ${turned + 1}`]
			: []),
	];
}

/** Where a signed chart would have stood after the best move. */
function heightBefore({height, cost}: Grade, {seat}: Step): number {
	return height + forSeat0(seat, cost);
}
