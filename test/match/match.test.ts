import {execFileSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {dealer} from '../../source/commands/dealer.js';
import {findGame} from '../../source/games/registry.js';
import {replayCommand} from '../../source/match/command.js';
import {nextChoices, rematch, replay, retry, swapped} from '../../source/match/match.js';
import {example, matchOf} from '../support/matches.js';

test('a rematch keeps the deal, a retry is assisted, and a new game drops the file', () => {
	const match = {...matchOf('maxit', {board: example}, ['a1', 'a2']), assisted: true};
	expect(rematch(match)).toEqual({...match, moves: [], assisted: false});
	expect(swapped(match).deal.setup).toBe(match.deal.setup);
	expect(retry({...match, assisted: false}, 1)).toMatchObject({moves: ['a1'], assisted: true});
	expect(nextChoices(match)).toMatchObject({size: '3'});
	expect(nextChoices(match)).not.toHaveProperty('board');
});

test('the computer can try the same code', () => {
	const match = matchOf('mastermind');
	expect(swapped(match)).toMatchObject({assisted: true, deal: {setup: match.deal.setup}});
});

test('a person who swaps back does not get the code that they know', () => {
	const deal = dealer('seed', undefined);
	const first = deal(findGame('mastermind'), {pegs: '6', colours: '10'});
	const back = swapped(swapped(first, deal), deal);
	expect(back).toMatchObject({assisted: false, deal: {choices: {breaker: 'human'}}});
	expect(back.deal.setup.secret).not.toBe(first.deal.setup.secret);
});

test('a move after the end is refused', () => {
	expect(() => replay(matchOf('mastermind', {secret: '1234'}, ['1234', '1234']))).toThrow(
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

test('a shell reads any seed in the command as text', () => {
	const seed = `it's $(echo "no") \`x\` ; * ~ !`;
	const script = `maxit() { printf %s "$4"; }; ${replayCommand(matchOf('maxit', {seed}))}`;
	expect(execFileSync('sh', ['-c', script], {encoding: 'utf8'})).toBe(seed);
});
