import {message} from '../../../common/message.js';
import {counted} from '../../../common/words.js';
import type {Evaluation} from '../../../search/engine.js';
import {gradeOfCost, type Coach, type Grade} from '../../coach.js';
import {forSeat0} from '../../seats.js';
import {parseSquare} from '../notation.js';
import {legalSquares, type Position} from '../position.js';
import {largestFirst, lead, spreadOf, type MaxitState} from '../rules.js';
import {isEnding, sightOf} from './depth.js';
import {endsAfter, finish, forecastOf, spot, takingOf} from './forecast.js';
import {habits, tradeOf} from './habits.js';
import {lineInWords, nudgeTowards} from './hints.js';
import {reasonInEnding, reasonTooDeep, reasonWithin} from './reasons.js';

/** A miss may cost a single point, but it threw the result away, so it scores no more than a mistake can. */
const mostForMiss = 50;

/** Half the range of the deal's numbers. The range is rounded up to tens, so that all usual boards share one scale. */
function dearestMistake(state: MaxitState): number {
	return (10 * Math.ceil(spreadOf(state) / 10)) / 2;
}

/** Praise for a best move that is not the best trade or, failing that, not the largest number. */
function praiseOf(position: Position, move: string): Grade['praise'] {
	const square = parseSquare(position.size, move);
	const squares = largestFirst(position);
	const trades = squares.map(one => tradeOf(position, one));
	const bestTrade = Math.max(...trades);
	const gap = bestTrade - tradeOf(position, square);
	if (gap > 0) {
		const tempting = takingOf(position, squares[trades.indexOf(bestTrade)]!);
		const text = message`It looks past ${spot(tempting)}, whose trade is ${counted(gap, 'point')} better at first sight.`;
		return {text, difficulty: gap};
	}

	const largest = takingOf(position, squares[0]!);
	if (largest.number === position.cells[square]) return undefined;
	return {text: message`It passes over the largest number, ${spot(largest)}.`, difficulty: 0};
}

/** Why an error is one, and whether it could be seen. */
function explanationOf(
	state: MaxitState,
	best: Evaluation,
	played: Evaluation,
	known: readonly Evaluation[],
): Pick<Grade, 'depth' | 'better' | 'doubts' | 'visible' | 'reason'> {
	const sight = sightOf(state.position, best, played, known);
	if (sight.depth !== undefined) {
		const error = {
			move: played.move,
			better: sight.better!,
			depth: sight.depth,
			cost: best.value - played.value,
		};
		return {...sight, visible: true, reason: reasonWithin(state, error)};
	}

	const exact = best.exact && played.exact;
	if (exact && isEnding(state.position))
		return {...sight, visible: true, reason: reasonInEnding(state, best, played)};
	return {...sight, visible: false, reason: reasonTooDeep(state, best, exact)};
}

/** Maxit's evaluations in words. */
export const coach: Coach<MaxitState> = {
	habits,
	rulesInBrief: ({position}) => (position.reach === 'both' ? 'Standard rules.' : 'Classic rules.'),

	hint(state, best) {
		const forecast = forecastOf(state.position, best.line);
		const [move, answer] = forecast.takings;
		const reply = answer === undefined ? '' : message`their best reply is ${spot(answer)}, and `;
		const sequel = endsAfter(forecast, 1) ? 'that ends the game, and ' : reply;
		const margin = lead(state, state.mover) + best.value;
		return {
			move: best.move,
			text: message`Take ${spot(move)}: ${sequel}you finish ${finish(margin)}. ${best.exact ? 'Proven' : 'An estimate'}.`,
			nudge: nudgeTowards(state, forecast),
			line: lineInWords(forecast, margin, best.exact),
		};
	},

	grade({before, move, seat}, best, played, known = []) {
		const {position} = before;
		const cost = Math.max(0, best.value - played.value);
		const did = lead(before, seat) + played.value;
		const could = did + cost;
		const exact = best.exact && played.exact;
		const figures = {...gradeOfCost(cost, dearestMistake(before)), exact, height: forSeat0(seat, did)};
		if (cost === 0) {
			return {
				...figures,
				rank: legalSquares(position).length === 1 ? 'forced' : 'best',
				best: move,
				text: `With best play it ${exact ? 'finishes' : 'should finish about'} ${finish(did)}.`,
				visible: false,
				praise: praiseOf(position, move),
			};
		}

		const points = counted(cost, 'point');
		const text = exact
			? `It costs ${points}: ${finish(could)} becomes ${finish(did)}.`
			: `It seems to cost about ${points}.`;
		const grade = {...figures, best: best.move, text, ...explanationOf(before, best, played, known)};
		const isMiss = exact && isEnding(position) && Math.sign(could) !== Math.sign(did);
		return isMiss ? {...grade, rank: 'miss', accuracy: Math.min(grade.accuracy, mostForMiss)} : grade;
	},
};
