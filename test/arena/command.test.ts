import {Writable} from 'node:stream';
import {expect, onTestFinished, test, vi} from 'vitest';
import {main} from '../../source/commands/main.js';
import {play} from '../../source/library/positions.js';
import {botLog, eventually, expectAllGone, moody} from '../bots/support.js';
import {example} from '../support/matches.js';
import {installation} from '../support/run.js';
import {scratchFile} from '../support/scratch.js';
import {arena, field, gamesOf} from './support.js';

test('every pair plays each deal from both seats, under the names that were typed', async () => {
	const {games, err} = await gamesOf('greedy LEVEL7 dumb --size 4 --games 4 --seed s');
	const firstLegs = ['greedy,LEVEL7', 'greedy,dumb', 'LEVEL7,dumb'];
	const bothLegs = firstLegs.flatMap(pair => [pair, pair.split(',').reverse().join()]);
	expect(field(games, 'players').map(String)).toEqual([...bothLegs, ...bothLegs]);
	const deals = field(games, 'position').map(position => JSON.stringify(position));
	expect(deals.map(deal => deals.indexOf(deal))).toEqual([0, 0, 0, 0, 0, 0, 6, 6, 6, 6, 6, 6]);
	expect(field(games, 'number')).toEqual(games.map((_, index) => index + 1));
	for (const {position, moves, winner, forfeit, scores: bySeat} of games) {
		const {scores, legal} = moves.reduce(play, position);
		expect(bySeat).toEqual(moves.length % 2 ? scores.toReversed() : scores);
		const margin = (scores[0] - scores[1]) * (moves.length % 2 ? -1 : 1);
		expect([legal, winner, forfeit]).toEqual([[], margin === 0 ? null : Number(margin < 0), null]);
	}

	expect(err).toBe('');
});

test('a seed that was drawn is told, and gives the same games again, and the same deals to others', async () => {
	const {games, err} = await gamesOf('random level2 --games 6');
	const [, seed] = /^The seed is (\w+)\.\n$/.exec(err);
	expect((await gamesOf(`random level2 --games 6 --seed ${seed}`)).games).toEqual(games);
	const others = await gamesOf(`smart expert --games 6 --seed ${seed}`);
	expect(field(others.games, 'position')).toEqual(field(games, 'position'));
});

test('deals are fair unless told otherwise', async () => {
	const {out} = await arena('expert expert --games 20 --seed s --think 30000');
	expect(out).toMatch(/^Maxit 3×3, fair deals, 20 games a pair, seed s\n/);
	expect(out).toMatch(/^1\. expert +10 +0 +10 +50\.0% +0\.0 +[\d.]+ +0\n2\. expert /m);
	expect(out).toMatch(/^1\. expert +2\. expert +10-0-10 +0 +-(\d+) to \+\1$/m);
	const firstOf = async words =>
		(await gamesOf(`greedy smart --games 2 --seed s ${words}`)).games[0].position;
	expect((await firstOf('--start anywhere')).current).toBeNull();
	expect((await firstOf(`--board ${scratchFile(example)}`)).current).toMatch(/^[a-c]\d$/);
	expect((await firstOf(`--board ${scratchFile('1 2 3\n4 ** 6\n7 8 9\n')}`)).current).toBe('b2');
});

test('levels vary their play where the deal does not vary', async () => {
	const {games} = await gamesOf('tictactoe smart smart --games 10 --seed s');
	expect(new Set(field(games, 'winner'))).toEqual(new Set([null]));
	expect(games[0].scores).toEqual([0.5, 0.5]);
	expect(new Set(field(games, 'moves').map(String)).size).toBeGreaterThan(7);
	expect((await arena('tictactoe smart expert --games 4 --seed s')).out).toMatch(
		/^Tic-tac-toe, 4 games a pair, seed s\n[^]*^1\. smart +0 +4 +0 +50\.0% +- /m,
	);
});

test('the table ranks the entrants in 80 columns, and a reason is given once', async () => {
	const log = botLog();
	const {out, err} = await arena('random smart --games 10 --seed s --think 30000', [moody('good'), 'false']);
	expect(err).toBe('Game 5: "false" forfeits: it exited with code 1.\n');
	expect(out).toMatch(/^1\. smart +\d+ +\d+ +\d+ +[\d.]+% +\+\d+\.\d /m);
	expect(out).toMatch(/^4\. false +0 +0 +30 +0\.0% +- +- +30$/m);
	expect(out).toMatch(/^1\. smart +4\. false +10-0-0 +- +forfeits$/m);
	expect(out).toMatch(/^false +crash +30 +5$/m);
	expect(out).not.toMatch(/.{80}/);
	expect(log.pids()).toHaveLength(1);
	await expectAllGone(log);
});

test('an odd number of games is made up to whole deals, so that equals are level', async () => {
	const {out, err} = await arena('greedy greedy --games 3 --seed 1');
	expect(out).toMatch(/4 games a pair[^]* 2-0-2 +0 +-(\d+) to \+\1\n$/);
	expect(err).toBe('Each deal is played from both seats, so a pair plays 4 games.\n');
});

test('a forfeit loses one game, and only the first few reasons are shown', async () => {
	const {games, err} = await gamesOf('greedy --size 10 --start random --games 12 --seed s --think 30000', [
		moody('good', 'taken'),
	]);
	expect(field(games, 'winner')).toEqual(games.map(({players}) => players.indexOf('greedy')));
	expect(field(games, 'moves').map(moves => moves.length)).toEqual(games.map((_, index) => 3 - (index % 2)));
	expect(games[11].forfeit).toMatch(/illegal move/);
	expect(err).toMatch(/^(.*illegal move.*\n){3}More forfeits of ".*" are not shown.*\n$/);
});

