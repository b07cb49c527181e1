// Puzzles that each drill one habit. As with the others, only plain look-ahead decides them.
import type {Random} from '../../../common/random.js';
import {range} from '../../../common/words.js';
import type {Habit} from '../../coach.js';
import type {Puzzle} from '../../computer.js';
import {habits} from '../coach/habits.js';
import {bestWithin, lookAhead} from '../minimax.js';
import {parseSquare} from '../notation.js';
import {legalSquares, type Position} from '../position.js';
import {legalMoves, type MaxitState} from '../rules.js';
import {bestLine, fewestChoices, positionsAt, toTheEnd, type PuzzleRange} from './puzzles.js';

/** Where a habit's puzzles are looked for, and how far one may look ahead and still be misled. */
type Recipe = PuzzleRange & {readonly misleads: number};

const recipes: Readonly<Record<string, Recipe>> = {
	reply: {size: 5, fewest: 11, most: 15, misleads: 1},
	stop: {size: 4, fewest: 4, most: 8, misleads: 1},
	next: {size: 5, fewest: 11, most: 15, misleads: 2},
	ending: {size: 4, fewest: 6, most: 9, misleads: 2},
};
/** Every other move costs at least this, and so is not graded as good. */
const leastCost = 4;

/** The square that a habit takes, whichever other the player had in mind; if there is a real choice. */
function squareByHabit(state: MaxitState, habit: Habit<MaxitState>): number | undefined {
	const moves = legalMoves(state);
	const [chosen, another] = new Set(moves.map(move => habit.move(state, move)));
	if (moves.length < fewestChoices || another !== undefined) return undefined;
	return parseSquare(state.position.size, chosen!);
}

function isClearlyBest(position: Position, square: number): boolean {
	const gain = lookAhead(position);
	const tooClose = gain(square, toTheEnd) - leastCost + 1;
	return legalSquares(position).every(
		other => other === square || gain(other, toTheEnd, tooClose) < tooClose,
	);
}

/** A position where a habit finds the one good move, and a shorter look does not. */
export function drill(name: string, random: Random): Puzzle<MaxitState> {
	const habit = habits.list.find(one => one.name === name)!;
	const recipe = recipes[name]!;
	for (;;) {
		for (const view of positionsAt(recipe, random)) {
			const {position} = view;
			const square = squareByHabit(view, habit);
			if (square === undefined) continue;
			const obvious = range(1, recipe.misleads).flatMap(depth => bestWithin(position, depth).squares);
			if (obvious.includes(square)) continue;
			if (isClearlyBest(position, square)) return {view, level: 1, solution: bestLine(position)};
		}
	}
}
