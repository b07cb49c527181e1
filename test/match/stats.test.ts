import {expect, test} from 'vitest';
import {findGame} from '../../source/games/registry.js';
import {statsBlocks} from '../../source/match/stats-text.js';

const [maxit, mastermind] = [findGame('maxit'), findGame('mastermind')];
const game = (opponent, winner, more) => ({
	game: maxit,
	choices: {opponent, first: 'human'},
	result: {winner},
	assisted: false,
	...more,
});
const code = (winner, tally, breaker = 'human') => ({
	game: mastermind,
	choices: {breaker},
	result: {winner, tally},
	assisted: false,
});

const played = [
	...[0, 0, 0, null, 1, 0].map(winner => game('expert', winner)),
	game('greedy', 1, {choices: {opponent: 'greedy', first: 'computer'}}),
	game('expert', 1, {assisted: true}),
	game('expert', 0, {practice: true}),
	game('expert', 0, {result: undefined}),
	...[code(0, 4), code(0, 6), code(0, 6), code(1), code(0, 3, 'computer')],
];

test('counts results and streaks by opponent, with assisted games apart', () => {
	expect(statsBlocks(played, maxit, 61)).toEqual([
		[
			'On your own       Won Drawn  Lost  Streak  Best',
			'Greedy              1     0     0       1     1  ■■■■■■■■■■■■',
			'Expert              4     1     1       1     3  ■■■■■■■■==□□',
		],
		[
			'Assisted          Won Drawn  Lost  Streak  Best',
			'Expert              0     0     1       0     0  □□□□□□□□□□□□',
		],
	]);
});

test("the histogram has the person's own wins only", () => {
	expect(statsBlocks(played, mastermind, 59)[1]).toEqual([
		'Guesses to break the code',
		'  4 ■■■■■ 1',
		'  5  0',
		'  6 ■■■■■■■■■■ 2',
	]);
});

test('columns stay apart however many games there are', () => {
	const many = [0, null, 1].flatMap(winner => Array(100_000).fill(game('smart', winner)));
	expect(statsBlocks(many, maxit, 0)[0][1]).toMatch(/^Smart +100000 100000 100000 +0 100000$/);
});

test('a wide table explains its bars', () => {
	expect(statsBlocks(played, maxit, 78)[0][0]).toContain('■ won = drawn □ lost');
});
