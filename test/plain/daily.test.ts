import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {atTerminal} from './support.js';

test('the first try ends with a streak and lines that spoil nothing, and a second is for practice', async () => {
	const options = atTerminal();
	const [, code] = /The code was (\d+)/.exec((await run('daily mastermind', ['resign'])).out);
	const {out} = await run('daily mastermind', [code], options);
	expect(out).toMatch(/\n\nMastermind daily \d{4}-\d\d-\d\d\nWon in 1\n.+\nStreak: 1 day\n\n$/);
	expect(out.split('\n\n')[1].split('\n').slice(1).join()).not.toContain(code);
	const again = await run('daily mastermind', ['9', 'review', '', 'replay', code], options);
	expect(again.out).toMatch(
		/^Won in 1 · streak of 1 day\n\nMastermind daily[^]*Type review, replay, back or quit/,
	);
	expect(again.out).toMatch(/look closer at move[^]*Won in 1, for practice/);
	expect((await run('daily mastermind', [code], {folder: options.folder})).out).toContain(
		'Won in 1, for practice',
	);
});

test('a date fixes the deal, and its replay command', async () => {
	const first = await run('daily --date 2026-02-03', ['resign']);
	expect(first.out).toMatch(/^Daily 2026-02-03 · 5×5 · Level 5\n[^]*maxit daily --date 2026-02-03\n/);
	expect(await run('daily --date 2026-02-03', ['resign'])).toEqual(first);
});

test('the daily is said to be rated only where it is kept', async () => {
	expect((await run('daily', ['quit'], atTerminal())).out).toContain('Level 5 · rated\n');
	expect((await run('daily', ['quit'])).out).toContain('Level 5\n');
});
