import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {replies} from './support.js';

const set = 'analyse mastermind --colours 4';

test('takes guesses and answers as people write them, and says each thing once', async () => {
	expect(await replies(set, ['red red green green', '1A1B', 'RGBY', '●●●●'])).toEqual([
		'You play 1122\nAnswer with exact, then misplaced, such as 1,2.\n',
		expect.stringMatching(
			/^1122: 1 exact, 1 misplaced\nTry (\d{4}): 56 codes remain; .*\n\1 is [a-z ]+\.\n$/,
		),
		'You play 1234\n',
		'1234: 4 exact, 0 misplaced\nCorrect! You win in 2 guesses.\n',
	]);
});

test('Enter makes the guess that is advised', async () => {
	const {out} = await run(set, ['', '']);
	expect(out).toMatch(/Try (\d{4}):[^]*You play \1\n(Answer with .*\n)Your answer to this guess: \n\2/);
});

test('answers questions, and takes back a slip', async () => {
	const lines = ['undo', 'codes', 'check 1111', 'hint', '?', 'board', '2143', 'codes', 'back'];
	expect(await replies(`${set} --clue 1234=0,4`, lines)).toEqual([
		'There is nothing to undo.\n',
		expect.stringMatching(/^9 codes remain\n2143 2341 /),
		expect.stringContaining("1111 can't be the code"),
		expect.stringMatching(/^Try /),
		expect.stringContaining('Also: board, hint, codes, back, next, best, check GUESS'),
		expect.stringContaining('1. 1234: 0 exact, 4 misplaced\n'),
		expect.stringMatching(/^You play 2143/),
		expect.stringMatching(/^Answer with/),
		expect.stringMatching(/Guesses left: 9[^]*Try /),
	]);
});

test('answers that contradict each other can be corrected', async () => {
	const [, , , clash, mended] = await replies(set, ['1111', '0,0', '1112', '3,0', '1=3,0']);
	expect(clash.match(/contradict each other/g)).toHaveLength(1);
	expect(mended).toMatch(/Try \d{4}: 2 codes remain/);
});

test('ends when the guesses run out, with no code to show', async () => {
	const lines = ['1111', '2222', '3333', '4444'].flatMap(guess => [guess, '0,0']);
	const {code, out} = await run('analyse mastermind --guesses 4', lines);
	expect([code, out.split('\n').at(-2)]).toEqual([0, 'No guesses are left.']);
});
