import {PassThrough, Readable} from 'node:stream';
import {expect, test, vi} from 'vitest';
import {Progress} from '../../source/commands/progress.js';
import * as mastermindEngine from '../../source/games/mastermind/engine/index.js';
import {engine} from '../../source/games/maxit/engine/index.js';
import {solver} from '../../source/games/maxit/solver.js';
import {jsonLines} from '../support/json-lines.js';
import {example, matchOf} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratchFile} from '../support/scratch.js';

vi.mock('../../source/games/mastermind/engine/index.js', {spy: true});

const board = scratchFile(example);
const rows = async (command, input) => jsonLines((await run(command, input)).out);

const [{position}] = await rows(`solve ${board} --moves b2 --json`);

test('solves each file in order', async () => {
	const [first, second] = await rows(`solve ${board} ${scratchFile('** 4\n9 1')} --json`);
	expect(Object.keys(first)).toEqual([
		'move',
		'value',
		'exact',
		'line',
		'nodes',
		'ms',
		'lower',
		'upper',
		'position',
	]);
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
	vi.spyOn(engine, 'analyse').mockReturnValueOnce([
		{move: 'a1', value: 4, exact: false, line: [], ...bounds},
	]);
	expect((await run(`solve ${board} --each`)).out).toMatch(
		new RegExp(`${text.replaceAll('+', '.')}[^]*a1 +.4, an estimate`),
	);
});

test('--each values every legal move, best first', async () => {
	const [{moves, value}] = await rows(`solve ${board} --each --json=yes`);
	expect([moves.length, moves[0]]).toEqual([9, {move: 'c1', value, exact: true}]);
	expect((await run(`solve ${board} --each`)).out).toMatch(/Each move\n +c1 +\+17\n[^]*a1 +-10\n/);
});

test('with no file it solves the deal of a seed', async () => {
	const [solved] = await rows('solve --size 4 --seed s --json');
	expect(solved.position.board.flat()).toEqual(matchOf('maxit', {size: '4', seed: 's'}).deal.setup.cells);
	expect((await run('solve --seed s')).out).toMatch(/^Maxit, taking from any square/);
});

test('a size that is replaced gets a notice, beside JSON that still parses', async () => {
	const {out, err} = await run('solve --size 11 --seed 1 --json');
	expect(JSON.parse(out).position.board).toHaveLength(3);
	expect(err).toContain('so the board is 3×3');
});

test('stdin is a board in any encoding, or positions of any game', async () => {
	const bytes = [...Buffer.from(`\uFEFF${example}`, 'utf16le')].map(byte => Buffer.from([byte]));
	expect(await rows('solve - --json', Readable.from(bytes))).toMatchObject([{move: 'c1', value: 17}]);
	const others = [
		...(await rows('solve tictactoe --json')),
		...(await rows('solve mastermind --colours 4 --json')),
	];
	const lines = ['\uFEFF', position, ...others.map(row => row.position)].map(one =>
		one.game ? `${JSON.stringify(one)}\r` : one,
	);
	expect(await rows('solve - --each --json', lines)).toMatchObject([
		{position, moves: {length: 4}},
		{move: '0,0'},
		{guess: '1123'},
	]);
});

