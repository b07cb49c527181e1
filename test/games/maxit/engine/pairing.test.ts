import fc from 'fast-check';
import {expect, test} from 'vitest';
import {loadBoard, rankNumbers} from '../../../../source/games/maxit/engine/board.js';
import {loadPairing, pairingBound} from '../../../../source/games/maxit/engine/pairing.js';
import {otherSide} from '../../../../source/games/maxit/engine/ranks.js';
import {reaches, nextReach} from '../../../../source/games/maxit/position.js';
import {dealt, forAll, minimax, positions} from './support.js';

function bound(position) {
	const board = loadBoard(position, rankNumbers(position.cells));
	loadPairing(board);
	return pairingBound(board.high, board.low, otherSide);
}

/** The bound as the docs define it, with no bit tricks. */
function plainBound({size, cells, reach}) {
	let left = [...cells.keys()].filter(square => cells[square] !== null).sort((a, b) => cells[b] - cells[a]);
	const base = Math.max(cells[left.at(-1)], reach === 'both' ? -Infinity : 0);
	let total = 0;
	let last = 0;
	while (left.length > 0) {
		const square = left.shift();
		const partner = left.find(other => reaches(size, nextReach[reach], square, other));
		if (partner === undefined) last = Math.max(base, 0);
		total += Math.max(0, cells[square] - (cells[partner] ?? base));
		left = left.filter(other => other !== partner);
	}

	return total + last;
}

const small = (cells, reach = 'both') => ({size: Math.sqrt(cells.length), cells, current: null, reach});
const _ = null;

test('no position is worth more than its bound', () => {
	forAll(
		fc.property(positions(9), position => minimax(position) <= bound(position)),
		1500,
	);
});

test('the bound is the sum that the docs describe, on sets of one word and of two', () => {
	const boards = fc.tuple(
		fc.integer({min: 2, max: 8}),
		fc.nat(),
		fc.constantFrom([1, 30], [-9, 15], [-30, -1]),
	);
	forAll(
		fc.property(boards, fc.constantFrom('both', 'row', 'column'), (board, reach) => {
			const position = {...dealt(...board), reach};
			expect(bound(position)).toBe(plainBound(position));
		}),
	);
});

test('the example in the docs', () => {
	expect(bound(small([20, 18, _, _, 9, _, 7, 6, 3]))).toBe(2 + 3 + 4);
});

test('singles count from the smallest number, which counts once', () => {
	expect(bound(small([9, _, _, _, 7, _, _, _, 5]))).toBe(4 + 2 + 0 + 5);
});

test('a negative single costs nothing under classic rules', () => {
	expect(bound(small([-2, _, _, -9], 'row'))).toBe(0);
	expect(bound(small([-2, _, _, -9]))).toBe(7);
});
