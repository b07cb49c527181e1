import {expect, test, vi} from 'vitest';
import {withProgress} from '../../source/commands/solve/progress.js';
import * as mastermindEngine from '../../source/games/mastermind/engine/index.js';
import * as maxitEngine from '../../source/games/maxit/engine/index.js';
import {effort, example} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratchFile} from '../support/scratch.js';

vi.mock('../../source/games/maxit/engine/index.js', {spy: true});
vi.mock('../../source/games/mastermind/engine/index.js', {spy: true});

const board = scratchFile(example);
const rows = async command =>
	(await run(command)).out
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));

test('solves each file in order', async () => {
	const [first, second] = await rows(`solve ${board} ${scratchFile('** 4\n9 1')} --json`);
	expect(Object.keys(first)).toEqual(['move', 'value', 'exact', 'line', 'nodes', 'ms']);
	expect(first).toMatchObject({move: 'c1', value: 17, exact: true, line: {0: 'c1'}});
	expect(second).toMatchObject({move: 'b1', value: 12, line: ['b1', 'b2', 'a2']});
});

test('takes moves, rules and a start', async () => {
	expect(await rows(['solve', board, '--moves', 'A1', '--json'])).toMatchObject([{move: 'c1', value: 21}]);
	expect(
		(await run(['solve', 'maxit', board, '--rules', 'classic', '--start', 'b2', '--moves', 'b1, c1'])).out,
	).toMatch(
		/taking from row c\n {2}Best move {2}c\d\n {2}Worth +[-+]\d+ to the mover, proven\n {2}Line .*\n {2}Searched/,
	);
});

test.each([
	[{lower: -Infinity, upper: Infinity}, 'about +4 to the mover, an estimate\n'],
	[{lower: 1, upper: 9}, 'an estimate; at least +1 is proven; at most +9 is proven\n'],
])('an estimate comes with what is proven: %j', async (bounds, text) => {
	vi.mocked(maxitEngine.analyse).mockReturnValueOnce({
		move: 0,
		value: 4,
		exact: false,
		line: [0],
		nodes: 1,
		...bounds,
	});
	expect((await run(`solve ${board}`)).out).toContain(text);
});

test('solves tic-tac-toe', async () => {
	expect(await rows('solve tictactoe --json')).toMatchObject([
		{move: '0,0', value: 0, exact: true, line: {length: 9}},
	]);
	expect(await rows(['solve', 'tic-tac-toe', '--moves', '0,0 1,0', '--json'])).toMatchObject([{value: 1}]);
	expect((await run(['solve', 'tictactoe', '--moves', '(0, 0) 1 0 1,1'])).out).toMatch(
		/O to move[^]*X wins, proven/,
	);
});

test('solves Mastermind', async () => {
	expect(await rows('solve mastermind --colours 4 --json')).toEqual([
		{guess: '1123', remaining: 256, expected: 3.535, exact: true},
	]);
	expect((await run('solve mastermind --clue 1122=1,0 --clue 1344=0,1')).out).toMatch(
		/proven optimal\n.*44 codes/,
	);
	expect(await rows('solve mastermind --feedback pegs --no-repeats --clue 1234=xxx- --json')).toMatchObject([
		{remaining: 2, expected: 1.5},
	]);
});

test('a solved code leaves nothing to count', async () => {
	expect((await run('solve mastermind --clue 1122=4,0')).out).toContain('Remaining   1 code\n');
});

test('plays the strategy against every code', async () => {
	const games = await rows('solve mastermind --colours 4 --all --json');
	expect(games.flatMap(({guesses}) => guesses)).toHaveLength(905);
	expect(games.every(({secret, guesses}) => guesses.at(-1) === secret)).toBe(true);
	expect((await run('solve mastermind --colours 4 --all')).out).toMatch(
		/256 codes\n.*905 guesses, proven optimal\n.*3\.5352\n {2}1 ■ 1\n/,
	);
});

test('a heuristic strategy is named as such, and a long one is printed whole', async () => {
	const games = Array.from({length: 5000}, (_, secret) => ({secret, guesses: []}));
	vi.mocked(mastermindEngine.playAll).mockReturnValueOnce({exact: false, games});
	const {out, err} = await run('solve mastermind --all --json');
	expect(out).toBe(games.map(game => `${JSON.stringify(game)}\n`).join(''));
	expect(err).toContain('by a heuristic, not proven optimal');
});

test.each([
	[[], 'Name a board file'],
	[[board, 'missing.txt'], 'missing.txt: no such file'],
	[[board, '--moves', 'b2 a1'], 'board.txt: --moves, move 2: a1 is not in row b or column 2.'],
	[[board, '--all'], '"--all" is not a flag of "maxit solve"'],
	[[board, '--think', 'long'], '--think can\'t be "long"'],
	[['tictactoe', '--moves', '0,0 0,0'], 'move 2: 0 0 is taken'],
	[['tictactoe', '--moves', '0,0 nonsense'], '"nonsense" is not a cell'],
	[['tictactoe', '--moves', '0,0 0,1 1,0 1,1 2,0'], '--moves ends the game'],
	[['mastermind', 'extra'], '"extra" is one word too many'],
	[['mastermind', '--clue', '1122'], 'Write GUESS=ANSWER'],
	[['mastermind', '--clue', '1122=1,0', '--clue', '1122=2,0'], '--clue "1122=2,0": no code fits the clues'],
])('refusal %#', async (args, reason) => {
	const {code, out, err} = await run(['solve', ...args]);
	expect({code, out}).toEqual({code: 2, out: ''});
	expect(err).toMatch(/^maxit: .*\n$/);
	expect(err).toContain(reason);
});

test('work over a second shows progress on a terminal, and clears it', () => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	const shown = until => {
		const write = vi.fn();
		withProgress({isTTY: true, write}, 'b.txt', effort, ({cancelled, report}) => {
			report('depth 9');
			for (const end = now + until; now < end; now += 150) cancelled();
		});
		return write.mock.calls.flat();
	};

	expect(shown(900)).toEqual([]);
	expect(shown(1300)).toEqual(['\rb.txt: depth 9, 1.1 s\r', `\r${' '.repeat(21)}\r`]);
	clock.mockRestore();
});
