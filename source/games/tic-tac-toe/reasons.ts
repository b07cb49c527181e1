// The engine's lines win as soon and lose as late as they can, so a line's length tells how the game is decided.
import type {Evaluation} from '../../search/engine.js';
import {firstReason, type Reason, type Reasons} from '../coach.js';
import {other} from '../seats.js';
import {mark, marks, mover, parseCell, spelled, threats, type Grid} from './rules.js';

type Facts = {
	/** The moves of the win that was missed, and of the loss that follows; none where there is no such thing. */
	readonly win: readonly string[];
	readonly loss: readonly string[];
	/** The other side's mark. */
	readonly rival: string;
	/** Whether the move threatens to complete a line. */
	readonly threatens: boolean;
};

const reasons: Reasons<Facts> = {
	missesWin: ({win}) => win.length === 1 && `It misses ${win[0]}, which would complete a line and win.`,
	noBlock: ({loss, rival}) =>
		loss.length === 2 && `It fails to block ${loss[1]}, where ${rival} completes a line.`,
	forcesFork: ({loss, rival, threatens}) =>
		loss.length === 4 &&
		threatens &&
		`Its threat forces ${rival} to block at ${loss[1]}, and that block makes a fork.`,
	allowsFork: ({loss, rival}) =>
		loss.length === 4 && `It lets ${rival} fork at ${loss[1]}: two threats, and only one can be blocked.`,
	missesFork: ({win}) =>
		win.length === 3 && `It misses the fork at ${win[0]}: two threats, and only one can be blocked.`,
	allowsSetUp: ({loss, rival}) =>
		loss.length > 0 && `It lets ${rival} play ${loss[1]}, which sets up a fork that no reply can stop.`,
	missesSetUp: ({win}) => `It misses ${win[0]}, which sets up a fork that no reply can stop.`,
};

/** Why a move that changes the result is worse than the best one. */
export function reasonFor(grid: Grid, best: Evaluation, played: Evaluation): Reason {
	const seat = mover(grid);
	return firstReason(reasons, {
		win: best.value > 0 ? best.line.map(spelled) : [],
		loss: played.value < 0 ? played.line.map(spelled) : [],
		rival: marks[other(seat)],
		threatens: threats(mark(grid, parseCell(played.move)), seat).length > 0,
	});
}
