import type {Coach, Rank} from '../../coach.js';
import {forSeat0} from '../../seats.js';
import {message} from '../../../common/message.js';
import {counted} from '../../../common/words.js';
import {endsAfter, finish, forecastOf, spot} from './forecast.js';
import {nudgeTowards, sequelOf} from './hints.js';
import {legalSquares} from '../position.js';
import {reasonFor} from './reasons.js';
import {lead, spreadOf, type MaxitState} from '../rules.js';

function rankOf(state: MaxitState, cost: number, changedResult: boolean): Rank {
	if (cost === 0) return legalSquares(state.position).length === 1 ? 'forced' : 'best';
	const share = cost / spreadOf(state);
	if (changedResult) return 'blunder';
	if (share <= 0.1) return 'good';
	return share <= 0.3 ? 'inaccuracy' : 'mistake';
}

/** Maxit's evaluations in words. */
export const coach: Coach<MaxitState> = {
	hint(state, best) {
		const forecast = forecastOf(state.position, best);
		const [move, answer] = forecast.takings;
		const reply = answer === undefined ? '' : message`their best reply is ${spot(answer)}, and `;
		const sequel = endsAfter(forecast, 1) ? 'that ends the game, and ' : reply;
		const margin = lead(state, state.mover) + best.value;
		return {
			move: best.move,
			text: message`Take ${spot(move)}: ${sequel}you finish ${finish(margin)}. ${best.exact ? 'Proven' : 'An estimate'}.`,
			nudge: nudgeTowards(state, forecast),
			line: sequelOf(forecast, margin, best.exact),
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
					: message`It costs ${counted(cost, 'point')}: ${spot(forecastOf(before.position, best).takings[0])} would finish ${finish(could)}, not ${finish(did)}.`,
			height: forSeat0(seat, did),
			reason: cost > 0 ? reasonFor(before, best, played) : undefined,
		};
	},
};
