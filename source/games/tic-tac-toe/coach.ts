import {message, type Message} from '../../common/message.js';
import type {Evaluation} from '../../search/engine.js';
import {gradeOfCost, repliesInWords, type Coach, type Grade} from '../coach.js';
import {forSeat0, other, type Seat} from '../seats.js';
import {pitfalls} from './engine.js';
import {cellPart, explanationOf} from './reasons.js';
import {freeCells, isQuiet, mark, marks, mover, parseCell, threats, type Grid} from './rules.js';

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

/** Praise for a best move that makes a fork, with no line to complete or to block. */
function praiseOf(grid: Grid, move: string): Grade['praise'] {
	if (!isQuiet(grid) || !forks(grid, mover(grid)).includes(parseCell(move))) return undefined;
	return {text: 'It makes a fork: two threats at once.', difficulty: 0};
}

/** The play expected after a move, and its result. */
function lineInWords({line, value}: Evaluation): Message {
	return message`${repliesInWords('play', line.slice(1).map(cellPart))}; it is ${resultName(value)}.`;
}

function resultName(value: number): string {
	return ['a loss', 'a draw', 'a win'][value + 1]!;
}

/** Tic-tac-toe's evaluations in words. */
export const coach: Coach<Grid> = {
	rulesInBrief: grid => `You are ${marks[mover(grid)]}.`,

	hint(grid, best) {
		const {move, value} = best;
		const [does, nudge] = purpose(grid, move);
		return {
			move,
			text: message`Play ${cellPart(move)}. This ${does}. With best play it is ${resultName(value)}. Proven.`,
			nudge: freeCells(grid).length > 1 ? nudge : undefined,
			line: lineInWords(best),
		};
	},

	grade({before, move, seat}, best, played) {
		const {value} = played;
		// Giving up half of a result is a mistake, and all of it a blunder.
		const figures = {...gradeOfCost(best.value - value, 1), exact: true, height: forSeat0(seat, value)};
		if (figures.cost === 0) {
			return {
				...figures,
				rank: freeCells(before).length === 1 ? 'forced' : 'best',
				best: move,
				text: `With best play it is ${resultName(value)}.`,
				visible: false,
				praise: praiseOf(before, move),
			};
		}

		return {
			...figures,
			...explanationOf(before, best, played),
			best: best.move,
			better: best.move,
			text: `It turns ${resultName(best.value)} into ${resultName(value)}.`,
			visible: true,
		};
	},
};
