import {Deadline} from '../../../search/deadline.js';
import type {Engine} from '../../../search/engine.js';
import type {HelperTask} from '../../../search/parallel.js';
import type {Effort} from '../../effort.js';
import {parseSquare, squareName} from '../notation.js';
import {legalSquares, type Position} from '../position.js';
import type {MaxitState} from '../rules.js';
import {nodesPerMs} from './nodes.js';
import {runHelper} from './solve.js';
import {study, type Analysis as Found} from './study.js';

/** Maxit's engine. A value is what the mover gains over the other player from here on. */
export const engine: Engine<Pick<MaxitState, 'position' | 'captures'>> = {
	nodesPerMs,
	analyse({position}, search) {
		const name = (square: number): string => squareName(position.size, square);
		const asked = [...new Set(search.moves)].map(move => [parseSquare(position.size, move)]);
		const [best, ...others] = study(position, [legalSquares(position), ...asked], search);
		const rest = others
			.filter(({move}) => move !== best!.move)
			.map(found => ({...found, value: Math.min(found.value, best!.value)}));
		return [best!, ...rest.sort((a, b) => b.value - a.value)].map(found => ({
			...found,
			move: name(found.move),
			line: found.line.map(name),
		}));
	},
	runHelper,
};

/** The best move, by square, and the work that it took. */
export type Analysis = Found & {nodes: number};

function studyWith(position: Position, groups: number[][], {ms, cancelled, recruit}: Effort): Analysis[] {
	const deadline = Deadline.start({ms}, nodesPerMs, cancelled);
	const helpers = {count: recruit ? 1 : 0, start: recruit!};
	return study(position, groups, {deadline, helpers, moves: []}).map(found => ({
		...found,
		nodes: deadline.nodes,
	}));
}

/** The best move of a position that has a move. */
export function analyse(position: Position, effort: Effort): Analysis {
	return studyWith(position, [legalSquares(position)], effort)[0]!;
}

/** The value to the mover of taking each of some legal squares. */
export function valueMoves(
	position: Position,
	squares: number[],
	effort: Effort,
): Array<{square: number; value: number; exact: boolean}> {
	const groups = squares.map(square => [square]);
	return studyWith(position, groups, effort).map(({move, value, exact}) => ({square: move, value, exact}));
}

/** The best move and its value, beside the value of the move played. That move is the best if it is as good as any. */
export function compareMove(
	position: Position,
	square: number,
	effort: Effort,
): {best: number; bestValue: number; value: number; exact: boolean} {
	const [best, played] = studyWith(position, [legalSquares(position), [square]], effort) as [
		Analysis,
		Analysis,
	];
	const better = best.value > played.value && best.move !== square ? best : played;
	return {best: better.move, bestValue: better.value, value: played.value, exact: best.exact && played.exact};
}

/** A helper thread's share of a search. */
export function assist(task: unknown): void {
	runHelper(task as HelperTask);
}
