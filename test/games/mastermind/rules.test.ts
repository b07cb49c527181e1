import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {answerTo, countsOf} from '../../../source/games/mastermind/code.js';
import {mastermind as game} from '../../../source/games/mastermind/index.js';
import {matchOf, players, viewOf} from '../../support/matches.js';

const byHand = (moves, choices) => viewOf('mastermind', {breaker: 'computer', ...choices}, moves);
const contradiction = ['1122', '0,0', '3344', '0,0', '5566', '0,0'];

test.each([
	['1234', '1111', '1,0', 'x---'],
	['1122', '1211', '1,2', 'xoo-'],
	['2532', '3523', '1,2', 'oxo-'],
	['3632', '1122', '1,0', '---x'],
	['3632', '1344', '0,1', '-o--'],
	['3632', '3526', '1,2', 'x-oo'],
	['3632', '1462', '1,1', '--ox'],
])('code %s, guess %s', (secret, guess, counts, pegs) => {
	expect([
		answerTo({feedback: 'counts'}, secret, guess),
		answerTo({feedback: 'pegs'}, secret, guess),
	]).toEqual([counts, pegs]);
});

test('the counts are symmetric, and add up to the colours in common', async () => {
	const code = fc.stringMatching(/^[1-4]{5}$/);
	await fc.assert(
		fc.property(code, code, (one, other) => {
			const answer = answerTo({feedback: 'counts'}, one, other);
			const common = [...'1234'].map(
				colour => Math.min(one.split(colour).length, other.split(colour).length) - 1,
			);
			expect(answerTo({feedback: 'counts'}, other, one)).toBe(answer);
			expect(countsOf(answer)[0] + countsOf(answer)[1]).toBe(common.reduce((sum, count) => sum + count));
		}),
	);
});

test('the tenth guess can win, and the code is hidden until the end', () => {
	const misses = Array(9).fill('1111');
	const verdict = last =>
		game.wording.verdict(viewOf('mastermind', {secret: '1234'}, [...misses, last]), players).map(written);
	expect(JSON.stringify(viewOf('mastermind', {secret: '1234'}, misses))).not.toContain('1234');
	expect(verdict('1234')).toEqual(['Correct! Human wins in 10 guesses.']);
	expect(verdict('1235')).toEqual(['The code was 1234.']);
});

test('a random code keeps to the colours, and to no repeats', async () => {
	await fc.assert(
		fc.property(fc.string(), seed => {
			const {secret} = matchOf('mastermind', {seed, pegs: '6', colours: '10', repeats: 'no'}).deal.setup;
			expect(new Set(secret).size).toBe(6);
			expect(matchOf('mastermind', {seed, colours: '4'}).deal.setup.secret).toMatch(/^[1-4]{4}$/);
		}),
	);
});

test.each([
	[{pegs: '7'}, 'use a whole number from 3 to 6'],
	[{pegs: '6', colours: '5', repeats: 'no'}, '6 pegs need at least 6 colours, not 5'],
	[{secret: '123'}, '--secret: A code has 4 pegs, not 3.'],
	[{secret: '1237'}, '"7" is not a colour in play; use 1 red, 2 green, 3 blue, 4 yellow, 5 pink, 6 cyan.'],
	[{secret: '123a', colours: '10'}, '9 brown, 0 violet.'],
	[{secret: '1123', repeats: 'no'}, '1123 repeats a colour'],
])('%j is refused', (choices, reason) => {
	expect(() => matchOf('mastermind', choices)).toThrow(reason);
});

test.each([
	['3 2', 'That counts more than the 4 pegs.'],
	['3 1', 'With 3 exact, the last peg has nowhere else to go.'],
	['xo--', 'give exact, then misplaced'],
])('the answer %s is refused', (text, reason) => {
	expect(() => game.read(byHand(['1122']), text)).toThrow(reason);
});

test('answers that no code fits can be corrected', () => {
	expect(byHand(contradiction).phase).toBe('repair');
	expect(() => game.read(byHand(contradiction), '4=1,0')).toThrow('There is no guess 4; use 1 to 3.');
	expect(byHand([...contradiction, '1=0,1']).phase).toBe('repair');
	expect(byHand([...contradiction, '3 = 2 0'])).toMatchObject({
		phase: 'guess',
		clues: {2: {guess: '5566', answer: '2,0'}},
	});
});