test('each position on stdin is answered before the next is read, until a bad one', async () => {
	const input = new PassThrough();
	const analyse = vi.spyOn(engine, 'analyse').mockClear();
	const running = run('solve - --json', input);
	input.write(`${JSON.stringify(position)}\n`);
	await vi.waitFor(() => expect(analyse).toHaveBeenCalledOnce(), 30_000);
	input.end(`${'x'.repeat(70_000)}\n`);
	expect(await running).toEqual({
		code: 2,
		out: expect.stringMatching(/^{"move".*\n$/),
		err: 'maxit: stdin, line 2: it is over 64 KiB, far too long for a position.\n',
	});
});

const encodings = {
	'UTF-8': text => Buffer.from(text),
	'UTF-8 with a mark': text => Buffer.from(`\uFEFF${text}`),
	'UTF-16LE': text => Buffer.from(`\uFEFF${text}`, 'utf16le'),
	'UTF-16BE': text => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

test.each(Object.keys(encodings))(
	'any number of positions in %s are solved, from a file or stdin',
	async name => {
		const text = Array(600).fill(JSON.stringify(position)).join('\r\n');
		const bytes = encodings[name](text);
		const solved = Array(600).fill({position, exact: true});
		expect(text.length).toBeGreaterThan(64 * 1024);
		expect(await rows(`solve ${scratchFile(bytes)} --json`)).toMatchObject(solved);
		const chunks = [bytes.subarray(0, 1), bytes.subarray(1, 1001), bytes.subarray(1001)];
		expect(await rows('solve - --json', Readable.from(chunks))).toMatchObject(solved);
	},
);

test.each(['1', ' '])('an endless line of %j after a position is refused', async filler => {
	const endless = new Readable({read: () => endless.push(filler.repeat(9000))});
	endless.push(`${JSON.stringify(position)}\n`);
	expect((await run('solve -', endless)).err).toContain('stdin, line 2: it is over 64 KiB');
});

test('endless input that is no position is refused', async () => {
	const endless = new Readable({read: () => endless.push('1 '.repeat(9000))});
	expect((await run('solve -', endless)).err).toContain('stdin: it is over 64 KiB');
});

test.each([
	['--repeats=yes', 256],
	['--repeats=no', 24],
])('%s leaves %i codes', async (flag, remaining) => {
	expect(await rows(`solve mastermind --colours 4 ${flag} --json`)).toMatchObject([{remaining}]);
});

test('a limit on guesses counts the clues, and only one that is given can be used up', async () => {
	const clues = '--clue 6655=0,1 --clue 4164=0,1 --clue 1532=1,2';
	expect(await rows(`solve mastermind --guesses 4 ${clues} --json`)).toMatchObject([{remaining: 8, wins: 1}]);
	expect((await run(`solve mastermind --guesses 4 ${clues} --all`)).out).toContain('Found  1 in time');
	expect(await rows(`solve mastermind ${`${clues} `.repeat(4)} --json`)).toMatchObject([
		{remaining: 8, wins: 8},
	]);
});

test('solves tic-tac-toe', async () => {
	expect(await rows('solve tictactoe --json')).toMatchObject([
		{move: '0,0', value: 0, exact: true, line: {length: 9}},
	]);
	expect((await run(['solve', 'tictactoe', '--moves', '0,0 1,0'])).out).toContain('X wins, proven');
	expect(await rows(['solve', 'tic-tac-toe', '--moves', '0,0 1,0', '--json'])).toMatchObject([{value: 1}]);
	expect((await run(['solve', 'tictactoe', '--moves', '(0, 0) 1 0 1,1'])).out).toMatch(
		/O to move[^]*X wins, proven/,
	);
});

test('solves Mastermind', async () => {
	expect(await rows('solve mastermind --colours 4 --json')).toEqual([
		{
			guess: '1123',
			remaining: 256,
			expected: 3.535,
			exact: true,
			wins: 256,
			position: expect.objectContaining({guessesLeft: 10}),
		},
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
	[['mastermind', '--guesses', '4', ...Array(4).fill('--clue=1122=1,0')], 'The clues use up all 4 guesses'],
	[['mastermind', board], 'this is no position of Mastermind'],
	[[scratchFile('\n{"game":\n"maxit"}')], 'line 2: Not a position: write each as one line of JSON.'],
	[
		[
			scratchFile(
				JSON.stringify({
					...position,
					board: [
						[1, null],
						[null, null],
					],
					current: 'b2',
				}),
			),
		],
		'The game is over',
	],
	[[board, 'missing.txt'], 'missing.txt: no such file'],
	[[board, '--moves', 'b2 a1'], 'board.txt: --moves, move 2: a1 is not in row b or column 2.'],
	[[board, '--all'], '"--all" is not a flag of "maxit solve"'],
	[[board, '--think', 'long'], '--think can\'t be "long"'],
	[['tictactoe', '--moves', '0,0 0,0'], 'move 2: 0 0 is taken'],
	[['tictactoe', '--moves', '0,0 nonsense'], '"nonsense" is not a cell'],
	[['tictactoe', '--moves', '0,0 0,1 1,0 1,1 2,0'], '--moves ends the game'],
	[['mastermind', 'extra'], 'extra: no such file'],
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
		const progress = new Progress({isTTY: true, write});
		for (const end = now + until; now < end; now += 150) progress.tick('b.txt');
		progress.clear();
		return write.mock.calls.flat();
	};

	expect(shown(900)).toEqual([]);
	expect(shown(1300)).toEqual(['\rb.txt, 1.1 s\r', `\r${' '.repeat(12)}\r`]);
	clock.mockRestore();
});

test('a long search names its best move so far', async () => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
	const {err} = await run('solve --size 9 --think 3000', [], {terminal: true});
	clock.mockRestore();
	expect(err).toMatch(/Maxit: \w\d so far, \d\.\d s/);
});

test('--think forever proves a position, in every game', async () => {
	for (const position of [board, 'tictactoe', 'mastermind --pegs 3 --colours 3'])
		expect(await rows(`solve ${position} --think Forever --json`)).toMatchObject([{exact: true}]);
});

test('bounds that are not proven are the extremes that the rules allow', () => {
	const best = {move: 'a1', value: 3, lower: -Infinity, upper: Infinity, exact: false, line: ['a1']};
	const {fields} = solver.solution({position: {cells: [4, -9, null, 1]}}, best, {nodes: 0, ms: 0});
	expect(fields).toMatchObject({value: 3, lower: -14, upper: 14});
});

test('the bounds so far are put in words', () => {
	const bounds = [
		[-Infinity, Infinity],
		[-3, Infinity],
		[-Infinity, 9],
		[-3, 9],
	];
	expect(bounds.map(([lower, upper]) => solver.bounds({lower, upper}))).toEqual([
		undefined,
		'at least -3',
		'at most +9',
		'between -3 and +9',
	]);
});

/** Makes the next search report some answers and then end with an error of this code. */
function breakOff(code, ...updates) {
	vi.spyOn(engine, 'analyse').mockImplementationOnce((_, {onUpdate}) => {
		for (const update of updates) onUpdate([update]);
		throw Object.assign(new Error('Broken off.'), {code});
	});
}

test('Ctrl-C prints the best so far with its bounds, and leaves the other positions', async () => {
	const soFar = {move: 'b2', value: 4, lower: 2, upper: Infinity, exact: false, line: ['b2']};
	breakOff('ERR_SCRIPT_EXECUTION_INTERRUPTED', soFar);
	const {out, code} = await run(`solve ${board} ${board} --think forever --json`);
	const {position, ...answer} = JSON.parse(out);
	const allPoints = position.board.flat().reduce((sum, number) => sum + number);
	expect(answer).toMatchObject({...soFar, upper: allPoints});
	expect(code).toBe(130);
});

test('Ctrl-C before any answer prints nothing, and a bug is not taken for it', async () => {
	breakOff('ERR_SCRIPT_EXECUTION_INTERRUPTED');
	expect(await run(`solve ${board}`, [], {terminal: true})).toEqual({out: '', err: '', code: 130});
	breakOff('ERR_OTHER');
	await expect(run(`solve ${board} --think forever`)).rejects.toThrow('Broken off.');
});
