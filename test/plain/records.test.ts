import {writeFileSync} from 'node:fs';
import {expect, test, vi} from 'vitest';
import {statsHelp} from '../../source/app/stats-help.js';
import {Run} from '../../source/commands/run.js';
import {run} from '../support/run.js';
import {scratch} from '../support/scratch.js';
import {atTerminal, board, blundered, sweepOf} from './support.js';

test('at a terminal a game is saved, continued, counted, reviewed and retried', async () => {
	const options = atTerminal();
	const left = await run(`${board} greedy`, [...blundered.slice(0, 2), 'quit'], options);
	expect(left.out).toMatch(/Saved. Play on with: maxit continue\n$/);
	const {out} = await run('continue', blundered.slice(2), options);
	expect(out).toMatch(
		/^You: 37[^]*Most to learn from: move 1, a1, which cost 27 points.*\nIt takes 11 and leaves the 29.*\n.*maxit review\n/,
	);
	expect((await run('stats', [], options)).out).toMatch(
		/^Maxit\n {2}All your games so far had help[^]*Mastermind\n {2}No finished games yet/,
	);

	const review = await run('review', ['0', '1', 'retry', 'c1', 'quit'], options);
	expect(review.out).toMatch(
		/With best play: You win by 17\.\n1\. You a1 11: Miss[^]*Type a number from 1 to 9[^]*You: 29/,
	);
	expect((await run('review', [''], options)).out).toMatch(/look closer at move: $/);
	expect((await run('review', [], {folder: options.folder})).out).toMatch(
		/^.*\nAccuracy 75%, 1 move to learn from\.\nMost to learn from: move 1[^]*You win, 94 to 82\.\n$/,
	);
});

test('a replayed seed is not a game on your own, and a seed that is new to you is', async () => {
	const options = atTerminal();
	const {out} = await run('mastermind --seed s --colours 4 --guesses 4', Array(4).fill('1111'), options);
	await run('mastermind --seed s --colours 4', [/The code was (\d+)/.exec(out)[1]], options);
	expect((await run('stats', [], options)).out).toMatch(/On your own: 0 won, 0 drawn, 1 lost\./);
});

test('an unwritable folder gets one notice, and play goes on', async () => {
	const folder = `${scratch()}/blocked`;
	writeFileSync(folder, '');
	const {code, out, err} = await run(`${board} greedy`, blundered, atTerminal(folder));
	expect(code).toBe(0);
	expect(err).toMatch(/^This game is not being saved \(ENOTDIR\).*\n$/);
	expect(out).not.toContain('maxit review');
});

test('the history lists every game, as text and as JSON', async () => {
	const options = atTerminal();
	expect((await run('history', [], options)).out).toContain('No games yet');
	await run('4 greedy --start fair --seed a', sweepOf(4), options);
	await run('mastermind --colours 4 --secret 1234', ['1111', '1234'], options);
	await run('mastermind --seed hidden', ['1111', 'quit'], options);
	await run('4 --start fair --seed b', ['resign'], options);
	expect((await run('history', [], options)).out.split('\n').map(line => line.slice(18))).toEqual([
		expect.stringMatching(/^Maxit · 4×4 · Level 7 · Smart: Resigned, rating \d+ \(-\d+\) {2}\[review 1\]$/),
		'Mastermind · 4 pegs, 6 colours · You break: Unfinished  [continue 1]',
		expect.stringMatching(/: Won in 2, par 3\.54, accuracy \d\d%, assisted {2}\[review 2\]$/),
		expect.stringMatching(/Greedy: Lost by \d+, par \+\d, accuracy \d+%, rating/),
		'',
	]);
	const json = (await run('history --json', [], options)).out;
	expect(json).not.toContain('hidden');
	expect(json.trim().split('\n').map(JSON.parse)).toMatchObject([
		{number: 1, result: 'lost', resigned: true, rated: true, margin: null, seed: 'b'},
		{number: 1, result: 'unfinished', moves: 1},
		{number: 2, guesses: 2, rating: null, assisted: true},
		{number: 3, game: 'maxit', variant: '4×4', opponent: 'greedy', margin: expect.any(Number)},
	]);
	const [stats] = (await run('stats --json', [], options)).out.split('\n');
	expect(JSON.parse(stats)).toMatchObject({
		rating: {history: {length: 2}},
		trends: [{variant: '4×4'}],
		own: {length: 2},
	});
	expect((await run('continue 2', [], options)).err).toContain('no unfinished game 2');
});

test('damaged preferences are reported once', async () => {
	const folder = scratch();
	writeFileSync(`${folder}/preferences.json`, '{');
	const program = new Run(folder, {}, {stdin: {}});
	program.showNotice = vi.fn();
	program.store.preferences.recall('maxit');
	program.store.preferences.remember('maxit', {});
	expect(program.showNotice).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('it is damaged'));
});

test('long lines break between words at a terminal, but a command to copy stays whole', async () => {
	const options = {...atTerminal(), columns: 40};
	const played = await run(`${board} greedy`, blundered, options);
	expect(played.out).toMatch(
		/^Replay this deal with: maxit --opponent greedy --size 3 --board \S+ --seed \w+$/m,
	);
	for (const command of ['history', 'review']) {
		const wide = (await run(command, ['quit'], {...options, columns: 0})).out;
		const narrow = (await run(command, ['quit'], options)).out;
		expect(narrow.split(/\s+/)).toEqual(wide.split(/\s+/));
		expect(
			Math.max(
				...narrow
					.split('\n')
					.slice(0, -1)
					.map(line => line.length),
			),
		).toBeLessThanOrEqual(40);
	}
});

test('the help of stats names the data folder, and how to merge two', async () => {
	const folder = scratch();
	expect((await run('stats --help', [], {folder})).out).toMatch(new RegExp(`${folder}\nCopying .* merges`));
	expect(statsHelp(undefined).join()).toContain('there is no home folder');
});
