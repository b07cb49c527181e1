// Says why a move was an error, from no more than a person could have seen.
import {joined, message, type Message} from '../../../common/message.js';
import {listed, range, signed} from '../../../common/words.js';
import type {Evaluation} from '../../../search/engine.js';
import type {Reason} from '../../coach.js';
import {parseSquare} from '../notation.js';
import {numbersLeft} from '../position.js';
import {lead, type MaxitState} from '../rules.js';
import {lineWithin} from './depth.js';
import {
	endsAfter,
	forecastOf,
	gainOf,
	largestTaking,
	spot,
	takingOf,
	type Forecast,
	type Taking,
} from './forecast.js';
import {naming, type Naming} from './naming.js';

/** The two lines that a reason sets side by side. */
type Comparison = Naming & {
	readonly played: Forecast;
	readonly better: Forecast;
	/** How many moves each line has, unless the game ends sooner. */
	readonly depth: number;
	/** The mover's lead before the move. */
	readonly ahead: number;
};

/** Some messages as a list: `12 at b3, 9 at b1 and 20 at c1`. */
function listOf(items: readonly Message[]): Message {
	if (items.length === 1) return items;
	return message`${joined(items.slice(0, -1), ', ')} and ${items.at(-1)!}`;
}

/** How a forecast that runs to the end of the game leaves the mover: `a win by 4`. */
function resultOf(forecast: Forecast, ahead: number): string {
	const margin = ahead + gainOf(forecast);
	if (margin === 0) return 'a draw';
	return `a ${margin > 0 ? 'win' : 'loss'} by ${Math.abs(margin)}`;
}

/** What the mover gains by one trade of a forecast: a move and its reply. The first is trade 0. */
function tradeIn(forecast: Forecast, trade: number): number {
	return gainOf(forecast, 2 * trade + 2) - gainOf(forecast, 2 * trade);
}

/** The largest number that a forecast's first move opens, if the reply does better to leave it. */
function baitIn({takings: [move, reply]}: Forecast): Taking | undefined {
	const largest = largestTaking(move.after);
	return largest && largest.number > reply!.number ? largest : undefined;
}

/** The trade to tell of: the first if that alone shows the error, and else the later one that differs most. */
function keyTrade({played, better, depth}: Comparison, cost: number): number {
	const [first, ...later] = range(0, depth / 2 - 1).map(
		trade => tradeIn(better, trade) - tradeIn(played, trade),
	);
	return first! >= cost / 2 ? 0 : 1 + later.indexOf(Math.max(...later));
}

/** A sentence on the bait that a forecast's first move opens, with the answer that punishes it. */
function baitInWords(forecast: Forecast, {depth, name}: Comparison): Message {
	const bait = baitIn(forecast);
	if (!bait) return '';
	const {after} = forecast.takings[0];
	const [, answer] = forecastOf(after, lineWithin(after, bait.name, depth - 1)).takings;
	const opened = message` It does open ${name(bait)}, but`;
	if (answer && answer.number > bait.number) return message`${opened} taking that opens ${name(answer)}.`;
	return message`${opened} that is not worth taking.`;
}

/** What comes of a forecast's first move: `opens 28 at d1, a trade of -12`, or how the game ends. */
function firstTradeInWords(forecast: Forecast, {ahead, name}: Comparison): Message {
	const [, reply] = forecast.takings;
	if (!reply) return `ends the game in ${resultOf(forecast, ahead)}`;
	if (endsAfter(forecast, 2))
		return message`lets ${name(reply)} end the game in ${resultOf(forecast, ahead)}`;
	const verb = baitIn(forecast) ? 'gives up' : 'opens';
	return message`${verb} ${name(reply)}: a trade of ${signed(tradeIn(forecast, 0))}`;
}

function firstTradeReason(comparison: Comparison): Reason {
	const {played, better, name, reveal} = comparison;
	const [taken, reply] = played.takings;
	const [move] = better.takings;
	const isPassedOver = reply?.name === move.name && move.number > taken.number;
	const fault = isPassedOver
		? message`It takes ${taken.number} and leaves ${name(move)} to the other side.`
		: message`It takes ${taken.number} and ${firstTradeInWords(played, comparison)}.`;
	return {
		fault: [fault, baitInWords(played, comparison)],
		remedy: message`Better is ${reveal(move)}, which ${firstTradeInWords(better, comparison)}.${baitInWords(better, comparison)}`,
	};
}

/** A word on bait that is larger than the number taken, unless it is among the takings that have been told of. */
function baitInPassing(forecast: Forecast, told: readonly Taking[], name: Naming['name']): Message {
	const bait = baitIn(forecast);
	if (!bait || bait.number <= forecast.takings[0].number) return '';
	return told.some(taking => taking.name === bait.name)
		? ''
		: message` It also opens ${name(bait)}, as bait.`;
}

