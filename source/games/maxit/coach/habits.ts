// The habits of docs/strategy.md, each as the move that it would make.
import type {Habit, Habits} from '../../coach.js';
import {lookAhead} from '../minimax.js';
import {parseSquare, squareName} from '../notation.js';
import {legalSquares, take, type Position} from '../position.js';
import {largestFirst, lead, type MaxitState} from '../rules.js';
import {endingNumbers, isEnding} from './depth.js';

/** How a habit values a square. */
type Worth = (square: number) => number;

/** What taking a square gains within some moves, if each later move is one of the `width` largest numbers. */
function gainOf(position: Position, square: number, depth: number, width: number): number {
	const number = position.cells[square]!;
	if (depth === 1) return number;
	const after = take(position, square);
	const replies = largestFirst(after).slice(0, width);
	if (replies.length === 0) return number;
	return number - Math.max(...replies.map(reply => gainOf(after, reply, depth - 1, width)));
}

/** A square's number less the largest that it opens. */
export function tradeOf(position: Position, square: number): number {
	return gainOf(position, square, 2, 1);
}

/** The move that is worth most. Of equals that is the one played, or else the largest number. */
function favourite(position: Position, played: string, worth: Worth): string {
	const squares = [parseSquare(position.size, played), ...largestFirst(position)];
	const worths = squares.map(worth);
	return squareName(position.size, squares[worths.indexOf(Math.max(...worths))]!);
}

function endsGame(position: Position, square: number): boolean {
	return legalSquares(take(position, square)).length === 0;
}

/** 1 if a square wins on the spot; -1 if it loses on the spot, or lets the reply do so; and otherwise 0. */
function stopOf(state: MaxitState, square: number): number {
	const {position} = state;
	const ahead = lead(state, state.mover) + position.cells[square]!;
	if (endsGame(position, square)) return Math.sign(ahead);
	const after = take(position, square);
	const canStop = legalSquares(after).some(reply => endsGame(after, reply) && after.cells[reply]! > ahead);
	return canStop ? -1 : 0;
}

const reply: Habit<MaxitState> = {
	name: 'reply',
	title: 'Counting their reply',
	partOf: 'next',
	method: 'Before you take a number, subtract the largest one that it opens.',
	task: 'Find the best trade: the number, less the largest that it opens.',
	move: ({position}, played) => favourite(position, played, square => tradeOf(position, square)),
};

const stop: Habit<MaxitState> = {
	name: 'stop',
	title: 'Watching for the stop',
	method: 'End the game when you are ahead, and never let it end when you are behind.',
	task: 'The game could stop soon. Look at the score, and find the best move.',
	move(state, played) {
		const {position} = state;
		const safest = Math.max(...legalSquares(position).map(square => stopOf(state, square)));
		if (stopOf(state, parseSquare(position.size, played)) === safest) return played;
		return favourite(position, played, square =>
			stopOf(state, square) === safest ? tradeOf(position, square) : -Infinity,
		);
	},
};

const next: Habit<MaxitState> = {
	name: 'next',
	title: 'Looking at the next trade',
	method: 'Follow each move for four moves, trying the two largest numbers each time.',
	task: 'The best trade is not the best move. Look four moves ahead.',
	move({position}, played) {
		if (isEnding(position)) return played;
		return favourite(position, played, square => gainOf(position, square, 4, 2));
	},
};

const ending: Habit<MaxitState> = {
	name: 'ending',
	title: 'Counting out the ending',
	method: 'With ten numbers left, work the game out to its end.',
	task: 'Count the game out to its end, and find the best move.',
	move({position}, played) {
		if (!isEnding(position)) return played;
		const gain = lookAhead(position);
		return favourite(position, played, square => gain(square, endingNumbers));
	},
};

/** Maxit's habits. */
export const habits: Habits<MaxitState> = {
	list: [reply, stop, next, ending],
	unit: ['point', 'points'],
	leastGain: 1,
};
