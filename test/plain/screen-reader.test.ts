import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {board, listening, blundered, sweepOf} from './support.js';

test('a screen reader is told where it may go, once a move, and gets no bars', async () => {
	const options = listening();
	const {out} = await run(`${board} greedy`, ['z9', ...blundered], options);
	expect(out.match(/^Take from .*/gm).slice(0, 2)).toEqual([
		'Take from any square: c1 29, b1 26, a3 23, b2 22, c3 22, a2 20, b3 15, a1 11, c2 8.',
		'Take from row c or column 1: b1 26, c3 22, c2 8.',
	]);
	expect((await run('stats', [], options)).out).toMatch(/^Maxit\n {2}All your games[ -~\n]+$/);
});

test('colours are named in clues, results and puzzles, but not in a command to copy', async () => {
	const {out} = await run('mastermind --secret 1234 --seed 1111', ['rrgg', 'resign'], listening());
	expect(out).toContain('red red green green: 1 exact, 1 misplaced\n');
	expect(out).toContain('The code was red green blue yellow.\n');
	expect(out).toContain('--seed 1111\n');
	expect((await run('puzzle mastermind --seed 1', ['123'], listening())).out).toContain(
		'red green blue is not it.',
	);
	expect((await run('analyse mastermind --colours 4 --clue 1234=0,4', [], listening())).out).not.toMatch(
		/[1-4]{4}/,
	);
});

test('the history, the stats and the analysis have no symbols and no grid', async () => {
	const options = listening();
	await run('4 greedy --start fair --seed a', sweepOf(4), options);
	const outs = [
		await run('history', [], options),
		await run('stats', [], options),
		await run('review', ['1'], options),
	].map(({out}) => out);
	expect(outs).toEqual([
		expect.stringContaining('Maxit, 4 by 4, Level 4, Greedy'),
		expect.stringContaining('give or take'),
		expect.stringContaining('You end with: '),
	]);
	expect(outs.join('')).not.toMatch(/[^\n -}]|^ +1 +2 +3 +4$/m);
});

test('a count is read as a number, even if it could be a code', async () => {
	const options = listening();
	await run('mastermind --pegs 3 --secret 456', ['111', '456'], options);
	expect((await run('review', [''], options)).out).toMatch(/red red red 0,0: .*216 codes down to 125/);
});

test.each([
	['--secret 112', []],
	['--breaker computer', ['0,0', '112']],
])('a code that is refused after %s is spoken in colours', async (flags, lines) => {
	const env = {INK_SCREEN_READER: 'true'};
	const {out, err} = await run(`mastermind --pegs 3 --colours 3 --no-repeats ${flags}`, lines, {env});
	expect(out + err).toContain(': red red green repeats a colour');
});
