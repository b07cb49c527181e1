import {expect, test} from 'vitest';
import {checkedSeed, dealer} from '../../source/app/dealer.js';
import {firstChoices} from '../../source/games/options.js';
import {ownSeat} from '../../source/match/players.js';
import {sequelOf} from '../../source/match/sequel.js';
import {engine, matchOf} from '../support/matches.js';
import {mastermind, maxit, summaryOf} from '../support/summaries.js';

const fair = {size: '4', start: 'fair', opponent: 'matched'};

/** Who opens a game, and each of three more by "play again", when each is saved as a draw. */
async function openers(choices, before = []) {
	let saved = before;
	const deal = dealer(undefined, {engine, played: async () => saved});
	let match = await deal(maxit, choices);
	const firsts = [];
	while (firsts.length < 4) {
		firsts.push(match.deal.choices.first);
		saved = [summaryOf(match.deal.choices, {winner: null}, {seat: ownSeat(match)}), ...saved];
		match = await sequelOf(match, {winner: null}, 'again', deal);
	}

	return firsts.join(' ');
}

const inTurn = 'human computer human computer';
const always = who => Array(4).fill(who).join(' ');

test.each([
	[firstChoices(maxit.options), inTurn],
	[fair, inTurn],
	[{...fair, first: 'human'}, always('human')],
	[{...fair, first: 'computer'}, always('computer')],
	[{...fair, start: 'anywhere'}, always('human')],
	[{...fair, opponent: 'smart', first: 'auto'}, always('human')],
	[{...fair, opponent: 'smart', first: 'computer'}, always('computer')],
	[{...fair, opponent: 'human', first: 'auto'}, always('human')],
])('with %j the openers are %s', async (choices, wanted) => {
	expect(await openers(choices)).toBe(wanted);
});

test('turns go on from the last run, whatever dailies and other games came between', async () => {
	const opened = summaryOf({...fair, opponent: 'greedy'}, {winner: 0});
	const others = [
		{...opened, daily: '2027-01-04'},
		{...opened, assisted: true},
		{...opened, game: mastermind},
	];
	expect(await openers(fair, [...others, opened])).toBe('computer human computer human');
	expect(await openers(fair, [...others, {...opened, seat: 1}])).toBe(inTurn);
});

test('a seed deals the same board against Matched and a level, whoever opens', async () => {
	const {setup} = matchOf('maxit', {...fair, opponent: 'level5', seed: 'same'}).deal;
	const played = async () => [summaryOf({...fair, opponent: 'greedy'}, {winner: 0})];
	const match = await dealer('same', {engine, played})(maxit, fair);
	expect(match).toMatchObject({matched: true, assisted: false, deal: {setup, choices: {first: 'computer'}}});
});

test('a seed that was played before is assisted, and does not bind the next game', async () => {
	const played = async () => [summaryOf({}, {winner: 0}, {seed: 'old'})];
	const deal = dealer('run', {engine, played});
	expect(await deal(maxit, {seed: 'old'})).toMatchObject({seed: 'old', assisted: true});
	expect(await deal(maxit, {})).toMatchObject({seed: 'run', assisted: false});
});

test.each(['\u001B[2J', 'x'.repeat(201)])('a seed that could not be printed again is refused', seed => {
	expect(() => checkedSeed(seed)).toThrow('--seed takes up to 200 printable characters.');
});
