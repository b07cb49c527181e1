import {readdirSync} from 'node:fs';
import {Readable} from 'node:stream';
import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {board, replies} from './support.js';

test('plays Maxit in the words that scripts rely on', async () => {
	const folder = scratch();
	const {code, out} = await run(
		`--board ${scratchFile('1 2\n3 9')} --opponent greedy --seed s`,
		['c9', ' A 2 ', 'b1'],
		{folder},
	);
	expect(code).toBe(0);
	expect(out.replace(/--board \S+/, '--board FILE').split('\n')).toEqual([
		...['You: 0   Computer: 0', '     1   2', 'a    1   2', 'b    3   9', 'Your move: '],
		...['c9 is off the board (a1 to b2).', 'Your move: ', 'Computer plays b2 (9)'],
		...[
			'You: 2   Computer: 9',
			'     1   2',
			'a    1   .',
			'b    3  **',
			'Your move: ',
			'Computer plays a1 (1)',
		],
		...['You: 5   Computer: 10', '     1   2', 'a   **   .', 'b    .   .', 'Computer wins, 10 to 5.'],
		...['Replay this deal with: maxit --opponent greedy --size 2 --board FILE --seed s', ''],
	]);
	expect(readdirSync(folder)).toEqual([]);
});

test('two people are Player 1 and Player 2', async () => {
	const {out} = await run(`${scratchFile('9 1\n. .')} human`, ['a2', 'a1']);
	expect(out).toMatch(/Player 1: 1 {3}Player 2: 0[^]*Player 2, your move: [^]*\nPlayer 2 wins/);
});

test('the replay command deals the same game, the computer included', async () => {
	const first = await run('--size 4 --opponent random --first computer --start random', ['quit']);
	const other = await run('--size 4 --opponent random --first computer --start random', ['quit']);
	expect(other.out).not.toBe(first.out);
	const played = await run('mastermind --guesses 4', Array(4).fill('1122'));
	const [, command] = /Replay this deal with: maxit (.*)/.exec(played.out);
	expect((await run(command, Array(4).fill('1122'))).out).toBe(played.out);
});

