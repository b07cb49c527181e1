import type {Effort} from '../../effort.js';
import {legalSquares, type Position} from '../position.js';
import {study, type Analysis} from './study.js';

export {assist} from './solve.js';
export type {Analysis} from './study.js';

/** The best move of a position that has a move. An exact answer depends on the position alone. */
export function analyse(position: Position, effort: Effort): Analysis {
	return study(position, [legalSquares(position)], effort)[0]!;
}

/** The value to the mover of taking each of some legal squares. The estimates among them come from one depth. */
export function valueMoves(
	position: Position,
	squares: number[],
	effort: Effort,
): Array<{square: number; value: number; exact: boolean}> {
	const groups = squares.map(square => [square]);
	return study(position, groups, effort).map(({move, value, exact}) => ({square: move, value, exact}));
}

/** The best move and its value, beside the value of the move played. That move is the best if it is as good as any. */
export function compareMove(
	position: Position,
	square: number,
	effort: Effort,
): {best: number; bestValue: number; value: number; exact: boolean} {
	const [best, played] = study(position, [legalSquares(position), [square]], effort) as [Analysis, Analysis];
	const better = best.value > played.value && best.move !== square ? best : played;
	return {best: better.move, bestValue: better.value, value: played.value, exact: best.exact && played.exact};
}
