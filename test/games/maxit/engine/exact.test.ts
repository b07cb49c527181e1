import fc from 'fast-check';
import {expect, test} from 'vitest';
import {analyse, compareMove, valueMoves} from '../../../../source/games/maxit/engine/index.js';
import {legalSquares, take} from '../../../../source/games/maxit/position.js';
import {textbook} from '../../../bench/maxit-textbook.js';
import {ample, dealt, fakeClock, minimax, moveValue, playOut, positions} from './support.js';

function expectProof(position, analysis, value) {
	expect(analysis).toMatchObject({value, lower: value, upper: value, exact: true, move: analysis.line[0]});
	expect(playOut(position, analysis.line)).toEqual({gain: value, over: true});
}

test('the value is that of plain minimax, and every move of the line keeps it', () => {
	fc.assert(
		fc.property(positions(10), position => {
			const analysis = analyse(position, ample);
			expectProof(position, analysis, minimax(position));
			for (const [index, square] of analysis.line.entries()) {
				const reached = analysis.line.slice(0, index).reduce(take, position);
				expect(moveValue(reached, square)).toBe(playOut(reached, analysis.line.slice(index)).gain);
			}
		}),
		{numRuns: 300},
	);
});

test('on larger positions the value is that of the textbook search', () => {
	fc.assert(
		fc.property(positions(20), position =>
			expectProof(position, analyse(position, ample), textbook(position).value),
		),
		{numRuns: 60},
	);
});

test('every legal move gets its value', () => {
	fc.assert(
		fc.property(positions(9), position => {
			const squares = legalSquares(position);
			const expected = squares.map(square => ({square, value: moveValue(position, square), exact: true}));
			expect(valueMoves(position, squares, ample)).toEqual(expected);
		}),
	);
});

test('a move is compared with the best, and is the best if it is as good', () => {
	fc.assert(
		fc.property(positions(9), fc.nat(), (position, choice) => {
			const squares = legalSquares(position);
			const square = squares[choice % squares.length];
			const {best, ...values} = compareMove(position, square, ample);
			expect(values).toEqual({bestValue: minimax(position), value: moveValue(position, square), exact: true});
			expect(moveValue(position, best)).toBe(values.bestValue);
			expect(best === square).toBe(values.value === values.bestValue);
		}),
	);
});

test('the answer depends neither on earlier searches nor on the time allowed', () => {
	fakeClock(0.01);
	const tied = dealt(5, 1, [1, 3]);
	const {line} = analyse(tied, ample);
	valueMoves(tied, [3, 4], ample);
	analyse(dealt(4, 2), ample);
	expect(analyse(tied, {...ample, ms: 200})).toMatchObject({line, exact: true});
	expect(analyse(tied, {...ample, ms: Infinity})).toMatchObject({line, exact: true});
});

test('a board of more than 32 numbers has the value of its mirror image', () => {
	fakeClock(0.05);
	const position = dealt(6, 19);
	const analysis = analyse(position, ample);
	const mirrored = {...position, cells: position.cells.toReversed()};
	expectProof(position, analysis, analyse(mirrored, ample).value);
});

test('negative numbers under classic rules are proven on a whole board', () => {
	const position = {...take(dealt(5, 3, [-9, 15]), 12), reach: 'row'};
	expectProof(position, analyse(position, ample), textbook(position).value);
});
