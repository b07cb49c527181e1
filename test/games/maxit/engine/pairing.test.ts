import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {loadBoard, rankNumbers} from '../../../../source/games/maxit/engine/board.js';
import {betterBound, greedyBound, loadPairing} from '../../../../source/games/maxit/engine/pairing.js';
import {otherSide} from '../../../../source/games/maxit/engine/ranks.js';
import {reaches, nextReach} from '../../../../source/games/maxit/position.js';
import {dealt, forAll, minimax, positions} from './support.js';

/** The bound for a proof of so many milliseconds, with no table left from an earlier board. */
function afresh(position, ms = 0, enough = Infinity) {
	bound(small([-1000, _, _, _]), 1);
	return bound(position, ms, enough);
}

function bound(position, ms = 1, enough = Infinity) {
	const board = loadBoard(position, rankNumbers(position.cells));
	loadPairing(board, ms);
	return betterBound(board.high, board.low, greedyBound(board.high, board.low, otherSide), enough);
}

const ranked = cells =>
	[...cells.keys()].filter(square => cells[square] !== null).sort((a, b) => cells[b] - cells[a]);

/** The least cost of a pairing as the docs define it, with no bit tricks, if each number has so many choices. */
function plainBound({size, cells, reach}, choices) {
	const all = ranked(cells);
	const base = Math.max(cells[all.at(-1)], reach === 'both' ? -Infinity : 0);
	const cost = ([square, ...rest]) => {
		if (square === undefined) return 0;
		const extra = choices === 1 || rest.length % 2 === 0 ? Math.max(base, 0) : 0;
		const options = [...rest.filter(other => reaches(size, nextReach[reach], square, other)), undefined];
		return Math.min(
			...options.slice(0, choices).map(partner => {
				const term =
					partner === undefined ? Math.max(0, cells[square] - base) + extra : cells[square] - cells[partner];
				return term + cost(rest.filter(other => other !== partner));
			}),
		);
	};

	return cost(all);
}

const small = (cells, reach = 'both') => ({size: Math.sqrt(cells.length), cells, current: null, reach});
const _ = null;

test('no position is worth more than its bound, whatever the table holds and however hard it is tried', async () => {
	await forAll(
		fc.property(positions(9), fc.constantFrom(0, 0.001, 0.005, 1), fc.nat(8), (position, ms, short) => {
			const first = afresh(position, ms);
			return minimax(position) <= bound(position, ms, first - short);
		}),
		1500,
	);
});

test('with no table the bound is that of the greedy pairing, on sets of one word and of two', async () => {
	const boards = fc.tuple(
		fc.integer({min: 2, max: 8}),
		fc.nat(),
		fc.constantFrom([1, 30], [-9, 15], [-30, -1]),
	);
	await forAll(
		fc.property(boards, fc.constantFrom('both', 'row', 'column'), (board, reach) => {
			const position = {...dealt(...board), reach};
			expect(afresh(position)).toBe(plainBound(position, 1));
		}),
	);
});

test('the table has the best pairing, whatever board it was made for before', async () => {
	await forAll(
		fc.property(positions(10), fc.nat(), (given, choice) => {
			const position = {...given, reach: 'both'};
			const squares = ranked(position.cells);
			const square = squares[choice % squares.length];
			const changed = {...position, cells: position.cells.with(square, position.cells[square] - 1)};
			for (const each of [position, changed, position]) expect(bound(each)).toBe(plainBound(each, Infinity));
		}),
	);
});

test('a pairing that costs too much is bettered by another choice of partner', () => {
	// prettier-ignore
	const position = small([
		19, 20, 1,
		_, 18, _,
		17, _, _,
	]);
	expect(afresh(position)).toBe(1 + 18 + 17 + 1);
	expect(bound(position, 0, 30)).toBe(2 + 2 + 1);
});

test('the example in the docs', () => {
	expect(bound(small([20, 18, _, _, 9, _, 7, 6, 3]))).toBe(2 + 3 + 4);
});

test('singles count from the smallest number, which counts once', () => {
	expect(bound(small([9, _, _, _, _, _, _, _, 5]))).toBe(4 + 0 + 5);
});

test('a negative single costs nothing under classic rules', () => {
	expect(bound(small([-2, _, _, -9], 'row'))).toBe(0);
	expect(bound(small([-2, _, _, -9]))).toBe(7);
});
