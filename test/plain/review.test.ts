import {readdirSync} from 'node:fs';
import {expect, test, vi} from 'vitest';
import {run} from '../support/run.js';
import {atTerminal, board, blundered} from './support.js';

test('review takes a number or a file, and prints JSON', async () => {
	const options = atTerminal();
	await run(`${board} greedy`, blundered, options);
	await run('mastermind --breaker computer --colours 4', ['4 0'], options);
	const rows = async which =>
		(await run(`review ${which} --json`, [], options)).out.trim().split('\n').map(JSON.parse);
	const second = await rows('2 --think 500');
	expect(second).toMatchObject({length: 9, 0: {ply: 1, move: 'a1', best: 'c1', cost: 27, exact: true}});
	const [file] = readdirSync(`${options.folder}/finished`).sort();
	expect(await rows(`${options.folder}/finished/${file}`)).toEqual(second);
	expect(await rows('')).toMatchObject([{ply: 1, move: '1123', cost: 0}]);
	expect((await run('review 3', [], options)).err).toContain(
		'There is no finished game 3; see maxit history.',
	);
	expect((await run('review 0', [], options)).err).toContain('the newest is 1');
});

test('an unfinished game can be reviewed from its file, once it has a move', async () => {
	const options = atTerminal();
	const review = async () =>
		run(`review ${options.folder}/unfinished/${readdirSync(`${options.folder}/unfinished`)[0]}`);
	await run(`${board} human`, ['hint', 'quit'], options);
	expect((await review()).err).toContain('no move to review');
	await run('continue', ['c1', 'quit'], options);
	expect((await review()).out).toMatch(/P1 accuracy 100%[^]*1\. Player 1 c1 29: Best/);
});

test("the review lists a keeper's answers without grades", async () => {
	const options = atTerminal();
	const {out} = await run('mastermind --breaker computer --colours 4', ['4 0'], options);
	expect(out).not.toContain('to learn from');
	expect((await run('review', ['quit'], options)).out).toContain('2. You 4,0\n');
});

test('the last lines do not wait for a slow review', async () => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 150));
	const {out} = await run(
		'tictactoe --play-as x --opponent human',
		['00', '10', '11', '20', '22'],
		atTerminal(),
	);
	clock.mockRestore();
	expect(out).toMatch(/Player 1 wins.*\nGo through the game/);
});
