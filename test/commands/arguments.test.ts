import path from 'node:path';
import {expect, test, vi} from 'vitest';
import {main} from '../../source/commands/main.js';
import {helpOn} from '../../source/commands/help.js';
import {example} from '../support/matches.js';
import {installation, run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';

const board = scratchFile(example);

test.each([
	['--help', 'maxit continue'],
	['help', 'maxit continue'],
	['stats -h', 'Your rating and your record.'],
	['help analyze', '--clue'],
	['puzzles --help', '--level'],
	['mastermind --help', '--no-repeats'],
	['help tictactoe', '--play-as'],
	['solve --help', '--clue'],
	['solve --version', '1.2.3'],
	['-v', '1.2.3'],
])('%s', async (command, text) => {
	expect(await run(command)).toEqual({code: 0, err: '', out: expect.stringContaining(text)});
});

test.each([
	['history', ['--json']],
	['stats', ['--json']],
	['daily', ['--date', '--sound', '--plain']],
])('the help of %s lists only the flags that mean something there', async (command, flags) => {
	expect((await run(`${command} --help`)).out.match(/--[a-z]+/g)).toEqual(flags);
});

test.each([
	['--frob', '"--frob" is not a flag of "maxit"'],
	['--oponent x', 'did you mean --opponent?'],
	['mastermid', 'did you mean "maxit mastermind"?'],
	['5 exprt', 'did you mean "maxit expert"?'],
	['-x', '"-x" is not a flag'],
	['mastermind --size 5', '"--size" is not a flag of "maxit mastermind"'],
	['--playAs x', '"--play-as" is not a flag'],
	['--opponent', '--opponent needs a value: --opponent NAME.'],
	['mastermind --colors', '--colours needs a value'],
	['--rules classic --rules standard', '--rules is given twice'],
	['5 --size 4', 'The size is given twice'],
	['5 a.txt smart more', '"more" is one word too many'],
	['tictactoe 5', '"5" is one word too many'],
	['stats all', '"all" is one word too many'],
	['3 a.txt clever', '--opponent can\'t be "clever"'],
	['tictactoe --play-as z', 'use x or o'],
	['mastermind --colors 2', 'from 3 to 10'],
	['--seed a\u001Bb', '--seed takes up to 200 printable characters'],
	[`--seed ${'a'.repeat(201)}`, '--seed takes up to 200'],
	['--board no\u001B[2Jne.txt', 'no[2Jne.txt: no such file'],
	[`--board ${scratch()}`, 'this is a folder'],
	[`--board ${board}/below`, "can't be read (ENOTDIR)"],
	['--board /dev/zero', 'over 64 KiB'],
	['--board fixtures/boards/refused/short-row.txt', 'short-row.txt: line 2: this row has 2 numbers'],
	['--no-seed', '"--no-seed" is not a flag'],
	['--no-board', '"--no-board" is not a flag'],
	['--size.a 3', '"--size.a" is not a flag'],
	['--sound --sound.a', '"--sound.a" is not a flag'],
	['--no-sound=yes', '"--no-sound" is not a flag'],
	['-size 3', '"-size" is not a flag of "maxit"; did you mean --size?'],
	['--__proto__.x 1', 'is not a flag'],
	['--sound=loud', '--sound can\'t be "loud"; use yes or no.'],
	['-- 3 --frob', '--frob: no such file'],
	['review 1 2', '"2" is one word too many'],
	['review fixtures/boards/first.txt', "first.txt can't be opened as a saved game: it is damaged"],
	['puzzle chess', '"chess" is no game; use maxit, mastermind or tictactoe.'],
	['daily tictactoe', 'Tic-tac-toe has no daily.'],
	['daily --seed 1', 'use --date, not --seed'],
	['daily --date 2026-02-30', 'is not a date'],
	['puzzle --level 6', 'from 1 to 5'],
	['--bot one --bot other', '--bot is given twice'],
	['5 expert --bot mine', 'The bot is the opponent'],
	['continue', 'There is no unfinished game'],
	['review', 'There is no finished game'],
])('refusal %#', async (command, reason) => {
	const {code, out, err} = await run(command);
	expect({code, out}).toEqual({code: 2, out: ''});
	expect(err).toMatch(/^maxit: \P{Cc}+\n$/u);
	expect(err).toContain(reason);
});

test.each([
	`3 ${board} greedy`,
	`${board} greedy`,
	`greedy 3 --board=${board}`,
	`maxit --size 3 --board ${board} --opponent GREEDY --no-sound`,
	`3 ${board} greedy --size 3`,
])('launch %# is the same game', async command => {
	expect((await run(command, ['b2'])).out).toContain('Computer plays b1 (26)');
});

test.each(['', '--size', 'dumb', '--plain', '--no-color', '--help=no'])(
	'"%s" on a pipe plays 3×3 Maxit',
	async command => {
		expect(await run(command, ['quit'])).toEqual({
			code: 0,
			err: '',
			out: expect.stringMatching(/^You: 0 {3}Computer: 0\n {5}1 {3}2 {3}3\n/),
		});
	},
);

test.each(['11', 'abc', '-4', '--size -4', '--size 2.5'])('"%s" plays 3×3 with a notice', async command => {
	expect(await run(command, ['quit'])).toMatchObject({
		code: 0,
		err: expect.stringMatching(/^Size .* so the board is 3×3\.\n$/),
	});
});

test('a file needs no extension, and a game can be named in words', async () => {
	const before = process.cwd();
	process.chdir(path.dirname(scratchFile('1 2\n3 4', 'stat')));
	const {out} = await run('stat', ['quit']).finally(() => process.chdir(before));
	expect(out).toContain('b    3   4');
	expect((await run('tic tac toe', ['quit'])).out).toContain('Play as X or O?');
});

test('a bug is not passed off as bad input', async () => {
	const stdin = {setEncoding: vi.fn(() => null.missing)};
	await expect(
		main([], {stdin, stdout: {write: vi.fn()}, env: {}, on: vi.fn()}, installation()),
	).rejects.toThrow(TypeError);
});

test.each(['', 'mastermind', 'solve', 'arena', 'analyse', 'puzzle'])(
	'the help on %j fits 80 columns',
	topic => {
		expect(helpOn(topic).filter(line => line.length > 80)).toEqual([]);
	},
);
