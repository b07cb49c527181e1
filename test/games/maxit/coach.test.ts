import {expect, test} from 'vitest';
import {coach} from '../../../source/games/maxit/coach/index.js';
import * as support from '../../support/matches.js';

const {asText, example, hintOf, viewOf} = support;
const gradeOf = (board, moves) => support.gradeOf('maxit', {board}, moves);

test('a hint names the move, the reply and the finish', () => {
	const {move, text} = hintOf('maxit', {board: example});
	expect(move).toBe('c1');
	expect(text).toMatch(
		/^Take 29 at c1: their best reply is \d+ at \w\d, and you finish 17 ahead\. Proven\.$/,
	);
	expect(hintOf('maxit', {board: '7 7\n7 7'}, ['a1', 'a2', 'b2']).text).toBe(
		'Take 7 at b1: that ends the game, and you finish even. Proven.',
	);
});

test('an estimate is called one', () => {
	expect(
		asText(coach.hint(viewOf('maxit', {board: example}), {move: 'a1', value: -4, exact: false, line: ['a1']}))
			.text,
	).toBe('Take 11 at a1: you finish 4 behind. An estimate.');
});

test('a1 costs 27 against c1', () => {
	expect(gradeOf(example, ['c1'])).toMatchObject({rank: 'best', cost: 0, height: 17});
	expect(gradeOf(example, ['a1'])).toMatchObject({
		rank: 'miss',
		best: 'c1',
		cost: 27,
		exact: true,
		text: 'It costs 27 points: 17 ahead becomes 10 behind.',
		height: -10,
		reason: expect.stringContaining('c1'),
	});
});

test.each([
	[27, 'good', 80],
	[26, 'inaccuracy', 73],
	[23, 'inaccuracy', 53],
	[22, 'mistake', 47],
	[15, 'mistake', 0],
	[14, 'blunder', 0],
])('taking %i for 30 in a won game is ranked %s, with an accuracy of %i', (number, rank, accuracy) => {
	// The scale is the same for any usual board, whatever its smallest number.
	for (const least of [1, 5]) {
		const grade = gradeOf(`** 30 .\n${number} . .\n. . ${least}`, ['b1']);
		expect([grade.rank, Math.round(grade.accuracy)]).toEqual([rank, accuracy]);
	}
});

test('a point that throws the result away is a miss only with at most ten numbers left', () => {
	const far = last => `** 1 . . . .\n0 . . . . .\n. . 30 1 1 1\n. . 1 1 1 1\n. . ${last} . . .\n. . . . . .`;
	expect(gradeOf(far('.'), ['b1'])).toMatchObject({rank: 'miss', cost: 1, accuracy: 50});
	expect(gradeOf(far('1'), ['b1'])).toMatchObject({rank: 'good', cost: 1});
});

test("the second player's figures are turned round for the chart", () => {
	expect(gradeOf('1 9\n. .', ['a1', 'a2'])).toMatchObject({rank: 'forced', height: -8});
});

test('a best move needs no reason', () => {
	expect(gradeOf(example, ['c1']).reason).toBeUndefined();
});

test.each([
	['** 9 .\n3 . .\n. 20 .', 'Look for a move that ends the game.'],
	['** 9 .\n8 . 2\n. 20 .', 'The largest number opens 20 to them; look for a move that leaves less.'],
	['** 9 . .\n8 . 3 .\n. 2 . .\n. . 20 .', 'Look past the largest number: think about your next turn too.'],
	['** 9 1\n2 . .\n. 1 .', 'Look in row a.'],
	['** . 1\n9 . .\n2 . .', 'Look in column 1.'],
	['** 9 1\n. . .\n. . .', 'This time the obvious move is best.'],
	['** 9 .\n8 . 2\n. . .', 'Look for a move that ends the game.'],
	['** 9 .\n8 . 2\n. . 20', 'Look past the largest number: think about your next turn too.'],
	['** 9\n. 1', undefined],
])('the nudge on %j', (board, nudge) => {
	expect(hintOf('maxit', {board}).nudge).toBe(nudge);
});

test("a hint's line runs to the end of the game, or says that it doesn't", () => {
	expect(hintOf('maxit', {board: '** 9\n. .'}).line).toBe('That ends the game; you finish 9 ahead.');
	expect(hintOf('maxit', {board: '** 9 .\n. 4 2\n. . 8'}).line).toBe(
		'Then they take 4 at b2, you 2 at b3, they 8 at c3; you finish 1 behind.',
	);
	expect(hintOf('maxit', {size: '4'}).line).toMatch(
		/^Then they take(?: \w+)+(?:,(?: \w+)+){5}, …; you finish/,
	);
	const lineOf = line =>
		asText(coach.hint(viewOf('maxit', {board: example}), {move: 'a1', value: -4, exact: false, line})).line;
	expect(lineOf(['a1', 'c1'])).toBe('Then they take 29 at c1, …; expect to finish 4 behind.');
	expect(lineOf(['a1'])).toBeUndefined();
});

test('the longest line fits', () => {
	const view = viewOf('maxit', {board: `${'-999 '.repeat(10)}\n`.repeat(10)});
	const line = [...'abcdefghij'].map(row => `${row}10`);
	expect(
		asText(coach.hint(view, {move: 'a10', value: -99_900, exact: false, line})).line.length,
	).toBeLessThanOrEqual(150);
});
