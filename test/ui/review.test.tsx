import {expect, test} from 'vitest';
import {show, showFromMenu, silent} from '../support/app.js';
import {keys} from '../support/keys.js';
import {example, matchOf, playedBy} from '../support/matches.js';

const {left, right, home, end, enter, escape} = keys;
const lost = matchOf('maxit', {board: example, opponent: 'greedy'}, [
	'a1',
	'c1',
	'b1',
	'b2',
	'b3',
	'a3',
	'c3',
	'c2',
	'a2',
]);
const review = (match, options) => show({screen: 'review', match}, options);

test('opens at once, before any grade', async () => {
	const screen = await review(lost, {engine: silent});
	expect(screen.text).toMatch(/Analysing 0\/9[^]*Move 1 of 9 +You play a1[^]*Analysing…/);
});

test('grades each move, marks the better one and charts the game', async () => {
	const screen = await review(lost);
	await screen.until('With best play: You win by 17.');
	expect(screen.text).toMatch(/▲ You ahead[^]*◆[^]*█[^]*▼ Computer ahead[^]*▶1 You +a1 +11 +\?\?/);
	expect(screen.text).toMatch(/> +29 +<[^]*Blunder\. It costs 27 points: 29 at c1/);
});

test('steps by keys and by clicks, and jumps to the worst move', async () => {
	const screen = await review(lost);
	const visited = [];
	const steps = [left, right, end, right, 'w', end, home].map(key => () => screen.press(key));
	for (const step of [...steps, () => screen.click('Computer b2'), () => screen.click('◆', 4)]) {
		await step();
		visited.push(Number(/Move (\d)/.exec(screen.text)[1]));
	}

	expect(visited).toEqual([1, 2, 9, 9, 1, 9, 1, 4, 6]);
	await screen.press(escape);
	expect(screen.text).toContain('Stats');
});

test('retry plays on from before the move, as practice', async () => {
	const screen = await review(lost);
	await screen.press(right, right, enter, 'c3', enter);
	expect(screen.store.latest('unfinished', 1)[0]).toMatchObject({
		practice: true,
		moves: {0: 'a1', 1: 'c1', 2: 'c3'},
	});
});

test('opens from a result, and closes back to it', async () => {
	const screen = await showFromMenu(
		matchOf('tictactoe', {opponent: 'human'}, ['0 0', '1 0', '1 1', '2 2', '0 1', '2 1', '0 2']),
		{frameMs: 60_000},
	);
	await screen.press('v', right);
	await screen.until('Blunder. It turns a draw into a loss.');
	await screen.press(escape);
	await screen.click('q quit');
	expect(screen.text).toContain('Player 1 wins');
	expect(screen.exit.mock.calls[0][0].match.moves).toHaveLength(7);
});

test("Mastermind's review charts the codes left, and passes over answers", async () => {
	const match = matchOf('mastermind', {breaker: 'computer', colours: '4'}, ['1123', '0,0', '4444', '4,0']);
	const screen = await review(match);
	await screen.until(/With best play: 3.54 guesses on average[^]*Codes left[^]*256 codes still fitted/);
	await screen.press(right);
	await screen.until(/You play 0,0\s+← back/);
});

test.each([
	['10×10', matchOf('maxit', {size: '10'}, ['a1', 'a2']), / 2 Them a2/],
	[
		'6×10 Mastermind',
		matchOf('mastermind', {pegs: '6', colours: '10', guesses: '15'}, ['112233']),
		/Codes left[^]*1 You +112233/,
	],
])('%s has its chart and its moves at 80×24', async (_, match, wanted) => {
	const {text} = await review(match, {engine: silent});
	expect(text).toMatch(wanted);
	expect(text).toContain('◆');
});

test('a long game in a large window says that it is still refining', async () => {
	const match = playedBy('greedy', matchOf('maxit', {size: '7'}));
	const rough = async (_, {moves: [move]}, {ms}) => (ms > 50 ? silent() : [{move, value: 3, exact: false}]);
	const screen = await review(match, {engine: rough, columns: 100, rows: 40});
	await screen.until(
		new RegExp(`With best play: You win by 3 \\(estimate\\)\\. +Refining, ${match.moves.length} left`),
	);
});
