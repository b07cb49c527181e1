import {expect, test} from 'vitest';
import {loadBoard, rankNumbers} from '../../../../source/games/maxit/engine/board.js';
import {
	loadOrder,
	misereCost,
	moveWeights,
	reconsider,
	weighMove,
} from '../../../../source/games/maxit/engine/order.js';

const _ = null;

function loaded(cells) {
	const board = loadBoard(
		{size: Math.sqrt(cells.length), cells, current: null, reach: 'both'},
		rankNumbers(cells),
	);
	loadOrder(board);
	return board;
}

function weightOf(high, low, side, rank) {
	weighMove(high, low, side, rank, 1);
	return moveWeights[rank];
}

const byCost = (high, low, ranks, cost = weightOf) =>
	ranks.toSorted((a, b) => cost(high, low, 0, a) - cost(high, low, 0, b));

test('of two equal numbers, the one that gives away less goes first', () => {
	const {high, low, squares} = loaded([20, 25, _, _, _, 3, _, _, 20]);
	const order = byCost(high, low, [squares.indexOf(0), squares.indexOf(8)]);
	expect(order.map(rank => squares[rank])).toEqual([8, 0]);
});

test('a deep look sees what the answer to a reply gives away', () => {
	// prettier-ignore
	const {high, low, squares} = loaded([
		10, 8, _, _, _, _,
		_, 12, 30, _, _, _,
		_, _, _, 10, 8, _,
		_, _, _, _, 11, 1,
		_, _, _, _, _, _,
		_, _, _, _, _, _,
	]);
	const moves = [squares.indexOf(0), squares.indexOf(15)];
	const [first] = byCost(high, low, moves);
	const movesLow = moves.reduce((set, rank) => set | (1 << (63 - rank)), 0);
	expect(squares[first]).toBe(0);
	for (const depth of [1, 2]) expect(squares[reconsider(high, low, 0, 0, movesLow, first, depth)]).toBe(15);
});

test('to avoid the last move, the fewest replies go first, but no reply at all goes last', () => {
	const {high, low, squares} = loaded([-1, -9, _, -1, _, _, _, _, -1]);
	const order = byCost(
		high,
		low,
		[8, 0, 1].map(square => squares.indexOf(square)),
		misereCost,
	);
	expect(order.map(rank => squares[rank])).toEqual([1, 0, 8]);
});
