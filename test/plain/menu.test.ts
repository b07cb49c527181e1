import {expect, test, vi} from 'vitest';
import {Store} from '../../source/storage/store.js';
import {run} from '../support/run.js';
import {atTerminal, board, blundered, sweepOf} from './support.js';

test.each([{TERM: 'dumb'}, {INK_SCREEN_READER: 'true'}])(
	'a terminal with %j is asked which game',
	async env => {
		const {out} = await run('', ['9', 'Mastermind', 'quit'], {terminal: true, env});
		expect(out).toMatch(
			/^New to Maxit\? Type learn.*\n1\. Maxit\n[^]*Which game\? Type a number from 1 to 3, or puzzle, daily, .*\nWhich game\? Code breaker: You\. Opponent: Matched\. Pegs: 4\./,
		);
		expect((await run('', ['quit'], {terminal: true, env})).code).toBe(0);
	},
);

test('the menu has the settings, a rated game, par, a swap and the sum of both legs', async () => {
	const options = atTerminal();
	const changes = ['size 4', 'start: nonsense', 'colour 4', '--first=human', 'Thinking time 3 s', ''];
	const {code, out} = await run(
		'--seed s',
		['1', ...changes, 'hint', 'maybe', 'n', ...sweepOf(4), 'swap', ...sweepOf(4), 'n'],
		options,
	);
	expect(code).toBe(0);
	expect(out).toMatch(
		/Opponent: Matched\. Size: 5×5\..*Start: Fair\.[^]*Start can be Fair, [^]*The settings are opponent, size/,
	);
	expect(out).toMatch(
		/4×4 · Level \d · rated\n[^]*A hint makes this game unrated\. Go ahead\? \(y\/n\) Type y or n\.[^]*; par was a win by [123]\.\nRating \d+ \([-+]?\d+\)\.\n/,
	);
	expect(out).toMatch(
		/4×4 · Level \d · second leg\n[^]*; par was a loss by [123]\.\n.* over both legs\.\n[^]*Which game\? \n$/,
	);
	expect((await run('', ['1'], options)).out).toMatch(/Size: 4×4.*Thinking time: 3 s/);
});

test('from the menu a result can be reviewed and retried, and a refusal returns to the menu', async () => {
	const lines = [
		'review',
		'tictactoe',
		'opponent human',
		'',
		'00',
		'resign',
		'review',
		'',
		'review',
		'1',
		'retry',
		'resign',
		'n',
		'stats',
	];
	const {out} = await run('', lines, atTerminal());
	expect(out).toMatch(
		/There is no finished game[^]*Player 1 wins by resignation\.[^]*You can also type swap, review or share/,
	);
	expect(out).toMatch(
		/1\. Player 1 X 0 0: Best[^]*Player 2 wins by resignation\.[^]*You can also type swap or share\.[^]*between two people/,
	);
});

test("the menu's history pages, finds, deletes, reviews and continues", async () => {
	const options = atTerminal();
	await run(`${board} greedy`, blundered, options);
	for (let game = 0; game < 10; game++)
		await run('tictactoe --play-as x --opponent human', ['11', 'quit'], options);
	const lines = [
		'history',
		'12',
		'more',
		'more',
		'delete 1',
		'n',
		'delete 1',
		'y',
		'find 3x3 WON',
		'1',
		'',
		'history',
		'',
		'history',
		'9',
		'quit',
	];
	const {out} = await run('', lines, options);
	expect(out).toMatch(
		/no such game; the list has 11\.[^]*11\. .*Maxit[^]*No more games[^]*Delete this game\? \(y\/n\)/,
	);
	expect(out).toMatch(/ 1\. .*Maxit · 3×3[^]*With best play[^]*10\. .*Maxit[^]*Player 2, your move/);
});

test("a friend's seed deals the same board from the menu as from the command line", async () => {
	const {out} = await run('', ['1', 'size 3', 'start anywhere', 'seed: Friend 1', '', 'quit'], atTerminal());
	const direct = await run(['3', '--seed', 'Friend 1'], ['quit']);
	expect(out).toContain(direct.out.split('Your move')[0]);
});

test('the guided game is offered once, and leads back to the menu', async () => {
	const options = atTerminal();
	const {out} = await run('', ['learn', 'b1', 'a2', 'c3', 'c2'], options);
	expect(out).toMatch(/^New to Maxit\?[^]*You win! .*\n1\. Maxit\n/);
	expect((await run('', [], options)).out).toMatch(/^1\. Maxit/);
});

test('the menu has puzzles, mistakes and the daily, and a way back from each list', async () => {
	const lines = [
		'Puzzles',
		'back',
		'daily',
		'back',
		'puzzle',
		'mistakes',
		'3',
		'resign',
		'n',
		'done',
		'daily',
		'2',
		'quit',
	];
	const {out} = await run('', lines, atTerminal());
	expect(out).toContain(
		'1. Maxit: Level 1\n2. Mastermind: Level 1\n3. Tic-tac-toe\nMy mistakes: 0 to put right\nOr type mistakes, back or quit.\nWhich game? 1. Maxit\n',
	);
	expect(out).toContain('2. Mastermind: Not played yet\nOr type back or quit.\nWhich game? 1. Maxit\n');
	expect(out).toMatch(/No mistakes are waiting[^]*Puzzle: Tic-tac-toe[^]*Daily \d{4}-\d\d-\d\d · 4 pegs/);
});

test('the menu reviews the last game, and a retry from it offers what to play next', async () => {
	const options = atTerminal();
	await run(`${board} greedy`, blundered, options);
	const {out} = await run('', ['review', '1', 'retry', 'resign', 'n'], options);
	expect(out).toContain('You can also type swap, rematch or share.');
});

test('the menu advises on a physical set, and comes back after a position is played out', async () => {
	const lines = ['analyse', 'back', 'analyse', '2', 'done', 'analyse', '3', 'retry', 'resign', 'n'];
	const {out} = await run('', lines, atTerminal());
	expect(out).toMatch(
		/2\. Mastermind: advice on a physical set[^]*Try 1123[^]*by resignation\.\nPlay again\? \(y\/n\) 1\. Maxit\n/,
	);
});

test('an empty history says so', async () => {
	expect((await run('', ['history'], atTerminal())).out).toContain('No games found.\n');
});

test('a bug under the menu is not passed off as advice', async () => {
	const broken = vi
		.spyOn(Store.prototype, 'latest')
		.mockReturnValueOnce([])
		.mockImplementation(() => null.missing);
	await expect(run('', ['review'], atTerminal())).rejects.toThrow(TypeError);
	broken.mockRestore();
});
