import {readFileSync} from 'node:fs';
import * as fc from 'fast-check';
import {expect} from 'vitest';
import {engine} from '../../../../source/games/maxit/engine/index.js';
import {parseSquare, squareName} from '../../../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../../../source/games/maxit/position.js';
import {largestFirst, legalMoves, rules, start} from '../../../../source/games/maxit/rules.js';
import {seeded} from '../../../../source/common/random.js';
import {Deadline} from '../../../../source/search/deadline.js';
import {noHelpers} from '../../../../source/search/parallel.js';
import {viewOf} from '../../../support/matches.js';

/** More work than any test does. With no limit on work at all, the clock would divide up the search. */
const ample = 1e11;

/** Analyses a state or a bare position, with limits on work alone, and returns the evaluations and that work. */
export function search(view, {nodes = ample, cancelled, moves = [], helpers = noHelpers, onUpdate} = {}) {
	const deadline = Deadline.start({nodes}, engine.nodesPerMs, cancelled);
	const state = view.position ? view : start(view);
	const all = engine.analyse(state, {deadline, moves, helpers, onUpdate});
	return {all, best: all[0], nodes: deadline.nodes};
}

/** The same, with nothing kept from earlier searches. */
export function afresh(view, options) {
	search({size: 2, cells: [123, null, null, null], current: null, reach: 'column'});
	return search(view, options);
}

/** The names of a position's legal moves. */
export const movesOf = position => legalMoves({position});

/** The position after a move, by name. */
export const after = (position, move) => take(position, parseSquare(position.size, move));

/** The states of a game in which each player takes the largest number, with the move made in each. */
export function greedyGame(position) {
	const steps = [];
	for (
		let state = start(position);
		rules.turn(state) !== undefined;
		state = rules.play(state, steps.at(-1).move)
	)
		steps.push({state, move: squareName(position.size, largestFirst(state.position)[0])});
	return steps;
}

/** A board of the fixtures, as a position. */
export const fixture = (name, rules) =>
	viewOf('maxit', {board: readFileSync(`fixtures/boards/${name}.txt`, 'utf8'), rules}).position;

/** A full board before a free first move. */
export function dealt(size, seed, [least, most] = [1, 30]) {
	const random = seeded(String(seed), 'engine');
	const cells = Array.from({length: size * size}, () => least + random(most - least + 1));
	return {size, cells, current: null, reach: 'both'};
}

const ranges = [
	[1, 30],
	[1, 3],
	[7, 7],
	[0, 999],
	[990, 999],
	[-9, 15],
	[-30, -1],
	[-999, 999],
];

/** Positions with a move to make and up to `most` numbers, of every size, range and rule. */
export function positions(most) {
	return fc
		.record({size: fc.integer({min: 2, max: 10}), range: fc.constantFrom(...ranges), seed: fc.nat()})
		.chain(({size, range, seed}) => {
			const {cells} = dealt(size, seed, range);
			// Scattered over a large board, so few numbers would seldom line up.
			const corner = [...cells.keys()].filter(
				square => square % size >= size - 4 && square >= size * (size - 5),
			);
			const count = Math.min(most, corner.length);
			return fc.record({
				size: fc.constant(size),
				cells: fc
					.subarray(corner, {minLength: count >> 1, maxLength: count})
					.map(kept => cells.map((cell, square) => (kept.includes(square) ? cell : null))),
				current: fc.constantFrom(null, ...corner),
				reach: fc.constantFrom('both', 'both', 'row', 'column'),
			});
		})
		.filter(position => legalSquares(position).length > 0);
}

/** The value of a position by plain minimax, with no pruning and no table. */
export function minimax(position) {
	const values = legalSquares(position).map(
		square => position.cells[square] - minimax(take(position, square)),
	);
	return values.length === 0 ? 0 : Math.max(...values);
}

/** The value of one move by plain minimax. */
export function moveValue(position, move) {
	return position.cells[parseSquare(position.size, move)] - minimax(after(position, move));
}

/** Plays a line, checking each move, and returns the first mover's gain and whether the game is over. */
export function playOut(position, [move, ...rest]) {
	if (move === undefined) return {gain: 0, over: legalSquares(position).length === 0};
	expect(movesOf(position)).toContain(move);
	const {gain, over} = playOut(after(position, move), rest);
	return {gain: position.cells[parseSquare(position.size, move)] - gain, over};
}

/** Checks that an evaluation is a proof of some value, with a line that earns it and ends the game. */
export function expectProof(position, evaluation, value) {
	expect(evaluation).toMatchObject({
		value,
		lower: value,
		upper: value,
		exact: true,
		move: evaluation.line[0],
	});
	expect(playOut(position, evaluation.line)).toEqual({gain: value, over: true});
}

/** Checks a property on the same cases in every run. */
export const forAll = (property, numRuns = 100) => fc.assert(property, {numRuns, seed: 1});