test('code breakers get the same codes', async () => {
	const {games} = await gamesOf('mastermind expert Expert --colours 4 --games 5 --seed s');
	const codes = name => games.filter(({players}) => String(players) === name).map(({moves}) => moves.at(-1));
	expect(codes('Expert')).toEqual(codes('expert'));
	expect(new Set(codes('expert')).size).toBeGreaterThan(3);
	expect(games[0]).toMatchObject({position: {colours: 4, clues: []}, winner: 0, forfeit: null});
});

test.each([
	['--pegs 3 --colours 3', 27],
	['--pegs 3 --colours 4 --no-repeats', 24],
])('no code repeats until all are used: %s', async (shape, count) => {
	const codesOf = async games =>
		field((await gamesOf(`mastermind expert ${shape} --games ${games} --seed s`)).games, 'moves').map(moves =>
			moves.at(-1),
		);
	const all = await codesOf('all');
	expect([all.length, new Set(all).size]).toEqual([count, count]);
	const twice = await codesOf(2 * count);
	expect(twice.slice(0, count)).toEqual(all);
	expect(twice.slice(count).sort()).toEqual(all.toSorted());
});

test('a code breaker is shown beside the optimum, which is in the JSON only if it is entered', async () => {
	const words = 'mastermind --colours 4 --games 5 --seed s --think 30000';
	const {out} = await arena(words, [moody('good')]);
	const [, mean] = /^expert \(optimum\) +(\d\.\d{3}) +[3-5] +0 +[\d.]+ +- +-$/m.exec(out);
	expect(out).toMatch(new RegExp(`good +- +- +5 +[\\d.]+ +\\+${(11 - mean).toFixed(2)} +\\S+ to \\+\\S+\n`));
	expect(out).not.toMatch(/.{80}|longer --think/);
	expect(field((await gamesOf(words, [moody('good')])).games, 'winner')).toEqual([1, 1, 1, 1, 1]);
});

test('an expert with too little time is not called the optimum', async () => {
	const {out} = await arena('mastermind expert --pegs 5 --colours 8 --games 1 --think 1 --seed s');
	expect(out).toMatch(/expert \(unproven\)[^]*longer --think/);
});

test.each([
	['', /Name two entrants/],
	['greedy', /Name two entrants/],
	['mastermind', /Name an entrant/],
	['greedy human', /"human" is no level of Maxit; use random, .*expert or --bot COMMAND/],
	['greedy matched', /"matched" is no level/],
	['greedy level11', /"level11" is no level/],
	['mastermind greedy', /"greedy" is no level of Mastermind; use .*expert/],
	['mastermind expert --games 0', /1,000,000,000, or all/],
	['greedy smart --games all', /--games can't be "all"/],
	['mastermind expert --secret 1234', /not a flag of "maxit arena mastermind"/],
	['greedy smart --games 0', /--games can't be "0"/],
	['greedy smart --think soon', /--think can't be/],
	['greedy smart --start z9', /--start: z9 is off the board/],
	['greedy smart level3 --sprt', /--sprt compares two entrants/],
	['greedy smart --only 3', /needs the --seed/],
	['greedy smart --only 0 --seed s', /--only can't be "0"/],
	['greedy smart --concurrency 0', /--concurrency can't be "0"/],
	['greedy smart --log package.json/logs', /--log: .* can't be written \(ENOTDIR\)/],
	['--bot true --size 3', /can't be given a level here: the board is too small/],
	['--bot true --start anywhere', /only fair deals count/],
	['--bot true --board fixtures/boards/first.txt', /one board is not enough/],
	['greedy --bot "', /open quote/],
	['--bot ./nope --bot ./nope2', /^maxit: --bot could not start: "\.\/nope" was not found\.\n$/],
	['--bot false --bot true --games 2', /exited with code 0\.\nmaxit: No entrant made a legal move/],
	['greedy smart --bot ./package.json', /is not a program that you may run/],
	['mastermind --bot ./package.json/below', /failed with ENOTDIR/],
])('maxit arena %s is refused', async (words, reason) => {
	expect(await arena(words)).toEqual({code: 2, out: '', err: expect.stringMatching(reason)});
});

test('the help has the flags of the arena and of the deals', async () => {
	const {out} = await arena('--help');
	expect(out).toMatch(/--bot COMMAND[^]*--games N[^]*--start .*default fair[^]*--pegs/);
	expect(out).not.toMatch(/.{81}|--opponent/);
});

test.each(['', '--json'])('a terminal shows progress, and is left clean: %s', async flag => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 300));
	onTestFinished(() => clock.mockRestore());
	const {err} = await arena(`greedy smart --start anywhere --games 4 --seed s ${flag}`, [], {terminal: true});
	expect(err).toMatch(/\r3 of 4 games, [\d.]+ s[^]*\r +\r$/);
});

test('no more is played while the reader is behind', async () => {
	const held = [];
	const stdout = new Writable({highWaterMark: 1, write: (_line, _encoding, done) => held.push(done)});
	const write = vi.spyOn(stdout, 'write');
	const argv = 'arena greedy smart --games 4 --seed s --json'.split(' ');
	const code = main(argv, {stdout, stderr: process.stderr, env: {}}, installation());
	for (const count of [1, 2, 3, 4]) {
		await eventually(() => stdout.listenerCount('drain')).toBe(1);
		expect(write).toHaveBeenCalledTimes(count);
		held.pop()();
	}

	expect(await code).toBe(0);
});
