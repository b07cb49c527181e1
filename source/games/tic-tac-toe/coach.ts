import {message, type Message} from '../../common/message.js';
import type {Evaluation} from '../../search/engine.js';
import {repliesInWords, type Coach} from '../coach.js';
import {forSeat0, other, type Seat} from '../seats.js';
import {pitfalls} from './engine.js';
import {cellPart, reasonFor} from './reasons.js';
import {freeCells, mark, mover, parseCell, threats, type Grid} from './rules.js';

function forks(grid: Grid, seat: Seat): number[] {
	return freeCells(grid).filter(cell => threats(mark(grid, cell, seat), seat).length > 1);
}

/** What a move does, in words that a look at the grid confirms, and a nudge towards such a move. */
function purpose(grid: Grid, move: string): [does: string, nudge: string] {
	const cell = parseCell(move);
	const seat = mover(grid);
	if (threats(grid, seat).includes(cell)) return ['completes a line', 'You can win at once.'];
	if (threats(grid, other(seat)).includes(cell))
		return ['blocks a line', 'They threaten to complete a line.'];
	if (forks(grid, seat).includes(cell)) return ['makes a fork: two threats at once', 'You can make a fork.'];
	if (forks(grid, other(seat)).includes(cell))
		return ['blocks a fork', 'Look for a cell where they could make a fork.'];
	if (threats(mark(grid, cell), seat).length > 0)
		return ['forces them to block', 'Make a threat that they must block.'];
	const traps = pitfalls(grid, cell);
	return traps > 0
		? [`makes ${traps} of their replies lose`, 'Look for a move that gives them room to go wrong.']
		: ['gives nothing away', 'There is no trap to set; just give nothing away.'];
}

/** The play expected after a move, and its result. */
function sequelOf({line, value}: Evaluation): Message {
	return message`${repliesInWords('play', line.slice(1).map(cellPart))}; it is ${resultName(value)}.`;
}

function resultName(value: number): string {
	return ['a loss', 'a draw', 'a win'][value + 1]!;
}

/** Tic-tac-toe's evaluations in words. */
export const coach: Coach<Grid> = {
	hint(grid, best) {
		const {move, value} = best;
		const [does, nudge] = purpose(grid, move);
		return {
			move,
			text: message`Play ${cellPart(move)}. This ${does}. With best play it is ${resultName(value)}. Proven.`,
			nudge: freeCells(grid).length > 1 ? nudge : undefined,
			line: sequelOf(best),
		};
	},

	grade({before, move, seat}, best, played) {
		const {value} = played;
		const figures = {cost: best.value - value, exact: true, height: forSeat0(seat, value)};
		if (best.value === value) {
			const rank = freeCells(before).length === 1 ? 'forced' : 'best';
			return {...figures, rank, best: move, text: `With best play it is ${resultName(value)}.`};
		}

		return {
			...figures,
			rank: value < 0 ? 'blunder' : 'mistake',
			best: best.move,
			text: message`It turns ${resultName(best.value)} into ${resultName(value)}. Better was ${cellPart(best.move)}, which ${purpose(before, best.move)[0]}.`,
			reason: reasonFor(before, best, played),
		};
	},
};
