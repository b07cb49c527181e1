import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {scratchFile} from '../support/scratch.js';
import {atTerminal, board, blundered, replies} from './support.js';

/** The replies on the analysis board of a game that opens with a blunder. */
async function walk(lines) {
	const options = atTerminal();
	await run(`${board} greedy`, blundered, options);
	return (await replies('review', ['1', ...lines], options)).slice(1);
}

test('why gives the line that refutes a move, to step through and come back from', async () => {
	expect(await walk(['WHY', '', 'back', 'game', 'best'])).toEqual([
		expect.stringMatching(/^The line: a1, c1\.\nAfter the move: a1\.[^]*Computer ends with: c1 \+10, a3 0,/),
		expect.stringMatching(/^After the move: a1, c1\.[^]*You end with: b1 -10/),
		expect.stringMatching(/^After the move: a1\.\n/),
		expect.stringMatching(/^Move 1 of 9: You play a1, your costliest move\.[^]*Miss/),
		expect.stringMatching(/^The line: c1, b1\.[^]*You win by 17/),
	]);
});

test('what if takes moves for either side', async () => {
	expect(await walk(['b2', 'b1', 'c3', 'undo'])).toEqual([
		expect.stringMatching(/^What if: b2\.\nYou: 22/),
		expect.stringMatching(/^What if: b2, b1\.\nYou: 22 {3}Computer: 26/),
		'c3 is not in row b or column 1.\n',
		expect.stringMatching(/^What if: b2\./),
	]);
});

test('every command gets a reply, even one that stays where it is', async () => {
	expect(await walk(['worst', 'go 9', 'next', 'next', 'retry', 'go 10', 'help', 'score'])).toEqual([
		expect.stringMatching(/^Move 1 of 9/),
		expect.stringMatching(/^Move 9 of 9/),
		expect.stringMatching(/^The end\.[^]*You win, 94 to 82/),
		expect.stringMatching(/^The end\./),
		'The game is over here; go back a move.\n',
		'Type go and a move from 1 to 9.\n',
		expect.stringContaining(
			'board, moves, row a, column 1, score, back, next, go N, end, worst, why, best, retry',
		),
		'You 94, Computer 82.\n',
	]);
});

test('a position from a file can be explored, and played on against the expert', async () => {
	const [why, retry, reply] = await replies(`analyse ${board} --moves b2`, ['why', 'retry', 'b1']);
	expect(why).toContain('"why" is not a square');
	expect([retry, reply]).toEqual([
		expect.stringMatching(/^You: 0 {3}Computer: 22|^Computer: 22 {3}You: 0/),
		expect.stringMatching(/^Computer plays/),
	]);
});

test('a seed opens the deal that it plays', async () => {
	const grid = async command => (await run(command, ['quit'])).out.match(/^[a-j] .*/gm);
	expect(await grid('analyze --seed s')).toEqual(await grid('--seed s'));
});

test('a file of JSON opens its one position, whatever the game', async () => {
	const line = (await run('solve tictactoe --moves 1,1 --json')).out;
	const position = JSON.stringify(JSON.parse(line).position);
	expect(await run(`analyse ${scratchFile(position)}`, ['done'])).toMatchObject({
		code: 0,
		out: expect.stringContaining('0 0 draw'),
	});
	expect((await run(`analyse ${scratchFile(`${position}\n${position}`)}`)).err).toContain(
		'line 2: this is a second position',
	);
});

test('a Mastermind review compares a guess with the best, and ends at a prompt that makes sense', async () => {
	const options = atTerminal();
	await run('mastermind --colours 4 --secret 1234', ['1111', '1234'], options);
	const {out} = await run('review', ['1', '1122', 'go 2', 'next'], options);
	expect(out).toMatch(/256 codes remain\nBetter guess: 1123\n[^]*What if: 1122\./);
	expect(out).toMatch(/The end\.[^]*Correct!.*\nYour move: \n$/);
});
