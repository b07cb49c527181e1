// Finds the cause of a move's cost by setting its line beside the best move's.
import type {Evaluation} from '../../../search/engine.js';
import {firstReason, type Reason, type Reasons} from '../../coach.js';
import {message, square, type Message} from '../../../common/message.js';
import {counted, range, signed} from '../../../common/words.js';
import {
	endsAfter,
	finish,
	forecastOf,
	gainOf,
	largestOpen,
	linesThrough,
	spot,
	trades,
	type Forecast,
	type Taking,
} from './forecast.js';
import type {Position} from '../position.js';
import {lead, type MaxitState} from '../rules.js';

type Facts = {
	readonly played: Forecast;
	readonly best: Forecast;
	/** The first move of each. */
	readonly taken: Taking;
	readonly better: Taking;
	/** The mover's lead before the move. */
	readonly ahead: number;
	/** The points that a cause must account for. */
	readonly share: number;
	/** For how many moves the two lines can be compared. */
	readonly horizon: number;
};

/** A move and three more in one line: anything shorter is a plain trade. */
const shortestRun = 4;
/** Over more moves than this, two lines differ in too many numbers for one of them to be the cause. */
const furthestSeen = 10;

/** Whether the played line has lost its share after some moves, and doesn't win it straight back. */
function lostBy({played, best, share, horizon}: Facts, moves: number): boolean {
	const nextTurn = moves + 2 - (moves % 2);
	return [moves, nextTurn]
		.map(count => Math.min(count, horizon))
		.every(count => gainOf(best, count) - gainOf(played, count) >= share);
}

/** The reply to the played move, if the cost is already paid by then. */
function costlyReply(facts: Facts): Taking | undefined {
	return facts.horizon > 1 && lostBy(facts, 2) ? facts.played.takings[1] : undefined;
}

/** After how many moves the cost is first paid, in whole turns of both sides. */
function paidAfter(facts: Facts): number | undefined {
	const {horizon} = facts;
	return range(1, Math.ceil(horizon / 2))
		.map(turns => Math.min(horizon, 2 * turns))
		.find(moves => lostBy(facts, moves));
}

/** The index of the largest number that changes hands after the first trade, and by the time the cost is paid. */
function turningPoint(facts: Facts): number | undefined {
	const {played, best, share} = facts;
	const moves = Math.min(paidAfter(facts) ?? 0, played.takings.length, best.takings.length);
	let found: {index: number; number: number} | undefined;
	for (let index = 2; index < moves && moves <= furthestSeen; index++) {
		const side = index % 2;
		const [richer, poorer] = side === 0 ? [best, played] : [played, best];
		const {number} = richer.takings[index]!;
		// An equal number from another square is no loss.
		const isLost = !poorer.takings.some((taking, at) => at % 2 === side && taking.number === number);
		if (isLost && number > Math.max(share, poorer.takings[index]!.number, found?.number ?? 0))
			found = {index, number};
	}

	return found?.index;
}

function later(index: number): string {
	return `${counted(index, 'move')} later`;
}

/** The number at the turning point and when it falls, if it is for this side (the mover is 0) and large enough. */
function prizeFor(facts: Facts, side: 0 | 1, above = 0): Message | false {
	const index = turningPoint(facts);
	const {takings} = side === 0 ? facts.best : facts.played;
	return (
		index !== undefined &&
		index % 2 === side &&
		takings[index]!.number > above &&
		message`${spot(takings[index]!)}, ${later(index)}`
	);
}

/** What each side takes from a row or a column in the first moves of a forecast. */
function haul({takings}: Forecast, line: string, moves: number): [own: number, others: number] {
	const sums: [number, number] = [0, 0];
	for (const [index, taking] of takings.slice(0, moves).entries())
		if (linesThrough(taking).includes(line)) sums[index % 2]! += taking.number;
	return sums;
}

