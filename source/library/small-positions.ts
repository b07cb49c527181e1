import type {MaxitState} from '../games/maxit/rules.js';
import {engine} from '../games/tic-tac-toe/engine.js';
import type {TicTacToePosition} from '../games/tic-tac-toe/json.js';
import type {Grid} from '../games/tic-tac-toe/rules.js';
import type {Evaluation} from '../search/engine.js';
import {noHelpers} from '../search/parallel.js';
import {startSearch} from '../threads/run-job.js';
import {solveEnding} from './endings.js';
import type {Position} from './positions.js';

/** Tic-tac-toe has only a few thousand positions, so none need be solved twice. */
const solvedGrids = new Map<string, readonly Evaluation[]>();

function solveGrid({legal}: TicTacToePosition, grid: Grid): readonly Evaluation[] {
	return solvedGrids.getOrInsertComputed(grid.cells.join(), () =>
		engine.analyse(grid, startSearch(engine, legal, {cancelled: () => false, helpers: noHelpers})),
	);
}

/** The proven values of all of a position's moves, best first, if it is too small to be worth another thread. */
export function solveSmall(position: Position, view: unknown): readonly Evaluation[] | undefined {
	if (position.game === 'tictactoe') return solveGrid(position, view as Grid);
	if (position.game === 'maxit') return solveEnding((view as MaxitState).position);
	return undefined;
}
