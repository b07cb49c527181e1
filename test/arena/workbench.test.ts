import {EventEmitter} from 'node:events';
import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {dieOf} from '../../source/terminal/job.js';
import {botLog, eventually, expectAllGone, moody} from '../bots/support.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {arena, field, firstMover, gamesIn, gamesOf} from './support.js';

vi.mock('node:os', async original => ({...(await original()), availableParallelism: () => 3}));
vi.mock('../../source/terminal/job.js', () => ({dieOf: vi.fn()}));

const read = file => readFileSync(file, 'utf8');
/** No deal needs a search, and no bot is late on a busy machine. */
const quick = '--start random --seed s --think 30000';
const rosterOf = entries => scratchFile(JSON.stringify(entries), 'roster.json');

test('a log has the games, the table and a file for each bot, and sets an earlier one aside', async () => {
	const logs = `${scratch()}/new`;
	const words = `greedy --games 2 ${quick} --log ${logs}`;
	const {out} = await arena(words, ['false', 'false']);
	const {games} = await gamesOf(words, ['false', 'false']);
	const files = ['false-2.log', 'false.log', 'games.jsonl', 'table.txt'];
	expect(readdirSync(logs).sort()).toEqual(files.flatMap(file => [file, `${file}.1`]));
	expect([read(`${logs}/table.txt.1`), gamesIn(read(`${logs}/games.jsonl`))]).toEqual([out, games]);
	expect(read(`${logs}/table.txt`)).toContain('1. greedy');
	expect(read(`${logs}/false.log`).match(/^game \d forfeit/gm)).toEqual(
		[1, 2, 5, 6].map(n => `game ${n} forfeit`),
	);
});

test('a bot gets the end of its input, and time to save', async () => {
	const file = scratchFile('');
	await arena(`greedy --games 2 ${quick}`, [`${firstMover} ${file}`]);
	expect(read(file)).toContain('saved');
});

test('a crash shows its game and its traceback', async () => {
	const {err} = await arena(`greedy --games 2 ${quick}`, [moody('throws')]);
	expect(err).toMatch(/^Game 1: .* exited with code 1.*\n( {2}\|.*\n)+$/);
	expect(err).toMatch(/moody\.mjs:\d+/);
});

test('two bots that both fail both lose', async () => {
	const {games} = await gamesOf(`--games 2 ${quick}`, ['false', 'true']);
	expect(field(games, 'winner')).toEqual([null, null]);
	expect(games[0].forfeit).toMatch(/^"false" forfeits.*"true" forfeits/);
	const {out} = await arena(`greedy --games 2 ${quick}`, ['false', 'true']);
	expect(out).toMatch(/^2\. false +3\. true +0-0-2 +- +forfeits$/m);
	expect(out).toMatch(/^3\. true +0 +0 +4 /m);
});

test.each([
	['random level3 expert --size 4 --games 4', [1, 8, 12]],
	['mastermind level1 level2 --pegs 3 --colours 3 --games 30', [3, 53, 60]],
])('any game of %s can be played again, and games at once are the same', async (words, numbers) => {
	const {games} = await gamesOf(`${words} --seed s`);
	for (const number of numbers)
		expect((await gamesOf(`${words} --seed s --only ${number}`)).games).toEqual([games[number - 1]]);
	expect(await gamesOf(`${words} --seed s --concurrency 2`)).toEqual({games, err: ''});
});

test('one game is shown with its players and its moves', async () => {
	const [{moves, scores}] = (await gamesOf(`random smart ${quick} --only 202`)).games;
	const {out} = await arena(`random smart ${quick} --only 202`);
	expect(out).toMatch(new RegExp(`^Maxit 3×3, game 202, seed s\n[^]*smart +won +${scores[0]}\nrandom +lost`));
	expect(out).toContain(`Moves: ${moves.join(' ')}\n`);
	expect((await arena('mastermind --seed s --only 1', ['false'])).out).toMatch(
		/Guesses\nfalse +lost +0\n\nMoves: none/,
	);
});

