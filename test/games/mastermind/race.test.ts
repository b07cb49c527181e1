import * as fc from 'fast-check';
import {describe, expect, test, vi} from 'vitest';
import {written} from '../../../source/common/message.js';
import {seeded} from '../../../source/common/random.js';
import {range} from '../../../source/common/words.js';
import {answerTo, countsOf} from '../../../source/games/mastermind/code.js';
import {levels} from '../../../source/games/mastermind/computer/levels.js';
import {runAt} from '../../../source/games/mastermind/computer/rival.js';
import {contradicted} from '../../../source/games/mastermind/rules.js';
import {findGame} from '../../../source/games/registry.js';
import {replay} from '../../../source/match/match.js';
import {playersOf} from '../../../source/match/players.js';
import {lastView, resultOf, verdictOf} from '../../../source/match/result.js';
import {toMatch, toRecord} from '../../../source/storage/record.js';
import {choose, gradeOf, hintOf, matchOf, raceOf, viewOf} from '../../support/matches.js';

const game = findGame('mastermind');
const misses = count => Array(count).fill('6666');
const verdict = match =>
	written(verdictOf(match, lastView(match, replay(match)), playersOf(match, 'You'))[0]);

/** Two people, on the codes 1234 and 4321. */
function between(moves) {
	const match = matchOf('mastermind', {opponent: 'human', secret: '1234', guesses: '4'});
	return {...match, moves, deal: {...match.deal, setup: {...match.deal.setup, race: {secret: '4321'}}}};
}

describe('against a level', () => {
	test.each([
		[['1111', '1243', '1234'], 1, 0, 'Correct!\nYou win, 2 guesses to 3.'],
		[['1111', '1243', '1234'], 2, null, 'Correct!\nDraw game, 3 guesses each.'],
		[['1234'], 3, 1, 'Correct!\nComputer wins, 1 guess to 4.'],
		[misses(4), 3, 0, 'Correct!\nYou win in 4 guesses.'],
		[['1234'], 4, 1, 'The code was 1234.\nComputer wins in 1 guess.'],
		[misses(4), 4, null, 'The code was 1234.\nDraw game: nobody broke it.'],
	])('a run of %j against %i misses has the winner %s', (run, missed, winner, words) => {
		const match = raceOf(run, [...misses(missed), '1234'].slice(0, 4), {guesses: '4'});
		expect([resultOf(match, replay(match).view).winner, verdict(match)]).toEqual([winner, words]);
	});

	test('the person gets to finish after the level has, and is told so once', () => {
		const match = raceOf(['1243', '1234'], misses(3));
		const {steps, view} = replay(match);
		expect(
			steps.map(step => game.wording.narrate(step, playersOf(match, 'You')).slice(1).map(written)),
		).toEqual([
			['Computer gets 2 exact, 2 misplaced.', 'Computer is closing in.'],
			['Computer gets 4 exact, 0 misplaced.', 'Computer broke the code in 2. You can still finish.'],
			[],
		]);
		expect(game.turn(view)).toBe(0);
	});

	test('a resignation loses even to a level that fails, and shows its guesses', () => {
		const match = {...raceOf(misses(4), ['1111'], {guesses: '4'}), resigned: 0};
		const players = playersOf(match, 'You');
		expect(verdict(match)).toBe('The code was 1234.\nComputer wins by resignation.');
		expect(game.wording.hindsight(lastView(match, replay(match)), players).map(written)).toEqual([
			'Computer guessed 6666, 6666, 6666, 6666.',
		]);
		expect(game.wording.hindsight(replay(match).view, players)).toEqual([]);
	});

	test('until the end a view holds neither the code, nor a guess of the level, nor the places of its marks', () => {
		const view = replay(raceOf(['5634', '1234'], misses(2), {feedback: 'pegs'})).view;
		expect(JSON.stringify(view)).not.toMatch(/5634|1234|xx/);
		expect(view.race.other.clues.map(({answer}) => answer)).toEqual(['2,0', '4,0']);
	});

	test('the code is that of the same seed without a rival, and the run depends on the seed alone', () => {
		const {secret} = matchOf('mastermind', {seed: 'race'}).deal.setup;
		const setups = range(1, 2).map(
			() => matchOf('mastermind', {seed: 'race', opponent: 'level3'}).deal.setup,
		);
		expect(setups[0]).toEqual(setups[1]);
		expect(setups[0].secret).toBe(secret);
		expect(setups[0].race.run).toEqual(['5151', '6555', '4135', '4521', '3541', '2531']);
	});

	test('a hint claims only what it has proven', () => {
		expect(hintOf('mastermind', {opponent: 'level1', colours: '3'}).text).toMatch(/Proven quickest\.$/);
	});
});

