// The steps of a hint that come before and after the move itself.
import {message, type Message} from '../../../common/message.js';
import {repliesInWords} from '../../coach.js';
import {legalSquares, take, type Position} from '../position.js';
import {legalMoves, type MaxitState} from '../rules.js';
import {endsAfter, finish, largestTaking, spot, type Forecast} from './forecast.js';

/** As many replies as fit a hint's line, whatever their numbers. */
const mostShown = 6;

/** The largest number that the mover can take, or minus infinity once the game is over. */
function largestOpen(position: Position): number {
	return largestTaking(position)?.number ?? -Infinity;
}

/** The names of a square's row and column: `row b`, `column 3`. */
function linesThrough(name: string): string[] {
	return [`row ${name.charAt(0)}`, `column ${name.slice(1)}`];
}

/** Points towards a forecast's first move without naming it, unless there is no other. */
export function nudgeTowards(state: MaxitState, forecast: Forecast): string | undefined {
	const {position} = state;
	const moves = legalMoves(state);
	if (moves.length === 1) return undefined;
	if (endsAfter(forecast, 1)) return 'Look for a move that ends the game.';
	const [move] = forecast.takings;
	const largest = largestOpen(position);
	if (move.number < largest) {
		const obvious = legalSquares(position).filter(square => position.cells[square] === largest);
		const opened = Math.min(...obvious.map(square => largestOpen(take(position, square))));
		return opened > largestOpen(move.after)
			? `The largest number opens ${opened} to them; look for a move that leaves less.`
			: 'Look past the largest number: think about your next turn too.';
	}

	// A line with one choice would give the move away, and one with all of them would say nothing.
	const line = linesThrough(move.name).find(line => {
		const {length} = moves.filter(name => linesThrough(name).includes(line));
		return length > 1 && length < moves.length;
	});
	return line ? `Look in ${line}.` : 'This time the obvious move is best.';
}

/** What is expected to follow a forecast's first move, and the margin that the mover finishes with. */
export function lineInWords({takings, ends}: Forecast, margin: number, exact: boolean): Message | undefined {
	const replies = takings.slice(1, mostShown + 1);
	if (replies.length === 0 && !ends) return undefined;
	const more = ends && takings.length <= mostShown + 1 ? '' : ', …';
	const outcome = `${exact ? 'you' : 'expect to'} finish ${finish(margin)}`;
	return message`${repliesInWords('take', replies.map(spot))}${more}; ${outcome}.`;
}
