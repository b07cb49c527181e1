import {expect, test} from 'vitest';
import {maxit} from '../../../source/games/maxit/index.js';
import {squareName} from '../../../source/games/maxit/notation.js';
import {legalSquares} from '../../../source/games/maxit/position.js';
import {example, players, viewOf} from '../../support/matches.js';

const legal = ({position}) => legalSquares(position).map(square => squareName(position.size, square));

test('after b2 and c2 the scores are 28 and 5, c2 is marked, c1 is legal and a1 is not', () => {
	const view = viewOf('maxit', {board: '3 19 9\n2 28 13\n21 5 8'}, ['b2', 'c2']);
	expect(maxit.wording.board(view, players)).toEqual([
		'Human: 28   Computer: 5',
		'     1   2   3',
		'a    3  19   9',
		'b    2   .  13',
		'c   21  **   8',
	]);
	expect(legal(view)).toEqual(['a2', 'c1', 'c3']);
	expect(maxit.read(view, 'C 1')).toBe('c1');
	expect(() => maxit.read(view, 'a1')).toThrow('a1 is not in row c or column 2.');
});

test('after b3 and b2 the scores are 15 and 22', () => {
	expect(viewOf('maxit', {board: example}, ['b3', 'b2']).scores).toEqual([15, 22]);
});

test('equal numbers played out are a draw', () => {
	const view = viewOf('maxit', {board: '7 7\n7 7'}, ['a1', 'a2', 'b2', 'b1']);
	expect([maxit.turn(view), maxit.winner(view)]).toEqual([undefined, undefined]);
	expect(maxit.wording.verdict(view, players)).toEqual(['Draw game, 14 to 14.']);
});

test('a game can end with numbers left', () => {
	const view = viewOf('maxit', {board: example}, ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']);
	expect(maxit.turn(view)).toBeUndefined();
	expect(view.position.cells.filter(Boolean)).toEqual([22, 15, 8]);
	expect(maxit.wording.verdict(view, players)).toEqual(['Human wins, 68 to 63.']);
});

test.each([
	['b2', 'b2 is empty; take from row b or column 2.'],
	['d1', 'd1 is off the board (a1 to c3).'],
	['a4', 'a4 is off the board'],
	['a0', 'a0 is off the board'],
	['2b', '"2b" is not a square'],
])('%s is refused', (text, reason) => {
	expect(() => maxit.read(viewOf('maxit', {board: example}, ['b2']), text)).toThrow(reason);
});

test('a named start keeps its number, and is spelled out above the board', () => {
	const view = viewOf('maxit', {board: example, start: 'B2'});
	expect(legal(view)).toEqual(['a2', 'b1', 'b2', 'b3', 'c2']);
	expect(maxit.wording.board(view, players)[0]).toBe('Next from row b or column 2');
});

test('classic rules go row, column, row, and end at an empty line', () => {
	const choices = {board: '1 ** 3\n4 5 .\n7 8 .', rules: 'classic'};
	expect(legal(viewOf('maxit', choices))).toEqual(['a1', 'a3']);
	expect(legal(viewOf('maxit', choices, ['a1']))).toEqual(['b1', 'c1']);
	expect(legal(viewOf('maxit', choices, ['a1', 'c1']))).toEqual(['c2']);
	expect(maxit.turn(viewOf('maxit', choices, ['a3']))).toBeUndefined();
	expect(maxit.wording.rules(viewOf('maxit', choices))[0]).toContain("only from the marker's row");
});
