import {expect, test} from 'vitest';
import {loadBoard} from '../../../../source/games/maxit/engine/board.js';
import {byBurden, loadOrder, reconsider} from '../../../../source/games/maxit/engine/order.js';

const _ = null;

function loaded(cells) {
	const board = loadBoard({size: Math.sqrt(cells.length), cells, current: null, reach: 'both'});
	loadOrder(board);
	return board;
}

test('of two equal numbers, the one that gives away less goes first', () => {
	const {high, low, squares} = loaded([20, 25, _, _, _, 3, _, _, 20]);
	const order = byBurden(high, low, 0, [squares.indexOf(0), squares.indexOf(8)]);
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
	const [first] = byBurden(high, low, 0, moves);
	const movesLow = moves.reduce((set, rank) => set | (1 << (63 - rank)), 0);
	expect(squares[first]).toBe(0);
	for (const depth of [1, 2]) expect(squares[reconsider(high, low, 0, 0, movesLow, first, depth)]).toBe(15);
});
