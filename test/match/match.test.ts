import {execFileSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {dealer} from '../../source/commands/dealer.js';
import {findGame} from '../../source/games/registry.js';
import {replayCommand} from '../../source/match/command.js';
import {nextChoices, retry, runningScore, sequelOf} from '../../source/match/sequel.js';
import {example, matchOf} from '../support/matches.js';

const rematch = async match => sequelOf(match, undefined, 'rematch');
const swapped = async (match, deal) => sequelOf(match, undefined, 'swap', deal);

test('a rematch and a second leg are on a known deal, a retry is practice, and a new game drops the file', async () => {
	const match = matchOf('maxit', {board: example}, ['a1', 'a2']);
	expect(await rematch(match)).toMatchObject({...match, id: match.id + 1, moves: [], assisted: true});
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
