import {describe, expect, test} from 'vitest';
import {written} from '../../source/common/message.js';
import {findGame} from '../../source/games/registry.js';
import {your} from '../../source/games/seats.js';
import {replay} from '../../source/match/match.js';
import {playersOf} from '../../source/match/players.js';
import {example, matchOf, players, viewOf} from '../support/matches.js';

test('a prompt names a player only where there are two people', () => {
	const two = playersOf(matchOf('maxit', {opponent: 'human'}), 'You');
	expect([players[0], two[1]].map(your)).toEqual(['Your', 'Player 2, your']);
});

test.each([
	['maxit', [4, 0, -3], ['+4', '0', '-3'], ['Human wins by 4', 'a draw', 'Computer wins by 3']],
	['tictactoe', [1, 0, -1], ['win', 'draw', 'loss'], ['Human wins', 'a draw', 'Computer wins']],
	['mastermind', [-4.3403], ['4.34'], ['4.34 guesses on average']],
])('values of %s are put in its own terms', (id, values, worths, outlooks) => {
	const {wording} = findGame(id);
	expect(values.map(value => wording.worth(value))).toEqual(worths);
	expect(values.map(value => wording.outlook(value, players))).toEqual(outlooks);
});

describe('Maxit', () => {
	const {wording} = findGame('maxit');
	const view = viewOf('maxit', {board: example}, ['b2']);

	test('is heard as the score and the moves, largest first, and only the best of many', () => {
		expect(wording.spoken(view, players)).toEqual([
			'Human 22, Computer 0.',
			'Take from row b or column 2: b1 26, a2 20, b3 15, c2 8.',
		]);
		expect(wording.spoken(viewOf('maxit', {size: '5'}), players)[1]).toMatch(
			/^Take any square\. The largest: (\w\d \d+, ){7}\w\d \d+\.$/,
		);
	});

	test.each([
		['Score', 'Human 22, Computer 0.'],
		['moves', 'Take from row b or column 2: b1 26, a2 20, b3 15, c2 8.'],
		['row B', 'Row b: b1 26, b3 15.'],
		['col 3', 'Column 3: a3 23, b3 15, c3 22.'],
		['column1', 'Column 1: a1 11, b1 26, c1 29.'],
		['row d', undefined],
		['b1', undefined],
	])('answers %j', (question, answer) => {
		expect(wording.answer(view, question, players)).toBe(answer);
	});

	test('says why it ended only if numbers are left', () => {
		const [early, cleared] = ['1 .\n. 2', '1 .\n. .'].map(board => viewOf('maxit', {board}, ['a1']));
		expect([early, cleared].map(wording.whyOver)).toEqual([
			'It ended with no number left in row a or column 1.',
			undefined,
		]);
		expect([wording.spoken(early, players), wording.answer(early, 'row a', players)]).toEqual([
			[],
			'Row a: empty.',
		]);
	});
});

test('tic-tac-toe is heard as the cells of each mark', () => {
	expect(findGame('tictactoe').wording.spoken(viewOf('tictactoe', {}, ['b2']))).toEqual([
		'X: 1 1. O: none. Free: 0 0, 1 0, 2 0, 0 1, 2 1, 0 2, 1 2, 2 2.',
	]);
});

describe('Mastermind', () => {
	const {wording} = findGame('mastermind');

	test("tells the computer's guesses, their answers and a contradiction", () => {
		const match = matchOf('mastermind', {breaker: 'computer', colours: '4'}, ['1122', '0,0', '3344', '0,0']);
		const named = playersOf(match, 'You');
		expect(
			replay(match)
				.steps.flatMap(step => wording.narrate(step, named))
				.map(written),
		).toEqual([
			'Computer plays 1122',
			'1122: 0 exact, 0 misplaced',
			'Computer plays 3344',
			'1. 1122: 0 exact, 0 misplaced',
			'2. 3344: 0 exact, 0 misplaced',
			expect.stringContaining('contradict each other'),
		]);
	});
});

test('a verb agrees with "You"', () => {
	expect(findGame('maxit').wording.outlook(2, playersOf(matchOf('maxit'), 'You'))).toBe('You win by 2');
});
