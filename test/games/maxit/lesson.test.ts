import {expect, test} from 'vitest';
import {maxit as game} from '../../../source/games/maxit/index.js';
import {linesOpen} from '../../../source/games/maxit/rules.js';
import {analyse} from '../../support/matches.js';

const {setup, notes, praise} = game.lesson;
const line = ['b1', 'a1', 'a2', 'a3', 'c3', 'c1', 'c2'];
const after = (...moves) =>
	moves.reduce((view, move) => game.play(view, game.read(view, move)), game.start(setup));
const at = length => after(...line.slice(0, length));
const noteAt = length => notes[line.slice(0, length).join()].text;
const inReach = view =>
	Object.fromEntries(game.legalMoves(view).map(move => [move, game.play(view, move).captures.at(-1).value]));
const valuesOf = view => analyse('maxit', view, game.legalMoves(view));
const winning = view =>
	valuesOf(view).flatMap(({move, value}) => (game.scoring.margin(view) + value > 0 ? move : []));

test('each move of the line is the only best one, so the computer keeps to the notes', () => {
	for (const [ply, move] of line.entries()) {
		const values = valuesOf(at(ply));
		expect(values.filter(({value}) => value === values[0].value)).toMatchObject([{move, exact: true}]);
	}
});

test('the first note gives the reach, and a move that wins', () => {
	expect(noteAt(0)).toContain(`here, ${linesOpen(setup)}.`);
	expect(noteAt(0)).toContain(`Take the ${inReach(at(0)).b1} at b1.`);
	expect([winning(at(0))[0], notes[''].move, at(1).scores]).toEqual(['b1', 'b1', [24, 0]]);
});

test('the second warns of a largest number that opens a larger one, and loses', () => {
	expect(noteAt(2)).toContain(`They took ${at(2).scores[1]}, so now it is ${linesOpen(at(2).position)}.`);
	expect(noteAt(2)).toContain('The 16 is largest, but it would open the 30 in its row');
	expect([inReach(at(2)), inReach(after('b1', 'a1', 'c1')).c3]).toEqual([{a2: 13, a3: 7, c1: 16}, 30]);
	expect(winning(at(2))).toEqual(['a2']);
});

test('the third has small numbers left, and a jump to the 30', () => {
	expect(noteAt(4)).toMatch(/only small numbers, and their 7 opens the 30 to you\. You may jump over/);
	expect([inReach(at(3)), inReach(at(4))]).toEqual([
		{a3: 7, c2: 2},
		{b3: 1, c3: 30},
	]);
});

test('the last ends the game with the 1 out of reach, and a win', () => {
	expect(noteAt(6)).toContain('Take the 2, and they can never get the 1.');
	expect([inReach(at(6)), at(7).position.cells.filter(Boolean)]).toEqual([{c2: 2}, [1]]);
	expect([game.turn(at(7)), game.winner(at(7)), praise]).toEqual([
		undefined,
		0,
		expect.stringMatching(/^You win!/),
	]);
});