/** What is wrong with a later trade of the played line, and the moves that lead to it. */
function laterFault(comparison: Comparison, trade: number): Message {
	const {played, ahead, name} = comparison;
	const {takings} = played;
	const start = `It takes ${takings[0].number}`;
	if (takings.length === 1) return `${start} and ends the game too soon, in ${resultOf(played, ahead)}.`;
	const told = takings.slice(1, 2 * trade + 2);
	const names = told.map(name);
	const bait = baitInPassing(played, told, name);
	const [own, reply] = takings.slice(2 * trade);
	if (!own || !reply)
		return message`${start}, but after ${listOf(names)} the game ends in ${resultOf(played, ahead)}.${bait}`;
	const trouble = reply.number > own.number ? 'walks into a bad trade' : 'sets up too little';
	const best = message`the best is ${names.at(-2)!}, which opens ${names.at(-1)!}`;
	const path =
		trade === 1 ? message`the reply takes ${names[0]!}` : message`play goes ${listOf(names.slice(0, -2))}`;
	return message`${start} but ${trouble}: ${path}, and then ${best}.${bait}`;
}

/** What the better line does at a later trade. */
function laterGain({better, ahead, name}: Comparison, trade: number): Message {
	const [own, reply] = better.takings.slice(2 * trade);
	if (!own || !reply) return `and the game ends in ${resultOf(better, ahead)}`;
	const only = reply.number < own.number ? 'only ' : '';
	return message`and ${trade === 1 ? 'then' : 'two turns on'} ${name(own)} opens ${only}${name(reply)}`;
}

function laterTradeReason(comparison: Comparison, trade: number): Reason {
	const {better, ahead, name, reveal} = comparison;
	const fault = laterFault(comparison, trade);
	const [move, reply] = better.takings;
	if (!reply) {
		const remedy = message`Better is ${reveal(move)}, which ends the game in ${resultOf(better, ahead)}.`;
		return {fault, remedy};
	}

	const remedy = message`Better is ${reveal(move)}: the reply takes ${name(reply)}, ${laterGain(comparison, trade)}.`;
	return {fault, remedy: [remedy, baitInPassing(better, [], name)]};
}

/** The reason for an error that shows within some moves. It tells of the trade that makes the difference. */
export function reasonWithin(
	state: MaxitState,
	{move, better, depth, cost}: {move: string; better: string; depth: number; cost: number},
): Reason {
	const line = lineWithin(state.position, move, depth);
	const betterLine = lineWithin(state.position, better, depth);
	const comparison = {
		played: forecastOf(state.position, line),
		better: forecastOf(state.position, betterLine),
		depth,
		ahead: lead(state, state.mover),
		...naming(state.position, better),
	};
	const trade = keyTrade(comparison, cost);
	const reason = trade === 0 ? firstTradeReason(comparison) : laterTradeReason(comparison, trade);
	return {...reason, line, betterLine};
}

/** Who gets what in a forecast that runs to the end: `takes 6 and 5, and gives up 13 and 2`. */
function sharesOf({takings}: Forecast): string {
	const shareOf = (side: number): string[] =>
		takings.filter((_, index) => index % 2 === side).map(({number}) => String(number));
	if (takings.length === 1) return `takes ${takings[0].number} and ends the game`;
	return `takes ${listed(shareOf(0), 'and')}, and gives up ${listed(shareOf(1), 'and')}`;
}

/** The reason for an error in the ending that shows only when the game is counted out. */
export function reasonInEnding({position}: MaxitState, best: Evaluation, played: Evaluation): Reason {
	const forecast = forecastOf(position, played.line);
	const better = forecastOf(position, best.line);
	const {name, reveal} = naming(position, best.move);
	const opening = ({takings: [move]}: Forecast): Message => {
		const largest = largestTaking(move.after);
		return largest && largest.number > move.number ? message`opens ${name(largest)}, ` : '';
	};

	return {
		fault: message`With ${numbersLeft(position)} numbers left, count it out: this ${opening(forecast)}${sharesOf(forecast)}.`,
		remedy: message`Better is ${reveal(better.takings[0])}, which ${opening(better)}${sharesOf(better)}.`,
	};
}

/** What is said of an error that no look-ahead of a person's would have shown. */
export function reasonTooDeep({position}: MaxitState, best: Evaluation, exact: boolean): Reason {
	const move = spot(takingOf(position, parseSquare(position.size, best.move)));
	return {
		fault: 'That was too deep to see: it does not show within six moves.',
		remedy: exact ? message`The best move was ${move}.` : message`The engine prefers ${move}.`,
	};
}
