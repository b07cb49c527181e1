import {forSeat0} from '../../games/seats.js';
import {ticTacToe} from '../../games/tic-tac-toe/index.js';
import {cellName, marks, mover} from '../../games/tic-tac-toe/rules.js';
import {bestLine, positionsValued, valueOf} from '../../games/tic-tac-toe/solver.js';
import {refuseExtra} from '../arguments.js';
import {dealer} from '../dealer.js';
import {printSolution, viewAfter, type Job} from './solver.js';

/** Solves the position after `--moves`. Cells are printed as `x,y`, so that a line can be fed back. */
export function solve(job: Job): void {
	refuseExtra(job.parsed.words, 'maxit solve');
	const moves = job.choices.moves?.match(/\(?\s*\d\s*[, ]\s*\d(?!\d)\s*\)?|[^\s,;]\S*/g) ?? [];
	const grid = viewAfter(ticTacToe, dealer(undefined, job.warn)(ticTacToe, {}), moves);
	printSolution(job, `Tic-tac-toe, ${marks[mover(grid)]} to move`, () => {
		const cells = bestLine(grid);
		const line = cells.map(cell => cellName(cell).replace(' ', ','));
		const value = valueOf(grid, cells[0]!);
		const worth = `${ticTacToe.wording.outlook(forSeat0(mover(grid), value), marks)}, proven`;
		return {move: line[0]!, value, exact: true, line, nodes: positionsValued(), worth};
	});
}
