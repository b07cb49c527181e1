import {execFileSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {written} from '../../source/common/message.js';
import {dealer} from '../../source/app/dealer.js';
import {findGame} from '../../source/games/registry.js';
import {replayCommand} from '../../source/match/replay-command.js';
import {fromPosition, ratedCaption, replay} from '../../source/match/match.js';
import {playersOf} from '../../source/match/players.js';
import {lastView, personWon, resultOf, verdictOf} from '../../source/match/result.js';
import {canRetry, nextChoices, retry, retryFrom, runningScore, sequelOf} from '../../source/match/sequel.js';
import {nodesAlong, treeOf} from '../../source/match/tree.js';
import {engine, example, matchOf} from '../support/matches.js';

const rematch = async match => sequelOf(match, undefined, 'rematch');
const swapped = async (match, deal) => sequelOf(match, undefined, 'swap', deal);

test('a rematch and a second leg are on a known deal, a retry is practice, and a new game drops the file', async () => {
	const match = matchOf('maxit', {board: example}, ['a1', 'a2']);
	expect(await rematch(match)).toMatchObject({
		...match,
		id: expect.not.stringMatching(match.id),
		moves: [],
		assisted: true,
	});
	expect(await swapped(match)).toMatchObject({assisted: true, deal: {setup: match.deal.setup}});
	expect((await rematch(matchOf('tictactoe'))).assisted).toBe(false);
	expect(retry(match, ['a1'])).toMatchObject({moves: ['a1'], practice: true});
	expect(nextChoices(match)).toMatchObject({size: '3'});
	expect(nextChoices(match)).not.toHaveProperty('board');
});

test('two people keep their names and their score through swaps and new deals', async () => {
	let match = matchOf('maxit', {opponent: 'human'});
	const seen = [];
	for (const [winner, sequel] of [
		[0, 'swap'],
		[0, 'again'],
		[null, 'rematch'],
		[1, 'swap'],
	]) {
		match = await sequelOf(match, {winner, margin: [3, -3][winner] ?? 0}, sequel, dealer('s', {}));
		seen.push(match.series);
	}

	expect(seen).toEqual([
		{reversed: true, firstLeg: 3, wins: [1, 0]},
		{reversed: true, wins: [1, 1]},
		{reversed: true, wins: [1, 1]},
		{reversed: false, firstLeg: 3, wins: [2, 1]},
	]);
	expect(runningScore(retry(match, []), {winner: 0})).toEqual([2, 1]);
});

test('the computer can try the same code', async () => {
	const match = matchOf('mastermind');
	expect(await swapped(match)).toMatchObject({assisted: true, deal: {setup: match.deal.setup}});
});

test('a person who swaps back does not get the code that they know', async () => {
	const deal = dealer('seed', {});
	const first = await deal(findGame('mastermind'), {pegs: '6', colours: '10'});
	const back = await swapped(await swapped(first, deal), deal);
	expect(back).toMatchObject({assisted: false, deal: {choices: {breaker: 'human'}}});
	expect(back.deal.setup.secret).not.toBe(first.deal.setup.secret);
});

test('a move after the end is refused', () => {
	expect(() => matchOf('mastermind', {secret: '1234'}, ['1234', '1234'])).toThrow(
		'move 2: The game is over.',
	);
});

test.each([
	[
		'maxit',
		{size: '5', opponent: 'dumb', start: 'random'},
		'maxit --opponent random --size 5 --start random --seed seed',
	],
	['mastermind', {repeats: 'no', seed: '-1'}, 'maxit mastermind --no-repeats --seed=-1'],
	['maxit', {opponent: 'bot'}, 'maxit --bot COMMAND --size 3 --seed seed'],
	['tictactoe', {}, 'maxit tictactoe --play-as x --opponent smart --seed seed'],
])('the command that replays %s', (id, choices, command) => {
	expect(replayCommand(matchOf(id, choices))).toBe(command);
});

test.each([`it's $(echo "no") \`x\` ; * ~ !`, '👩\u200D👧 100%.txt', "-\u001B[2J\n'\\x"])(
	'a shell reads %j in the command as that text',
	seed => {
		const command = replayCommand(matchOf('maxit', {seed}));
		const script = `maxit() { shift $(($# - 1)); printf %s "\${1#--seed=}"; }; ${command}`;
		expect(command).not.toMatch(/[\p{Cc}\p{Cf}]/u);
		expect(execFileSync('sh', ['-c', script], {encoding: 'utf8'})).toBe(seed);
	},
);

test.each([
	['boards\\a.txt', 'maxit --size 3 --seed boards\\a.txt'],
	["C:\\Jo's & co\\a.txt", `maxit --size 3 --seed "C:\\Jo's & co\\a.txt"`],
	['%PATH% $(x)', undefined],
])('on Windows %j is quoted as both its shells read it, or not at all', (seed, command) => {
	expect(replayCommand(matchOf('maxit', {seed}), 'win32')).toBe(command);
});

const positionOf = (match, opponent = {kind: 'person'}) =>
	fromPosition(match.game, replay(match).state, opponent);
test('a retry of a match from a position keeps the position, and takes back a resignation', () => {
	const match = {...positionOf(matchOf('tictactoe')), resigned: 0};
	expect(retry(match, ['1 1'])).toEqual({...match, moves: ['1 1'], assisted: true, resigned: undefined});
});

const endOf = match => nodesAlong(treeOf(match), match.moves).at(-1);

test('a daily is replayed by its date', () => {
	const match = matchOf('mastermind');
	expect(replayCommand({...match, daily: '2027-01-04'})).toBe('maxit daily mastermind --date 2027-01-04');
});

test('a matched game is followed by another, on a fair deal of its own', async () => {
	const deal = dealer('s', {engine});
	const first = await deal(findGame('maxit'), {opponent: 'matched', size: '4', start: 'fair'});
	const next = await sequelOf(first, {winner: 0}, 'again', deal);
	expect([next.matched, ratedCaption(next)]).toEqual([true, '4×4 · Level 3 · rated']);
	expect(next.deal.setup).not.toEqual(first.deal.setup);
});

test('a caption says what kind of game it is', () => {
	const code = matchOf('mastermind');
	expect([{...code, daily: '2027-01-04'}, positionOf(code), matchOf('tictactoe')].map(ratedCaption)).toEqual([
		'Daily 2027-01-04 · 4 pegs, 6 colours · You break',
		'From a position',
		'Smart',
	]);
});

test('a retry keeps the opponent of a game, and gives the mover of a position the expert', () => {
	const match = matchOf('maxit', {board: example}, ['a1']);
	expect(retryFrom(match, endOf(match))).toMatchObject({deal: match.deal, moves: ['a1'], practice: true});
	const position = positionOf(match);
	expect(retryFrom(position, endOf(position)).seats).toEqual([
		{kind: 'level', level: 'expert'},
		{kind: 'person'},
	]);
});

test('there is no retry against a physical set', () => {
	const won = matchOf('mastermind', {secret: '1234'}, ['1234']);
	expect(canRetry(won)).toBe(true);
	const physical = positionOf(matchOf('mastermind', {breaker: 'computer'}));
	expect(canRetry(physical)).toBe(false);
});

test.each([
	['maxit', {}, undefined, []],
	['maxit', {}, 0, ['Computer wins by resignation.']],
	['maxit', {opponent: 'bot'}, 1, ['You win by forfeit.']],
	['mastermind', {secret: '1234'}, 0, ['The code was 1234.']],
	['mastermind', {breaker: 'computer'}, 1, ['Computer wins by resignation.']],
	['mastermind', {breaker: 'bot'}, 0, ['You win: your code held.']],
])('the verdict on %s with %j, given up by seat %s', (id, choices, resigned, lines) => {
	const match = {...matchOf(id, choices), resigned};
	expect(verdictOf(match, lastView(match, replay(match)), playersOf(match, 'You')).map(written)).toEqual(
		lines,
	);
});

test('only a win from a person’s seat is theirs', () => {
	const match = matchOf('maxit', {first: 'computer'});
	const results = [{winner: 1}, {winner: 0}, {winner: null}, undefined];
	expect(results.map(result => personWon(match, result))).toEqual([true, false, false, false]);
});

test('a full grid with no line has no winner', () => {
	const match = matchOf('tictactoe', {}, ['b2', 'a1', 'a2', 'c2', 'b1', 'b3', 'a3', 'c1', 'c3']);
	expect(resultOf(match, replay(match).view)).toEqual({winner: null});
});
