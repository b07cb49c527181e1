import * as fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {share, stopSharing} from '../../../../source/games/maxit/engine/abdada.js';
import {bitHigh, bitLow, loadBoard, rankNumbers} from '../../../../source/games/maxit/engine/board.js';
import {nodesPerMs, runUntil} from '../../../../source/games/maxit/engine/nodes.js';
import {loadProof, proveMove} from '../../../../source/games/maxit/engine/proof.js';
import {otherSide, unbounded} from '../../../../source/games/maxit/engine/ranks.js';
import {loadTolls, tollBound} from '../../../../source/games/maxit/engine/tolls.js';
import {TranspositionTable, useEntries} from '../../../../source/games/maxit/engine/transposition-table.js';
import {parseSquare} from '../../../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../../../source/games/maxit/position.js';
import {Deadline} from '../../../../source/search/deadline.js';
import {Team} from '../../../../source/search/parallel.js';
import {textbook} from '../../../bench/maxit-textbook.js';
import {afresh, dealt, expectProof, forAll, minimax} from './support.js';

const _ = null;
const load = position => loadBoard(position, rankNumbers(position.cells));

/** A full board with the marker on a square. */
const marked = (board, square, reach = 'row') => ({...take(board, square % board.cells.length), reach});

/** Full boards of some sizes, with a marker. */
const fullBoards = sizes =>
	fc
		.tuple(
			sizes,
			fc.nat(),
			fc.constantFrom([1, 30], [1, 3], [-9, 15], [-30, -1], [990, 999], [-999, 999]),
			fc.nat(),
			fc.constantFrom('row', 'column'),
		)
		.map(([size, seed, range, square, reach]) => marked(dealt(size, seed, range), square, reach));

/** A board with only the numbers that some moves take. Those form a trail, so a game on them ends where it does. */
function trailOf(board, choices) {
	let rest = board;
	for (const choice of choices) {
		const squares = legalSquares(rest);
		if (squares.length > 0) rest = take(rest, squares[choice % squares.length]);
	}

	return {...board, cells: board.cells.map((cell, square) => (rest.cells[square] === null ? cell : null))};
}

const tolled = fc.oneof(
	fullBoards(fc.constantFrom(2, 4, 4, 4)),
	fc
		.tuple(
			fullBoards(fc.integer({min: 3, max: 10})),
			fc.array(fc.noBias(fc.nat()), {minLength: 15, maxLength: 16}),
		)
		.map(([board, choices]) => trailOf(board, choices)),
);

test('no position of a game is worth more than its bound, wherever the tolls have got to', async () => {
	const steps = fc.array(fc.tuple(fc.nat(), fc.integer({min: -20, max: 5})), {minLength: 15, maxLength: 15});
	await forAll(
		fc.property(tolled, steps, (start, choices) => {
			const board = load(start);
			expect(loadTolls(board)).toBe(true);
			let {high, low} = board;
			let position = start;
			for (const [ply, [choice, offset]] of choices.entries()) {
				const squares = legalSquares(position);
				if (squares.length === 0) break;
				position = take(position, squares[choice % squares.length]);
				const rank = board.ranking[position.current];
				high ^= bitHigh[rank];
				low ^= bitLow[rank];
				const value = minimax(position);
				for (const tries of [1, 6, 6]) {
					const bound = tollBound(high, low, (ply % 2) * otherSide, rank, value + offset, tries);
					expect(bound).toBeGreaterThanOrEqual(value);
					expect(bound).toBeLessThan(unbounded);
				}
			}
		}),
		80,
	);
});

test('the example in the docs', () => {
	// The column player takes the 0, and leaves the example.
	const position = {size: 3, cells: [9, 8, 0, 1, 2, _, _, _, _], current: 8, reach: 'column'};
	const board = load(position);
	const rank = board.ranking[2];
	expect(loadTolls(board)).toBe(true);
	const bound = enough => tollBound(board.high, board.low ^ bitLow[rank], 0, rank, enough, 6);
	expect(bound(100)).toBe(8 + 6);
	expect(bound(2)).toBe(2);
});

test('tolls apply only under classic rules, and where the game can end in one line alone', () => {
	const positions = [
		marked(dealt(4, 1), 5),
		marked(dealt(5, 1), 5),
		marked(dealt(4, 1), 5, 'both'),
		{...dealt(4, 1), reach: 'row'},
	];
	expect(positions.map(position => loadTolls(load(position)))).toEqual([true, false, false, false]);
});

test('a proof with tolls has the value of the textbook search', async () => {
	await forAll(
		fc.property(tolled, position => expectProof(position, afresh(position).best, textbook(position).value)),
		40,
	);
});

test('a classic 6×6 is soon proven, with the value of its mirror image', () => {
	const position = marked(dealt(6, 1, [-9, 15]), 8);
	const mirrored = {...position, cells: position.cells.toReversed(), current: 35 - 8};
	expectProof(position, afresh(position, {nodes: 500_000}).best, afresh(mirrored).best.value);
});

test('a move that another thread is in is put off, which changes no answer', () => {
	const position = marked(dealt(6, 2, [-9, 15]), 8);
	const alone = afresh(position).best;
	const isBusy = vi.spyOn(Team.prototype, 'isBusy').mockReturnValue(true);
	onTestFinished(() => isBusy.mockRestore());
	const board = load(position);
	loadProof(board, 1);
	const table = new TranspositionTable(16);
	table.clear();
	useEntries(table.entries);
	share(new Team(), board.ranks.length);
	onTestFinished(stopSharing);

	const rank = board.ranking[parseSquare(6, alone.move)];
	const bounds = [];
	runUntil(Deadline.start({}, nodesPerMs), () => {
		for (const target of [alone.value, alone.value + 1])
			bounds.push(proveMove(board.high, board.low, board.ranks.length, 0, rank, target));
	});
	expect(isBusy).toHaveBeenCalled();
	expect(bounds).toEqual([alone.value, alone.value]);
});
