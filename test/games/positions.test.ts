import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {findGame, parsePosition} from '../../source/games/registry.js';
import {example, viewOf} from '../support/matches.js';
import {anyJunk, mutated} from '../support/mutate.js';

const positionOf = (id, ...args) => findGame(id).position.format(viewOf(id, ...args));
const maxit = positionOf('maxit', {board: example}, ['b2']);
const ticTacToe = positionOf('tictactoe', {}, ['0 0']);
const mastermind = positionOf('mastermind', {secret: '3632'}, ['1122']);
const marked = positionOf('mastermind', {secret: '3632', feedback: 'pegs'}, ['1122']);

test('positions are written as the docs show them', () => {
	expect([maxit, ticTacToe, mastermind, marked.clues].map(one => JSON.stringify(one))).toEqual([
		'{"game":"maxit","board":[[11,20,23],[26,null,15],[29,8,22]],"current":"b2","reach":"both","scores":[0,22],"legal":["a2","b1","b3","c2"]}',
		'{"game":"tictactoe","board":[["x",null,null],[null,null,null],[null,null,null]],"mark":"o","legal":["1,0","2,0","0,1","1,1","2,1","0,2","1,2","2,2"]}',
		'{"game":"mastermind","pegs":4,"colours":6,"repeats":true,"feedback":"counts","guessesLeft":9,"clues":[{"guess":"1122","exact":1,"misplaced":0}]}',
		'[{"guess":"1122","exact":1,"misplaced":0,"marks":"---x"}]',
	]);
});

const rows = (...texts) => texts.map(text => [...text].map(mark => (mark === '.' ? null : mark)));

test.each([
	[null, 'it can\'t be "null"; it must be Object'],
	[{}, 'game is missing'],
	[{game: 'chess\u001B'}, 'game can\'t be "chess"; it must be ("maxit" | "mastermind" | "tictactoe")'],
	[{...maxit, board: [[1, 2], [3]]}, 'board must be a square of 2 to 10 rows'],
	[{...maxit, board: [[1, 2.5]]}, 'board.0.1 can\'t be "2.5"; it must be a whole number'],
	[{...maxit, board: [[1000]]}, 'board.0.0 can\'t be "1000"; it must be <=999'],
	[{...maxit, current: 'z9'}, 'current: z9 is off the board'],
	[{...maxit, scores: [1]}, 'scores.1 is missing'],
	[{...ticTacToe, board: []}, 'board must be 3 rows of 3'],
	[{...ticTacToe, mark: 'x'}, "with 1 of x and 0 of o, it can't be x's move"],
	[{...ticTacToe, board: rows('xxx', 'oo.', 'o..'), mark: 'x'}, 'x has a line'],
	[{...mastermind, clues: [{guess: '1129', exact: 0, misplaced: 0}]}, 'clues.0: "9" is not a colour'],
	[{...mastermind, feedback: 'pegs'}, 'clues.0: "" is not an answer'],
	[{...mastermind, clues: [{guess: '1111', exact: 0, misplaced: 2}]}, 'no code of this shape fits'],
	[{...mastermind, pegs: 6, colours: 4, repeats: false, clues: []}, 'no code of this shape fits'],
])('refusal %#', (position, reason) => {
	expect(() => parsePosition(position)).toThrow(`Not a position: ${reason}`);
});

test('a position with any part changed is a position or gets one printable line', async () => {
	await fc.assert(
		fc.property(
			fc.constantFrom(maxit, ticTacToe, mastermind, marked),
			fc.array(fc.nat(), {maxLength: 4}),
			anyJunk,
			(position, path, junk) => {
				const parsed = attempt(() => parsePosition(mutated(position, path, junk)));
				if (parsed instanceof Refusal)
					return void expect(parsed.message).toMatch(/^Not a position: \P{Cc}+$/u);
				const text = JSON.stringify(parsed.game.position.format(parsed.view));
				const again = parsePosition(JSON.parse(text));
				expect(JSON.stringify(again.game.position.format(again.view))).toBe(text);
			},
		),
		{numRuns: 3000},
	);
});
