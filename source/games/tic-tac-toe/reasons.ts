// The engine's lines win as soon and lose as late as they can, so a line's length tells how the game is decided.
import {message, square, type Message} from '../../common/message.js';
import type {Evaluation} from '../../search/engine.js';
import type {Reason} from '../coach.js';
import {other} from '../seats.js';
import {mark, marks, mover, parseCell, spelled, threats, type Grid} from './rules.js';

/** A move as a part of a message. */
export function cellPart(move: string): Message {
	return square(spelled(move));
}

/** The reason for passing over a win. */
function missedWin({move, line}: Evaluation): Reason {
	const cell = cellPart(move);
	if (line.length === 1) return {fault: 'It misses a win.', remedy: message`${cell} would complete a line.`};
	if (line.length === 3) {
		const fault = 'It misses a fork: two threats, and only one can be blocked.';
		return {fault, remedy: message`The fork was at ${cell}.`};
	}

	return {fault: 'It misses a forced win.', remedy: message`${cell} sets up a fork that no reply can stop.`};
}

/** The reason for a move that loses. */
function allowedLoss(grid: Grid, best: Evaluation, {move, line}: Evaluation): Reason {
	const seat = mover(grid);
	const rival = marks[other(seat)];
	const cell = cellPart(best.move);
	if (line.length === 2)
		return {fault: `It fails to block a line of ${rival}'s.`, remedy: message`The block was at ${cell}.`};
	const remedy = message`Better is ${cell}.`;
	// Naming the other side's reply must not give away the better move.
	const where = line[1] === best.move ? '' : message` at ${cellPart(line[1]!)}`;
	if (line.length > 4)
		return {fault: message`It lets ${rival} set up a fork${where} that no reply can stop.`, remedy};
	if (threats(mark(grid, parseCell(move)), seat).length > 0)
		return {
			fault: message`Its threat forces ${rival} to block${where}, and that block makes a fork.`,
			remedy,
		};
	return {fault: message`It lets ${rival} fork${where}: two threats, and only one can be blocked.`, remedy};
}

/** Why a move that changes the result is worse than the best one, and how many moves ahead that shows. */
export function explanationOf(
	grid: Grid,
	best: Evaluation,
	played: Evaluation,
): {reason: Reason; depth: number} {
	// A win takes an odd number of moves, and a depth is even.
	const toWin = best.value > 0 ? best.line.length + 1 : Infinity;
	const toLose = played.value < 0 ? played.line.length : Infinity;
	// A win on the spot needs no block; otherwise a loss that comes as soon is the more pressing.
	if (toWin === 2 || toWin < toLose) return {reason: missedWin(best), depth: toWin};
	return {reason: allowedLoss(grid, best, played), depth: toLose};
}