test('a repair takes an answer in any notation, and a code by its names', () => {
	const read = text => game.read(byHand(contradiction), text);
	expect(['3=BB', '3: 2 white, 1 black', 'red green blue blue'].map(read)).toEqual([
		'3=2,0',
		'3=1,2',
		'1233',
	]);
	expect(() => read('1 black')).toThrow('Say which answer to change, as in 3=0,0.');
	expect(() => read('red')).toThrow('Type ROW=ANSWER or your code: A code has 4 pegs, not 1.');
});

test('one person can make the guesses and copy in the answers', () => {
	const turns = [];
	const end = ['RGB', 'BW', 'red blue yellow', '3A'].reduce(
		(state, text) => {
			turns.push(game.turn(state));
			return game.play(state, game.read(state, text));
		},
		byHand([], {pegs: '3'}),
	);
	expect(turns).toEqual([0, 1, 0, 1]);
	expect(end).toMatchObject({phase: 'solved', secret: '134'});
});

test('the tenth colour is labelled 0', () => {
	expect(game.wording.instruction(byHand([], {colours: '10'}))).toContain('9 brown, 0 violet');
	expect(game.wording.board(byHand([], {colours: '10'}), players)[0]).toContain('colours 1 to 9 and 0.');
});

test('told the code, it says which answers were wrong', () => {
	const verdict = code => game.wording.verdict(byHand([...contradiction, code]), players).map(written);
	expect(verdict('3333')).toEqual([
		'The code was 3333.',
		'Answer 2 was wrong: 3344 gets 2 exact, 0 misplaced.',
	]);
	expect(verdict('1356')[1]).toBe(
		'Answer 1 was wrong: 1122 gets 1 exact, 0 misplaced. So was 2: 3344 gets 1,0. So was 3: 5566 gets 1,1.',
	);
	expect(game.winner(byHand([...contradiction, '3333']))).toBeUndefined();
});

test('a last answer is checked too before the keeper wins', () => {
	const three = ['1111', '0,0', '2222', '0,0', '3333', '0,0', '4444'];
	expect(byHand([...three, '0,0'], {guesses: '4', colours: '4'}).phase).toBe('repair');
	expect(game.wording.verdict(byHand([...three, '0,0'], {guesses: '4'}), players.toReversed())).toEqual([
		'Human wins: your code held.',
	]);
});

test('a physical set that runs out of guesses has no code to show', () => {
	const view = byHand(['1111', '0,0', '2222', '0,0', '3333', '0,0', '4444', '0,0'], {guesses: '4'});
	expect(game.wording.verdict(view, players)).toEqual(['No guesses are left.']);
});

test('the words follow the shape', () => {
	const choices = {feedback: 'pegs', repeats: 'no'};
	const view = byHand(['1234'], choices);
	expect(game.wording.variant({pegs: '4', colours: '6', ...choices})).toBe(
		'4 pegs, 6 colours, no repeats, marked',
	);
	expect(game.wording.rules(view).join(' ')).toMatch(/may not repeat.*its own mark/);
	expect(game.wording.instruction(view)).toContain('such as xo--');
	expect(game.wording.board(view, players.toReversed()).map(written)).toEqual([
		'Think of a code of 4 pegs, colours 1 to 6, no repeats. Guesses left: 10.',
		'1. 1234',
	]);
	expect(game.wording.instruction(byHand(['1234', '----'], choices))).toContain('1=x--- changes the first');
});

test('a breaker who gives up sees the code, and a keeper who does so shows nothing', () => {
	const state = game.start(matchOf('mastermind', {secret: '1234'}).deal.setup);
	expect([0, 1].map(seat => game.view(game.concede(state, seat)).secret)).toEqual(['1234', null]);
});

test.each([
	['human', [{kind: 'person'}, {kind: 'level', level: 'expert'}], 'you break'],
	['computer', [{kind: 'level', level: 'expert'}, {kind: 'person'}], 'computer breaks'],
	['bot', [{kind: 'bot'}, {kind: 'person'}], 'bot breaks'],
])('the breaker %s has seat 0', (breaker, seats, category) => {
	expect([game.seats({breaker}), game.category({breaker})]).toEqual([seats, category]);
});