test('each game at once has its own process of a bot, and there are no more of them than cores', async () => {
	const log = botLog();
	const {games, err} = await gamesOf(`greedy --games 12 ${quick} --concurrency 8`, [moody('good')]);
	expect(err).toBe('This machine has 3 cores, so it plays 3 games at a time.\n');
	expect(field(games, 'moves')).toEqual(
		field((await gamesOf(`greedy --games 12 ${quick}`, [firstMover])).games, 'moves'),
	);
	expect(log.pids()).toHaveLength(3);
	await expectAllGone(log);
});

test.each([
	['random smart', /, (\d\d) games, seed s\n[^]*\n"smart" is stronger \(\1 games, 5% error\)\.\n$/],
	['smart random', /\n"smart" is stronger/],
	['smart smart --size 2', /\nThey are close, within 50 rating points/],
	['smart level8 --games 4', /\nAfter 4 games it is not yet clear which is stronger\.\n$/],
	['greedy --bot false', /"greedy" is stronger.*\nForfeits had a large part in that\.\n$/],
])('--sprt on %s', async (words, verdict) => {
	expect((await arena(`${words} --sprt ${quick}`)).out).toMatch(verdict);
});

test('--sprt compares code breakers, and with --json gives its verdict on stderr', async () => {
	const {games, err} = await gamesOf('mastermind level1 level6 --guesses 5 --sprt --seed s');
	expect(err).toBe(`"level6" is stronger (${games.length} games, 5% error).\n`);
});

test('a lone bot plays the levels near it, and any of its games can be played again', async () => {
	const words = '--size 4 --games 24 --seed s --think 30000';
	const {games, err} = await gamesOf(words, [firstMover]);
	expect(err).toMatch(/ is about level [12]: \d+0 ± \d+0\n$/);
	expect(
		field(games, 'players')
			.map(players => players.find(name => name !== firstMover))
			.at(-1),
	).toMatch(/level[23]/);
	const {out} = await arena(`${words} --concurrency 2`, [firstMover]);
	expect(out).toMatch(/^Maxit 4×4, fair deals, 24 games, seed s\n\nAgainst +Rating/);
	expect(out.endsWith(err)).toBe(true);
	const again = await gamesOf(`${words} --only 11`, [firstMover]);
	expect(again).toEqual({games: [games[10]], err: expect.stringContaining('Name the level')});
	expect((await gamesOf(`${games[10].players[0]} ${words} --only 11`, [firstMover])).games).toEqual([
		games[10],
	]);
});

test.each([
	['false', '"false" forfeited too many games to be given a level.'],
	[firstMover, 'has no level yet'],
])('the lone bot %s gets no level from two games on the usual board', async (bot, words) => {
	const {out} = await arena('--games 2 --seed s --think 30000', [bot]);
	expect(out).toMatch(/^Maxit 5×5/);
	expect(out).toContain(words);
});

test('a lone bot plays all the levels of a game that has no ratings', async () => {
	const {games} = await gamesOf('tictactoe --games 2 --seed s --think 30000', [firstMover]);
	expect(new Set(field(games, 'players').flat())).toEqual(
		new Set(['random', 'greedy', 'smart', 'expert', firstMover]),
	);
});

test('a class gets a crosstable with whole names, and its forfeits by reason', async () => {
	const long = 'Wolfeschlegelsteinhausenbergerdorff, H.';
	const roster = rosterOf([
		{name: long, command: 'sh bot.sh', dir: 'own'},
		{name: '山田', command: firstMover},
		{name: 'Crash', command: 'false'},
		{name: 'Illegal', command: `sh -c 'while read line; do echo z9; done'`},
	]);
	const folder = roster.replace(/roster\.json$/, 'own');
	mkdirSync(folder);
	writeFileSync(`${folder}/bot.sh`, read('fixtures/bots/first.sh'));
	const {out} = await arena(`smart --roster ${roster} --games 2 ${quick}`);
	expect(out).toMatch(new RegExp(`^\\d\\. ${long} +\\d-\\d-\\d +[\\d.]+% +[\\d.]+ +[\\d.]+ +0$`, 'm'));
	expect(out).toMatch(/^Score in % against +1 +2 +3 +4 +5\n1\. smart +- +\d+ +\d+ +100 +100$/m);
	expect(out).toMatch(/^5\. Illegal +0 +0 +0 +0 +-$/m);
	expect(out).toMatch(/^Crash +crash +8 +5\nIllegal +illegal move +8 +7$/m);
});

