import type {Effort} from '../effort.js';
import type {Step} from '../game.js';
import type {Grade, Hint, Rank} from '../mind.js';
import {forSeat0} from '../seats.js';
import {counted} from '../words.js';
import {analyse, compareMove} from './engine/index.js';
import {parseSquare, squareName} from './notation.js';
import {legalSquares, take, type Position} from './position.js';
import {lead, type MaxitState} from './rules.js';

function numberAt({size, cells}: Position, square: number): string {
	return `${cells[square]} at ${squareName(size, square)}`;
}

function finish(margin: number): string {
	return margin === 0 ? 'level' : `${Math.abs(margin)} ${margin > 0 ? 'ahead' : 'behind'}`;
}

/** The best move, the reply to expect, and where they lead. */
export function hint(state: MaxitState, effort: Effort): Hint {
	const {position} = state;
	const {move, value, exact, line} = analyse(position, effort);
	const reply = line[1] === undefined ? '' : `their best reply is ${numberAt(position, line[1])}, and `;
	const sequel = legalSquares(take(position, move)).length === 0 ? 'that ends the game, and ' : reply;
	const margin = finish(lead(state, state.mover) + value);
	return {
		move: squareName(position.size, move),
		text: `Take ${numberAt(position, move)}: ${sequel}you finish ${margin}. ${exact ? 'Proven' : 'An estimate'}.`,
	};
}

/** Ranks a cost against the spread of the board's numbers, so that boards of any scale grade alike. */
function rankOf({position, captures}: MaxitState, cost: number, changedResult: boolean): Rank {
	if (cost === 0) return legalSquares(position).length === 1 ? 'forced' : 'best';
	const numbers = [...position.cells.filter(cell => cell !== null), ...captures.map(({value}) => value)];
	const share = cost / (Math.max(...numbers) - Math.min(...numbers) + 1);
	if (changedResult) return 'blunder';
	if (share <= 0.1) return 'good';
	return share <= 0.3 ? 'inaccuracy' : 'mistake';
}

/** What a move cost against the best one. */
export function grade({before, move, seat}: Step<MaxitState>, effort: Effort): Grade {
	const {position} = before;
	const {best, bestValue, value, exact} = compareMove(position, parseSquare(position.size, move), effort);
	const cost = bestValue - value;
	const [could, did] = [lead(before, seat) + bestValue, lead(before, seat) + value];
	const rank = rankOf(before, cost, exact && Math.sign(could) !== Math.sign(did));
	const text =
		cost === 0
			? `With best play it finishes ${finish(did)}.`
			: `It costs ${counted(cost, 'point')}: ${numberAt(position, best)} would finish ${finish(could)}, not ${finish(did)}.`;
	return {
		rank,
		best: squareName(position.size, best),
		cost,
		exact,
		text,
		before: forSeat0(seat, could),
		after: forSeat0(seat, did),
	};
}
