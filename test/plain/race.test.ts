import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {atTerminal, listening} from './support.js';

const race = 'mastermind --opponent level2 --secret 1234 --seed s';

test('a race names its winner on a line after the one that starts Correct', async () => {
	const {code, out} = await run(race, ['1111', 'board', 'help', '1234']);
	expect(code).toBe(0);
	expect(out).toMatch(/\n1111: 1 exact, 0 misplaced\nComputer gets \d exact, \d misplaced\.\n/);
	expect(out).toMatch(/Computer has had: \d exact[^]*Your rival breaks the same code/);
	expect(out).toMatch(/\nCorrect!\nHuman wins, 2 guesses to \d+\.\nComputer guessed (\d{4}, )+1234\.\n/);
	expect(out).toContain('maxit mastermind --opponent level2 --secret 1234 --seed s\nPlay again? (y/n)');
});

test("a screen reader hears the rival's guesses as colours, in the review too", async () => {
	const options = listening();
	const played = await run(race, ['1234', 'n'], options);
	const reviewed = await run('review', [''], options);
	for (const {out} of [played, reviewed])
		expect(out).toMatch(/Computer guessed [a-z, ]+red green blue yellow\.\n/);
});

test('two people each get their own board', async () => {
	const {out} = await run(
		'mastermind --opponent human --secret 1234',
		['1111', '2222', 'help', 'quit'],
		atTerminal(),
	);
	expect(out).toMatch(
		/Player 1 has had: 1 exact.*\nPlayer 2, your guess: [^]*1\. 1111: [^]*Player 1, your guess: /,
	);
	expect(out).toContain('Each of you breaks a code of your own');
});
