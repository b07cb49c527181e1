// The engine's lines win as soon and lose as late as they can, so a line's length tells how the game is decided.
import {message, square, type Message} from '../../common/message.js';
import type {Evaluation} from '../../search/engine.js';
import {firstReason, type Reason, type Reasons} from '../coach.js';
import {other} from '../seats.js';
import {mark, marks, mover, parseCell, spelled, threats, type Grid} from './rules.js';

type Facts = {
	/** The moves of the win that was missed, and of the loss that follows; none where there is no such thing. */
	readonly win: readonly Message[];
	readonly loss: readonly Message[];
	/** The other side's mark. */
	readonly rival: string;
	/** Whether the move threatens to complete a line. */
	readonly threatens: boolean;
};

/** A move as a part of a message. */
export function cellPart(move: string): Message {
	return square(spelled(move));
}

const reasons: Reasons<Facts> = {
	missesWin: ({win}) =>
		win.length === 1 && {fault: 'It misses a win.', remedy: message`${win[0]!} would complete a line.`},
	noBlock: ({loss, rival}) =>
		loss.length === 2 && {
			fault: `It fails to block a line of ${rival}'s.`,
			remedy: message`The block was at ${loss[1]!}.`,
		},
	forcesFork: ({loss, rival, threatens}) =>
		loss.length === 4 &&
		threatens && {
			fault: message`Its threat forces ${rival} to block at ${loss[1]!}, and that block makes a fork.`,
		},
	allowsFork: ({loss, rival}) =>
		loss.length === 4 && {
			fault: message`It lets ${rival} fork at ${loss[1]!}: two threats, and only one can be blocked.`,
		},
	missesFork: ({win}) =>
		win.length === 3 && {
			fault: 'It misses a fork: two threats, and only one can be blocked.',
			remedy: message`The fork was at ${win[0]!}.`,
		},
	allowsSetUp: ({loss, rival}) =>
		loss.length > 0 && {
			fault: message`It lets ${rival} play ${loss[1]!}, which sets up a fork that no reply can stop.`,
		},
	missesSetUp: ({win}) => ({
		fault: 'It misses a forced win.',
		remedy: message`${win[0]!} sets up a fork that no reply can stop.`,
	}),
};

/** Why a move that changes the result is worse than the best one. */
export function reasonFor(grid: Grid, best: Evaluation, played: Evaluation): Reason {
	const seat = mover(grid);
	return firstReason(reasons, {
		win: best.value > 0 ? best.line.map(cellPart) : [],
		loss: played.value < 0 ? played.line.map(cellPart) : [],
		rival: marks[other(seat)],
		threatens: threats(mark(grid, parseCell(played.move)), seat).length > 0,
	});
}
