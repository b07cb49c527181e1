import {other} from '../seats.js';
import {afterMoves, bestMoveSolution, moveFlags, type Solver} from '../solver.js';
import {marks, mover, rules, type Grid} from './rules.js';

// A cell such as `(0, 1)` or `b2`, or else any word, which is then refused by name.
const cellOrWord = /\(?\s*\d\s*[, ]\s*\d(?!\d)\s*\)?|[a-z]\d(?!\w)|[^\s,;]\S*/gi;

function resultOf(grid: Grid, value: number): string {
	if (value === 0) return 'a draw';
	const winner = value > 0 ? mover(grid) : other(mover(grid));
	return `${marks[winner]} wins`;
}

/** `maxit solve tictactoe`. */
export const solver: Solver<Grid> = {
	flags: moveFlags('0,0 1,1'),
	setUp: (start, flag) => afterMoves(rules, start, flag('moves')[0]?.match(cellOrWord) ?? []),
	heading: grid => `Tic-tac-toe, ${marks[mover(grid)]} to move`,
	solution(grid, best, work) {
		return bestMoveSolution(best, work, `${resultOf(grid, best.value)}, proven`);
	},
};
