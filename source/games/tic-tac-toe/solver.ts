import {other} from '../seats.js';
import {afterMoves, bestMoveSolution, moveFlags, type Solver} from '../solver.js';
import {marks, mover, rules, type Grid} from './rules.js';

const cellOrWord = /\(?\s*\d\s*[, ]\s*\d(?!\d)\s*\)?|[a-z]\d(?!\w)|[^\s,;]\S*/gi;

/** `maxit solve tictactoe`. */
export const solver: Solver<Grid> = {
	flags: moveFlags('0,0 1,1'),
	setUp: (start, flag) => afterMoves(rules, start, flag('moves')[0]?.match(cellOrWord) ?? []),
	heading: grid => `Tic-tac-toe, ${marks[mover(grid)]} to move`,
	solution(grid, best, work) {
		const winner = marks[best.value > 0 ? mover(grid) : other(mover(grid))];
		return bestMoveSolution(best, work, `${best.value === 0 ? 'a draw' : `${winner} wins`}, proven`);
	},
};
