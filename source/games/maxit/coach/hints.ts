// The steps of a hint that come before and after the move itself.
import {message, type Message} from '../../../common/message.js';
import {repliesInWords} from '../../coach.js';
import {endsAfter, finish, largestOpen, linesThrough, spot, trades, type Forecast} from './forecast.js';
import {legalMoves, type MaxitState} from '../rules.js';

/** As many replies as fit a hint's line, whatever their numbers. */
const mostShown = 6;

/** Points towards a forecast's first move without naming it, unless there is no other. */
export function nudgeTowards(state: MaxitState, forecast: Forecast): string | undefined {
	const {position} = state;
	const moves = legalMoves(state);
	if (moves.length === 1) return undefined;
	if (endsAfter(forecast, 1)) return 'Look for a move that ends the game.';
	const [move] = forecast.takings;
	const largest = largestOpen(position);
	if (move.number < largest) {
		const opened = Math.min(
			...trades(position)
				.filter(({takes}) => takes === largest)
				.map(({opens}) => opens),
		);
		return opened > largestOpen(move.after)
			? `The largest number opens ${opened} to them; look for a move that leaves less.`
			: 'Look past the largest number: think about your next turn too.';
	}

	// A line with one choice would give the move away, and one with all of them would say nothing.
	const line = linesThrough(move).find(line => {
		const {length} = moves.filter(name => linesThrough({name}).includes(line));
		return length > 1 && length < moves.length;
	});
	return line ? `Look in ${line}.` : 'This time the obvious move is best.';
}

/** What is expected to follow a forecast's first move, and the margin that the mover finishes with. */
export function sequelOf({takings, ends}: Forecast, margin: number, exact: boolean): Message | undefined {
	const replies = takings.slice(1, mostShown + 1);
	if (replies.length === 0 && !ends) return undefined;
	const more = ends && takings.length <= mostShown + 1 ? '' : ', …';
	return message`${repliesInWords('take', replies.map(spot))}${more}; ${exact ? 'you' : 'expect to'} finish ${finish(margin)}.`;
}
