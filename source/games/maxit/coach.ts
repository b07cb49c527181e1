import type {Coach, Rank} from '../coach.js';
import {forSeat0} from '../seats.js';
import {counted} from '../words.js';
import {parseSquare} from './notation.js';
import {legalSquares} from './position.js';
import {lead, rules, spreadOf, type MaxitState} from './rules.js';

function numberAt({position: {size, cells}}: MaxitState, move: string): string {
	return `${cells[parseSquare(size, move)]} at ${move}`;
}

function finish(margin: number): string {
	return margin === 0 ? 'level' : `${Math.abs(margin)} ${margin > 0 ? 'ahead' : 'behind'}`;
}

function rankOf(state: MaxitState, cost: number, changedResult: boolean): Rank {
	if (cost === 0) return legalSquares(state.position).length === 1 ? 'forced' : 'best';
	const share = cost / spreadOf(state);
	if (changedResult) return 'blunder';
	if (share <= 0.1) return 'good';
	return share <= 0.3 ? 'inaccuracy' : 'mistake';
}

/** Maxit's evaluations in words. */
export const coach: Coach<MaxitState> = {
	hint(state, {move, value, exact, line}) {
		const reply = line[1] === undefined ? '' : `their best reply is ${numberAt(state, line[1])}, and `;
		const sequel = rules.turn(rules.play(state, move)) === undefined ? 'that ends the game, and ' : reply;
		const margin = finish(lead(state, state.mover) + value);
		return {
			move,
			text: `Take ${numberAt(state, move)}: ${sequel}you finish ${margin}. ${exact ? 'Proven' : 'An estimate'}.`,
		};
	},

	grade({before, seat}, best, played) {
		const cost = Math.max(0, best.value - played.value);
		const did = lead(before, seat) + played.value;
		const could = did + cost;
		const exact = best.exact && played.exact;
		return {
			rank: rankOf(before, cost, exact && Math.sign(could) !== Math.sign(did)),
			best: (cost === 0 ? played : best).move,
			cost,
			exact,
			text:
				cost === 0
					? `With best play it finishes ${finish(did)}.`
					: `It costs ${counted(cost, 'point')}: ${numberAt(before, best.move)} would finish ${finish(could)}, not ${finish(did)}.`,
			height: forSeat0(seat, did),
		};
	},
};
