import {expect, test} from 'vitest';
import {matchOf, playedBy} from '../support/matches.js';
import {folderWith} from '../support/session.js';
import {run} from '../support/run.js';
import {atTerminal, board, blundered, replies} from './support.js';

test('the guided game offers a retry after a wrong move, and asks nothing at its end', async () => {
	const {code, out} = await run('learn', ['b1', 'help', 'c1', 'why', 'retry', 'a2', 'c3', 'c2']);
	expect(code).toBe(0);
	expect(out.match(/Computer plays c3/g)).toHaveLength(1);
	expect(out.match(/They took 28/g)).toHaveLength(2);
	expect(out).toMatch(
		/c1 is not it\. (?!.*a2).*\n[^]*Retry\? \(y\/n\) \nThe line: c1, c3\.[^]*With best play: Computer wins by 13\.\n.*\nRetry/,
	);
	expect(out).toMatch(/Human wins, 69 to 51\.\nYou win! .*\n$/);
	expect(out).not.toContain('Another');
	expect((await run('learn', ['b1', 'c1', 'n', 'y'])).out).toMatch(/Retry\? \(y\/n\) \n$/);
});

test.each(['maxit', 'mastermind', 'tictactoe'])(
	'a puzzle of %s is solved by its printed solution, and counted',
	async game => {
		const options = atTerminal();
		const command = `puzzle ${game} --seed 1`;
		const {solution} = JSON.parse((await run(`${command} --json`)).out);
		const {out} = await run(
			command,
			[...solution.filter((_, index) => index % 2 === 0), 'next', 'quit'],
			options,
		);
		expect(out).toMatch(/Solved!\nYou can also type review\.\nAnother\? \(y\/n\) Puzzle: /);
		expect((await run('', ['puzzle'], options)).out).toContain('1 of 1 at the first try');
	},
);

test('a wrong move opens on the analysis board, and a retry from there comes back to the puzzle', async () => {
	const lines = ['02', 'why', 'review', 'retry', 'resign', 'n', 'n', 'review', 'done', 'n'];
	const {code, out} = await run('puzzle tictactoe --seed 1', lines);
	expect(code).toBe(0);
	expect(out).toMatch(
		/0 2 is not it\.[^]*The line: 0 2, 2 2[^]*With best play: Computer wins\.[^]*Type a move for either side/,
	);
	expect(out).toMatch(
		/by resignation\.\nPlay again\? \(y\/n\) \nRetry\? \(y\/n\) \nAnother\? \(y\/n\) [^]*Move 1 of 2[^]*Another\? \(y\/n\) \n$/,
	);
});

test('a wrong code is told which clue it breaks, and only why gives the right one away', async () => {
	const [wrong, why, review] = await replies('puzzle mastermind --seed 1', ['123', 'why', 'review']);
	expect(wrong).toContain('if it were, guess 1 would have got 0 exact, 1 misplaced');
	expect([wrong.includes('612'), why.includes('612')]).toEqual([false, true]);
	expect(review).not.toContain('retry');
});

test('resigning a puzzle shows its code', async () => {
	expect(await replies('puzzle mastermind --seed 1', ['resign'])).toEqual(['The code was 612.\n']);
});

test('a mistake comes back until it is put right at the first try', async () => {
	const options = atTerminal();
	expect(await run('mistakes', [], options)).toMatchObject({
		code: 2,
		err: expect.stringContaining('No mistakes are waiting'),
	});
	await run(`${board} greedy`, blundered, options);
	expect((await run('mistakes', ['a1', 'undo', 'c1', 'y'], options)).out).toMatch(
		/You played a1 here[^]*a1 is not it[^]*That is better![^]*That was the last of your mistakes\.\n$/,
	);
	expect((await run('mistakes', ['c1', 'n'], options)).out).toContain('That is better!');
	expect((await run('mistakes', [], options)).code).toBe(2);
});

test('--count prints puzzles, as text or as JSON, at the level that is asked for', async () => {
	const {out} = await run('puzzle --seed 1 --level 2 --count 2 --json');
	const puzzles = out.trim().split('\n').map(JSON.parse);
	expect(puzzles).toMatchObject([{level: 2, position: {game: 'maxit'}}, {level: 2}]);
	expect(puzzles[0]).not.toEqual(puzzles[1]);
	const text = (await run('puzzle --seed 1 --level 2 --count 2')).out;
	expect(text.match(/^Solution: .*/gm)).toEqual(
		puzzles.map(({solution}) => `Solution: ${solution.join(', ')}`),
	);
});

test('a puzzle that is read from a pipe does not count', async () => {
	const options = atTerminal();
	const {out} = await run('puzzle mastermind --seed 1', ['612'], {folder: options.folder});
	expect(out).toContain('Solved!');
	expect((await run('', ['puzzle'], options)).out).toContain('2. Mastermind: Level 1\n');
});

test('the advice says where its drill is', async () => {
	const games = [...'abcde'].map(seed => playedBy('random', matchOf('maxit', {size: '4', seed})));
	const options = atTerminal(folderWith(...games));
	expect((await run('stats', [], options)).out).toContain('type puzzle at the menu, and then drill maxit.');
	const {out} = await run('', ['puzzle', 'drill maxit', 'quit'], options);
	expect(out).toMatch(/Maxit drill: Counting their reply[^]*Drill: Maxit · 1 of 5/);
});

test('a round that ends on a miss gives its score', async () => {
	const lines = [...Array(4).fill('new'), '123', 'n', 'n'];
	expect((await run('puzzle mastermind --seed 1 --level 1', lines)).out).toMatch(
		/5 of 5[^]*Retry\? \(y\/n\) \nRound over: 0 of 5 at the first try\. Your best is 0\.\nAnother\?/,
	);
});

test("skipping a round's last puzzle shows the score before the next round", async () => {
	const {out} = await run('puzzle tictactoe --seed s', [...Array(6).fill('new'), 'quit']);
	expect(out).toMatch(/5 of 5[^]*\nPassed over\. Round over: 0 of 5 .*\nAnother\? [^]*1 of 5/);
	expect(out.match(/Round over/g)).toHaveLength(1);
});