/** Says so if the reply starts or joins a run along a line that the other side wins, unlike after the best move. */
function lostRun(facts: Facts, line: string): Reason | false {
	const {played, best, share, horizon} = facts;
	const moves = range(1, horizon).find(index => {
		const taking = played.takings[index];
		return !taking || !linesThrough(taking).includes(line);
	});
	if (moves === undefined || moves < shortestRun || !lostBy(facts, moves)) return false;
	const [own, others] = haul(played, line, moves);
	const [ownAtBest, othersAtBest] = haul(best, line, Infinity);
	return (
		others - own - Math.max(0, othersAtBest - ownAtBest) >= share && {
			fault: message`It hands over ${line}: the other side wins the run there, ${others} to ${own}.`,
		}
	);
}

/** The least that the mover must give up in one trade, which is above zero when no move is safe. */
function leastLoss(position: Position): number {
	return Math.min(...trades(position).map(({takes, opens}) => opens - takes));
}

const reasons: Reasons<Facts> = {
	endsEarly: ({played, best, taken, better, ahead}) =>
		endsAfter(played, 1) &&
		!endsAfter(best, 1) && {
			fault: message`It ends the game ${finish(ahead + taken.number)}.`,
			remedy: message`${spot(better)} would play on for more.`,
		},

	missesEnd: ({played, best, better, ahead}) =>
		endsAfter(best, 1) &&
		!endsAfter(played, 1) && {
			fault: message`It plays on.`,
			remedy: message`${spot(better)} would end the game ${finish(ahead + better.number)}.`,
		},

	allowsEnd: ({played, better, ahead}) =>
		endsAfter(played, 2) &&
		ahead + gainOf(played) < 0 &&
		trades(better.after).every(({takes, opens}) => opens > -Infinity || takes <= ahead + better.number) && {
			fault: message`It lets the other side end the game ${finish(-ahead - gainOf(played))} by taking ${spot(played.takings[1]!)}.`,
		},

	leavesBest(facts) {
		const {taken, better} = facts;
		return (
			costlyReply(facts)?.square === better.square &&
			better.number > taken.number && {
				fault: message`It passes over a larger number for ${taken.number}.`,
				remedy: message`The other side takes ${spot(better)}.`,
			}
		);
	},

	opens(facts) {
		const {taken, better, share} = facts;
		const reply = costlyReply(facts);
		const most = largestOpen(better.after);
		return (
			reply &&
			reply.number - most >= Math.max(share, better.number - taken.number) && {
				fault: message`It opens ${spot(reply)} to the other side.`,
				remedy: message`${square(better.name)} would leave at most ${most}.`,
			}
		);
	},

	endsSmaller: ({played, taken, better}) =>
		endsAfter(played, 1) && {
			fault: message`It ends the game with ${taken.number}.`,
			remedy: message`${spot(better)} would end it too.`,
		},

	passesOver(facts) {
		const {taken, better, share} = facts;
		const most = largestOpen(better.after);
		return (
			better.number - taken.number >= share &&
			most <= better.number &&
			lostBy(facts, 2) && {
				fault: 'It passes over a safe number.',
				remedy: message`${spot(better)} leaves at most ${most}.`,
			}
		);
	},

	badTrade(facts) {
		const {best, taken, better} = facts;
		const reply = costlyReply(facts);
		return (
			reply && {
				fault: message`It takes ${taken.number} and gives ${spot(reply)}.`,
				remedy: message`${square(better.name)} would take ${better.number} and give ${best.takings[1]!.number}.`,
			}
		);
	},

	losesLine: facts =>
		facts.played.takings
			.slice(1, 2)
			.flatMap(linesThrough)
			.map(line => lostRun(facts, line))
			.find(Boolean),

	noSafeMove(facts) {
		const {played, best, share, horizon} = facts;
		if (horizon < 4 || !played.takings[3] || !lostBy(facts, 4)) return false;
		const reply = played.takings[1]!;
		return (
			leastLoss(reply.after) >= share &&
			best.takings.length > 2 &&
			leastLoss(best.takings[1]!.after) <= 0 && {
				fault: message`After the reply ${spot(reply)} no move is safe: each opens a larger number.`,
			}
		);
	},

	missesSqueeze(facts) {
		const {played, better, share, horizon} = facts;
		if (horizon < 3 || !played.takings[2] || !lostBy(facts, 4)) return false;
		const least = Math.min(...trades(better.after).map(({opens}) => opens));
		return (
			least - largestOpen(played.takings[1]!.after) >= share && {
				fault: message`It misses a squeeze.`,
				remedy: message`After ${square(better.name)}, every reply opens ${least} or more.`,
			}
		);
	},

	lastMove({played, best, better, share}) {
		const {length} = best.takings;
		const last = best.takings.at(-1)!;
		return (
			played.ends &&
			best.ends &&
			played.takings.length % 2 === 0 &&
			length % 2 === 1 &&
			gainOf(best, length - 1) - gainOf(played) < share &&
			last.number >= share && {
				fault: message`It gives up the last move.`,
				remedy: message`${square(better.name)} would keep it, and end on ${spot(last)}.`,
			}
		);
	},

	endsSooner(facts) {
		const {played, better, ahead} = facts;
		const {length} = played.takings;
		return (
			(paidAfter(facts) ?? 0) > length && {
				fault: message`It lets the game end ${later(length - 1)}, ${finish(ahead + gainOf(played))}.`,
				remedy: message`${square(better.name)} keeps it going.`,
			}
		);
	},

	runsOn(facts) {
		const {best, better, ahead} = facts;
		const {length} = best.takings;
		return (
			(paidAfter(facts) ?? 0) > length && {
				fault: message`It lets the game run on.`,
				remedy: message`${square(better.name)} would end it ${later(length - 1)}, ${finish(ahead + gainOf(best))}.`,
			}
		);
	},

	bait(facts) {
		const {taken, better} = facts;
		const prize = taken.number > Math.max(0, better.number) && prizeFor(facts, 1, taken.number);
		return prize !== false && {fault: message`The ${taken.number} is bait: the other side reaches ${prize}.`};
	},

	concedes(facts) {
		const prize = prizeFor(facts, 1);
		return (
			prize !== false && {
				fault: message`It lets the other side reach ${prize}.`,
				remedy: message`That is not so after ${square(facts.better.name)}.`,
			}
		);
	},

	missesSacrifice(facts) {
		const {taken, better} = facts;
		const prize = taken.number > better.number && prizeFor(facts, 0);
		return (
			prize !== false && {
				fault: 'It misses a sacrifice.',
				remedy: message`Settling for ${spot(better)} would win ${prize}.`,
			}
		);
	},

	missesPrize(facts) {
		const prize = prizeFor(facts, 0);
		return (
			prize !== false && {
				fault: message`It misses a sequence.`,
				remedy: message`${square(facts.better.name)} would win ${prize}.`,
			}
		);
	},

	worseTrades(facts) {
		const {played, best, better, share} = facts;
		const moves = paidAfter(facts) ?? Infinity;
		return (
			moves <= furthestSeen &&
			// A gap of more than twice the cost is mostly won back, and would mislead.
			gainOf(best, moves) - gainOf(played, moves) <= 4 * share && {
				fault: message`Over ${counted(moves, 'move')} of trades it nets ${signed(gainOf(played, moves))}.`,
				remedy: message`${square(better.name)} would net ${signed(gainOf(best, moves))}.`,
			}
		);
	},

	deep: facts =>
		paidAfter(facts) !== undefined && {
			fault: message`No one trade is to blame.`,
			remedy: message`Compare its line with that of ${square(facts.better.name)}.`,
		},

	unseen: ({better, horizon}) => ({
		fault: message`Little shows within ${counted(horizon, 'move')}.`,
		remedy: message`${square(better.name)} seems to leave the better board.`,
	}),
};

/** Why a move that costs something is worse than the best one. */
export function reasonFor(state: MaxitState, bestFound: Evaluation, playedFound: Evaluation): Reason {
	const best = forecastOf(state.position, bestFound);
	const played = forecastOf(state.position, playedFound);
	const lengthOf = ({takings}: Forecast): number => takings.length;
	const unfinished = [best, played].filter(({ends}) => !ends);
	return firstReason(reasons, {
		played,
		best,
		taken: played.takings[0],
		better: best.takings[0],
		ahead: lead(state, state.mover),
		share: (bestFound.value - playedFound.value) / 2,
		horizon: Math.min(Math.max(lengthOf(best), lengthOf(played)), ...unfinished.map(lengthOf)),
	});
}
