import {bestReply, type Computer} from '../computer.js';
import {pick, pickBest, type Random} from '../random.js';
import {engine} from './engine/index.js';
import {squareName} from './notation.js';
import {legalSquares, take, type Position} from './position.js';
import {largestFirst, type MaxitState} from './rules.js';

const smartMoves = 4;

/** What the mover gains within some moves. Exact between `floor` and `ceiling`, and a bound beyond them. */
function gainWithin(position: Position, moves: number, floor: number, ceiling: number): number {
	const squares = largestFirst(position);
	if (squares.length === 0) return 0;
	if (moves === 1) return position.cells[squares[0]!]!;
	let best = -Infinity;
	for (const square of squares) {
		const number = position.cells[square]!;
		const reply = gainWithin(
			take(position, square),
			moves - 1,
			number - ceiling,
			number - Math.max(floor, best),
		);
		best = Math.max(best, number - reply);
		if (best >= ceiling) break;
	}

	return best;
}

function lookAhead(position: Position, random: Random): number {
	let best = -Infinity;
	const gain = (square: number): number => {
		const number = position.cells[square]!;
		// The window takes in a gain equal to the best so far, so that ties are true ties.
		const value = number - gainWithin(take(position, square), smartMoves - 1, -Infinity, number - best + 1);
		best = Math.max(best, value);
		return value;
	};

	return pickBest(largestFirst(position), gain, random);
}

/** Maxit's engine and opponents. */
export const computer: Computer<MaxitState> = {
	engine,
	choose(state, level, random, search) {
		if (level === 'expert') return bestReply(engine.analyse(state, search));
		const {position} = state;
		const square = {
			random: () => pick(legalSquares(position), random),
			greedy: () => pickBest(legalSquares(position), legal => position.cells[legal]!, random),
			smart: () => lookAhead(position, random),
		}[level]!();
		return {move: squareName(position.size, square), proven: false};
	},
};