test('a large class has its crosstable in blocks, and code breakers are put in order', async () => {
	const {out} = await arena(`${'greedy '.repeat(13)} --games 2 ${quick}`);
	expect(out).toMatch(/ 11 +12\n[^]*^Score in % against +13\n/m);
	expect(out).not.toMatch(/.{80}/);
	const breakers = await arena('mastermind level1 level6 level3 level4 --colours 5 --games 60 --seed s');
	expect(breakers.out).toMatch(/Slowest.*\nexpert .*\nlevel6 [^]*\nlevel1 .*\n\n/);
});

test.each([
	['[{', /roster\.json is not JSON/],
	['{}', /must be a list, such as/],
	['[]', /must be a list/],
	['[null, 3]', /entry 1: it must be an object.*\n.*entry 2: it must be an object/],
	['[{"command": "true"}]', /entry 1: "name" is missing/],
	['[{"name": "Ada", "command": ["true"]}]', /entry 1 \("Ada"\): "command" must be some text/],
	['[{"name": " ", "command": "true"}]', /"name" must be some text/],
	['[{"name": "\\u001b[2J", "command": "true"}]', /\("\[2J"\): "name" takes up to 40 printable/],
	[`[{"name": "${'x'.repeat(41)}", "command": "true"}]`, /"name" takes up to 40/],
	[
		'[{"name": "Ada", "command": "true"}, {"name": "Ada", "command": "false"}]',
		/entry 2 .* an earlier entry/,
	],
	['[{"name": "Ada", "command": "true", "folder": "."}]', /"folder" is no field; use name, command and dir/],
	['[{"name": "Ada", "command": "true", "dir": "gone"}]', /there is no folder .*gone/],
	['[{"name": "Ada", "command": "\'true"}]', /\("Ada"\): The command .* has an open quote/],
	[
		'[{"name": "Ada", "command": "true"}, {"name": "Bo", "command": "./bo"}]',
		/entry 2 \("Bo"\): it could not start: "\.\/bo" was not found/,
	],
])('the roster %s is refused before any game', async (text, reason) => {
	const result = await arena(`greedy --json --seed s --roster ${scratchFile(text, 'roster.json')}`);
	expect(result).toEqual({code: 2, out: '', err: expect.stringMatching(reason)});
});

/** Runs the arena until a bot has had so many positions, and then does as Ctrl-C would. */
async function interrupted(words, bot, positions) {
	const log = botLog();
	const runtime = new EventEmitter();
	const once = vi.spyOn(process, 'once');
	onTestFinished(() => once.mockRestore());
	const running = arena(`${words} --seed s --think 600000`, [bot], {
		on: runtime.on.bind(runtime),
		terminal: true,
	});
	await eventually(() => log.positions().length).toBeGreaterThanOrEqual(positions);
	once.mock.calls.find(([event]) => event === 'SIGINT')[1]();
	const result = await running;
	runtime.emit('exit');
	expect(dieOf).toHaveBeenLastCalledWith(process, 'SIGINT');
	await expectAllGone(log);
	return result;
}

test('Ctrl-C prints the seed and the standings so far', async () => {
	const {out} = await interrupted('greedy smart --size 2 --start anywhere', moody('unfinished'), 1);
	expect(out).toMatch(/^Maxit 2×2, 100 games a pair, seed s\nStopped after 2 games\.\n/);
	expect(out).toMatch(/^3\. .* 0 +0 +0 +- +- +- +0$/m);
	expect(out).toMatch(/ 0-0-0 +- +-\n$/);
});

test('with --json, Ctrl-C leaves the games on stdout and the standings on stderr', async () => {
	const {out, err} = await interrupted('mastermind level1 --json', moody('unfinished'), 1);
	expect(field(gamesIn(out), 'players')).toEqual([['level1']]);
	expect(err).toMatch(/seed s\nStopped after 1 game\.\n[^]*^level1 +\d/m);
});
