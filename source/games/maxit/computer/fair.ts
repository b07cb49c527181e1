// Every value here is exact or from a fixed depth, so a seed's deal depends neither on the machine nor on the engine's
// tuning. People share seeds: changing any number in this file changes their deals.
import type {Evaluation} from '../../../search/engine.js';
import type {Deal} from '../../game.js';
import {pickBest, shuffled, type Random} from '../../../common/random.js';
import {classicBoard, playableStarts, standardBoard, startAt} from '../boards.js';
import {bestWithin, lookAhead} from '../minimax.js';
import {squareName} from '../notation.js';
import {legalSquares, numbersLeft, type Position} from '../position.js';

/** Proves the best move of a position, and some others. */
export type Prove = (position: Position, moves: readonly string[]) => readonly Evaluation[];

/** What the first mover of a fair deal wins by. */
const margins = {least: 1, most: 3};
/** With no more numbers than this, a deal is proven fair. */
const mostProven = 25;
const mostTries = 300;
/** A number above a cap in this range is moved out of the first mover's reach. */
const caps = {least: 14, choices: 7};

const unfairness = (value: number): number => Math.max(margins.least - value, value - margins.most, 0);

/** The mean of a look-ahead that ends on each player's move, since the last to move in it is flattered. */
function estimate(position: Position, valueAt: (depth: number) => number): number {
	const depth = position.reach === 'both' && position.size > 6 ? 6 : 8;
	return (valueAt(depth - 1) + valueAt(depth)) / 2;
}

function roughValue(position: Position): number {
	return estimate(position, depth => bestWithin(position, depth).value);
}

function provenValue(position: Position, prove: Prove): number {
	return prove(position, [])[0]!.value;
}

/** The board with the large numbers in the mover's reach swapped for small ones elsewhere. */
function capped(position: Position, random: Random): Position {
	const cap = caps.least + random(caps.choices);
	const cells = [...position.cells];
	const inReach = legalSquares(position);
	const small = [...cells.keys()].filter(square => cells[square]! <= cap && !inReach.includes(square));
	const spare = shuffled(small, random);
	const large = inReach.filter(square => cells[square]! > cap);
	for (const square of large.slice(0, spare.length)) {
		const other = spare.pop()!;
		[cells[square], cells[other]] = [cells[other]!, cells[square]!];
	}

	return {...position, cells};
}

/** A random board with a random start. */
function candidate({size, reach}: Position, random: Random): Position {
	const anywhere = (board: Position): Position => startAt(board, random(size * size));
	if (reach === 'both') return capped(anywhere(standardBoard(size, random)), random);
	return classicBoard(size, random, anywhere);
}

/** How far a board is from fair. Only a board that looks nearly fair is worth a proof. */
function unfairnessOf(board: Position, prove: Prove): number {
	const rough = unfairness(roughValue(board));
	if (numbersLeft(board) > mostProven || rough > 1) return rough;
	return unfairness(provenValue(board, prove));
}

/** The first fair board of a kind, or else the fairest of those tried. */
function fairBoard(kind: Position, random: Random, prove: Prove): Position {
	const tried: Array<{board: Position; miss: number}> = [];
	while (tried.length < mostTries && tried.at(-1)?.miss !== 0) {
		const board = candidate(kind, random);
		tried.push({board, miss: unfairnessOf(board, prove)});
	}

	return tried.reduce((best, one) => (one.miss < best.miss ? one : best)).board;
}

/** Values any start of a board. */
function valuer(board: Position, prove: Prove): (start: Position) => number {
	const proving = numbersLeft(board) <= mostProven;
	if (board.reach !== 'both') return start => (proving ? provenValue(start, prove) : roughValue(start));
	// Under standard rules a move is worth the same from every start that allows it.
	const squares = legalSquares(board);
	const nameOf = (square: number): string => squareName(board.size, square);
	const proven = proving ? prove(board, squares.map(nameOf)) : [];
	const gain = lookAhead(board);
	function worthOf(square: number): number {
		const proof = proven.find(({move}) => move === nameOf(square));
		return proof ? proof.value : estimate(board, depth => gain(square, depth));
	}

	const worth = new Map(squares.map(square => [square, worthOf(square)]));
	return start => Math.max(...legalSquares(start).map(square => worth.get(square)!));
}

/** A board and a start that the first mover wins by 1 to 3, or as near as can be had. A file's numbers stay put. */
export function balance({choices, setup}: Deal<Position>, random: Random, prove: Prove): Position {
	if (choices.board === undefined) return fairBoard(setup, random, prove);
	const valueOf = valuer(setup, prove);
	return pickBest(playableStarts(setup), start => -unfairness(valueOf(start)), random);
}