test('undo, redo, hint, board and help work', async () => {
	const {out} = await run(`${board} expert`, [
		'HINT',
		'a1',
		'undo',
		'redo',
		'redo',
		'',
		'help',
		'?',
		'board',
		'q',
	]);
	const replies = out.split('Your move: \n').slice(1);
	expect(replies).toEqual([
		expect.stringMatching(/^Take 29 at c1.*Proven\.\n$/),
		expect.stringMatching(/^Computer plays c1 \(29\)\nThe computer's play is now proven perfect\.\nYou: 11/),
		expect.stringMatching(/^You: 0/),
		expect.stringMatching(/You: 11/),
		'There is nothing to redo.\n',
		expect.stringMatching(/^Take a number from row c or column 1/),
		expect.stringMatching(
			/^Take turns[^]*Also: board, moves, row a, column 1, score, undo, redo, nudge, hint, resign, new, help, leave, quit\.\n$/,
		),
		replies[6],
		expect.stringMatching(/^You: 11/),
		'',
	]);
});

test('input that ends in mid-game is exit 1, with a message', async () => {
	expect(await run('', [])).toMatchObject({code: 1, err: 'maxit: Input ended in the middle of a game.\n'});
});

test('reads lines split across chunks, CRLF, a last line with no end, and refuses a huge one', async () => {
	const chunks = ['\uFEFF11', '22\r', `\n${'x'.repeat(5000)}`, 'x'.repeat(5000), '\n1234'];
	const {code, out} = await run('mastermind --secret 1234', Readable.from(chunks, {objectMode: false}));
	expect(code).toBe(0);
	expect(out).toMatch(/1122: 1 exact, 1 misplaced[^]*That line is over 1000 characters long[^]*Correct/);
});

test('Mastermind goes on until the answer is no, with a new code', async () => {
	const input = [
		'1211',
		'undo',
		'check 3456',
		'help',
		'1122',
		'help',
		'maybe',
		'Y',
		...Array(4).fill('6666'),
		'no',
	];
	const {code, out} = await run('mastermind --secret 1122 --guesses 4 --seed s', input);
	expect(code).toBe(0);
	expect(out).toMatch(
		/\n1211: 1 exact, 2 misplaced\n[^]*Guesses left: 4[^]*1,296 codes remain\. 3456 fits[^]*check GUESS/,
	);
	expect(out).toMatch(
		/\nCorrect[^]*Type y or n\.\nAlso: board, undo, swap[^]*Play again\? \(y\/n\) \nType y, n, swap, review or share\.[^]*\nThe code was (?!1122)\d{4}/,
	);
});

test('the easy game marks each peg', async () => {
	const {out} = await run('mastermind --secret 1122 --feedback pegs', ['1211']);
	expect(out).toContain('1211: 1 exact, 2 misplaced (exact, misplaced, misplaced, absent)');
});

test('with a secret, the computer scores itself', async () => {
	const {code, out} = await run('mastermind --breaker computer --secret 4321 --colours 4');
	expect(code).toBe(0);
	expect(out).toMatch(/4321: 4 exact, 0 misplaced\nCorrect! Computer wins/);
});

test('answering 0 and 0 to everything gets an explanation and a way out', async () => {
	const {code, out} = await run('mastermind --breaker computer --colours 4', [
		'0 exact, 0 misplaced',
		'0 0',
		'0 0',
		'what',
		'4444',
	]);
	expect(code).toBe(0);
	expect(out).toMatch(
		/Computer plays \d{4}[^]*contradict each other[^]*as in 2=0,0[^]*Type ROW=ANSWER or your code[^]*Answer 2 was wrong/,
	);
});

test('tic-tac-toe asks what the flags leave open', async () => {
	const {out} = await run('tic-tac-toe', ['0', 'O', '', 'quit']);
	expect(out).toMatch(
		/^Play as X or O\?.*\nType x or o\.\n.*\nWhich opponent\?.*\nComputer plays \d \d\nYou: O {3}Computer: X/,
	);
	expect(await run('tictactoe --opponent human', ['quit'])).toMatchObject({
		code: 0,
		out: expect.not.stringContaining('opponent'),
	});
});

test('a script that skips the questions gets the defaults', async () => {
	const {out} = await run('tictactoe', ['(0, 0)', 'quit']);
	expect(out).toContain('Computer plays 1 1');
});

test('a drawn game of tic-tac-toe', async () => {
	const {out} = await run('tictactoe --play-as x --opponent human', '00 11 22 10 12 02 20 21 01'.split(' '));
	expect(out).toContain('2   O   X   X\nDraw game.');
});

test('resigning at Mastermind shows the code, unless the code is yours', async () => {
	expect((await run('mastermind --secret 1234', ['resign'])).out).toContain('\nThe code was 1234.\n');
	expect((await run('mastermind --breaker computer', ['resign'])).out).toContain(
		'\nComputer wins by resignation.\n',
	);
});

test('--sound rings for an illegal move and for a win', async () => {
	const command = `${scratchFile('9 .\n. 1')} greedy`;
	const rings = async flag => (await run(`${command} ${flag}`, ['a2', 'a1'])).out.split('\u0007').length - 1;
	expect([await rings('--sound'), await rings('')]).toEqual([2, 0]);
});

test('a nudge keeps the move back, and parts of the board can be asked for', async () => {
	const [nudge, row, score] = await replies(`${board} greedy`, ['nudge', 'row b', 'score']);
	expect(nudge).toMatch(/\w/);
	expect(nudge).not.toContain('c1');
	expect([row, score]).toEqual(['Row b: b1 26, b2 22, b3 15.\n', 'You 0, Computer 0.\n']);
});

test('help is printed once, also after a line that was refused', async () => {
	const {out} = await run('3', ['z9', 'help', 'quit']);
	expect(out.match(/Take turns/g)).toHaveLength(1);
});