describe('a level', () => {
	const shapes = fc
		.record({
			pegs: fc.constantFrom('3', '4', '5'),
			colours: fc.constantFrom('3', '5', '6'),
			feedback: fc.constantFrom('counts', 'pegs'),
			repeats: fc.constantFrom('yes', 'no'),
			guesses: fc.constantFrom('4', '10'),
			seed: fc.string(),
		})
		.filter(({pegs, colours, repeats}) => repeats === 'yes' || colours >= pegs);

	test('plays a whole legal run on any shape, and never repeats a guess', async () => {
		await fc.assert(
			fc.property(shapes, fc.constantFrom(...levels.slice(0, -1)), (shape, {name}) => {
				const match = matchOf('mastermind', {...shape, opponent: name});
				const {run} = match.deal.setup.race;
				expect(new Set(run).size).toBe(run.length);
				expect(toMatch({version: 3, ...toRecord(match)}).deal).toEqual(match.deal);
			}),
		);
	});

	test('overlooks old clues less often the higher it is, and never the last', () => {
		const view = viewOf('mastermind', {secret: '1234'}, ['1122', '3344', '1356']);
		const overlooked = levels.slice(0, -1).map(({name}) => {
			const random = seeded('clues', name);
			const broken = range(1, 300).flatMap(() =>
				contradicted(view, choose('mastermind', view, name, random).move),
			);
			expect(broken).not.toContain(2);
			return broken.length;
		});
		expect(overlooked).toEqual(overlooked.toSorted((one, another) => another - one));
		expect(overlooked.at(-1)).toBeLessThan(overlooked[0] / 10);
	});

	test.each(['counts', 'pegs'])(
		'shows the same answers to codes that differ only in colours and places: %s',
		feedback => {
			const state = game.start(matchOf('mastermind', {pegs: '3', colours: '3', feedback}).deal.setup);
			const expertGuess = view => choose('mastermind', view, 'expert').move;
			// Each of the 36 ways to draw two orders of three.
			const draws = range(0, 35).map(way => [
				way % 3,
				Math.floor(way / 3) % 2,
				0,
				Math.floor(way / 6) % 3,
				Math.floor(way / 18),
				0,
			]);
			const shown = secret =>
				draws
					.map(([...draw]) => runAt({...state, secret}, expertGuess, () => draw.shift()))
					.map(run => run.map(guess => countsOf(answerTo(state.shape, secret, guess))).join(' '))
					.sort();
			for (const kind of [
				['112', '121', '332', '133', '212'],
				['123', '312', '213'],
				['111', '333'],
			])
				for (const secret of kind) expect(shown(secret)).toEqual(shown(kind[0]));
			expect(new Set(shown('112')).size).toBeGreaterThan(1);
		},
	);

	test('that is the expert sees no code, and breaks it', () => {
		const {secret, race} = matchOf('mastermind', {opponent: 'level7', colours: '4'}).deal.setup;
		expect([race.run.at(-1), race.run.length <= 4]).toEqual([secret, true]);
		const guessAt = vi.fn(() => '1111');
		runAt(game.start({...matchOf('mastermind').deal.setup, guesses: 4}), guessAt, () => 0);
		expect(guessAt.mock.calls.map(([view]) => view.secret)).toEqual([null, null, null, null]);
	});
});

describe('between two people', () => {
	test('they take turns on codes of their own, and each sees only their own clues on top', () => {
		const {steps, view} = replay(between(['1111', '4444', '1233']));
		expect(steps.map(({seat}) => seat)).toEqual([0, 1, 0]);
		expect(view).toMatchObject({
			secret: null,
			clues: [{guess: '4444', answer: '1,0'}],
			race: {other: {secret: null}},
		});
		expect(game.wording.entry(steps[2]).map(written)).toEqual(['1233', '3,0']);
	});

	test.each([
		[['1234', '4321'], 'Correct!\nDraw game, 1 guess each.'],
		[['1234', '1111', '1111', '4321'], 'Correct!\nPlayer 1 wins, 1 guess to 3.'],
		[['1111', '4321', '1111', '1111', '1111'], 'The code was 1234.\nPlayer 2 wins in 1 guess.'],
	])('both get to finish: %j', (moves, words) => {
		expect(verdict(between(moves))).toBe(words);
	});

	test.each([
		[['1234'], 'Player 1 broke the code in 1. Break yours now to draw.'],
		[misses(7), 'Player 1 is out of guesses.'],
	])('after %j the second hears how the first did', (moves, news) => {
		const match = between(moves);
		expect(game.wording.narrate(replay(match).steps.at(-1), playersOf(match, 'You')).at(-1)).toBe(news);
	});

	test.each([[['1111']], [['1234']]])('either can resign after %j', moves => {
		expect(verdict({...between(moves), resigned: 1})).toBe(
			'The code was 4321.\nPlayer 1 wins by resignation.',
		);
	});

	test('a guess is graded by its own clues', () => {
		const choices = {secret: '1234', colours: '4'};
		const grade = gradeOf('mastermind', {...choices, opponent: 'human'}, ['1111', '2222', '1122']);
		expect(grade).toEqual(gradeOf('mastermind', choices, ['1111', '1122']));
	});
});

test.each([
	[{opponent: 'level1'}, undefined],
	[{opponent: 'human'}, 'it is between two people'],
	[{}, 'there is no rival'],
	[{opponent: 'NONE'}, 'there is no rival'],
	[{opponent: 'level1', guesses: '9'}, 'only the usual 4 pegs, 6 colours and 10 guesses count'],
])('a game with %j is unrated because %s', (choices, why) => {
	expect(game.ladder.whyUnrated(matchOf('mastermind', choices).deal.choices)).toBe(why);
});

test('a race needs a person to break the code', () => {
	expect(() => matchOf('mastermind', {opponent: 'level1', breaker: 'computer'})).toThrow(
		'In a race you break the code',
	);
});

test.each([
	['level1', {run: ['1111']}],
	['level1', {run: ['1234', '1111']}],
	['level1', {run: ['9999', '1234']}],
	['level1', {run: [...misses(10), '1234']}],
	['level1', {secret: '1234'}],
	['level1', undefined],
	['human', {secret: '12'}],
	['human', {run: ['1234']}],
	[undefined, {run: ['1234']}],
])('a save against %s with the race %j is damaged', (opponent, race) => {
	const match = matchOf('mastermind', {opponent, secret: '1234'});
	const record = toRecord({...match, deal: {...match.deal, setup: {...match.deal.setup, race}}});
	expect(() => toMatch({version: 3, ...record})).toThrow('damaged');
});
