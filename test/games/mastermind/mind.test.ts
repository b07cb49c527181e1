import {expect, test, vi} from 'vitest';
import * as engine from '../../../source/games/mastermind/engine/index.js';
import {mind} from '../../../source/games/mastermind/mind.js';
import {replay} from '../../../source/match/match.js';
import {effort, matchOf, playOut, viewOf} from '../../support/matches.js';

vi.mock('../../../source/games/mastermind/engine/index.js', {spy: true});

const after = (moves, secret = '3632') => viewOf('mastermind', {secret}, moves);
const gradeOf = (moves, choices = {secret: '3632'}) =>
	mind.grade(replay(matchOf('mastermind', choices, moves)).steps.at(-1), effort);

test('the computer breaks a code', () => {
	const match = matchOf('mastermind', {breaker: 'computer', secret: '4142', colours: '4'});
	const {view} = playOut(match, now => mind.choose(now, 'expert', undefined, effort).move);
	expect(view.phase).toBe('solved');
	expect(view.clues.length).toBeLessThanOrEqual(5);
});

test('a hint depends on the clues and not on the code', () => {
	const hint = mind.hint(after(['1122', '1344']), effort);
	expect(hint.text).toMatch(
		/^Try \d{4}: 44 codes remain; this guess leaves at most \d, and 2\.\d\d guesses to go on average\. Proven best\.$/,
	);
	expect(mind.hint(after(['1122', '1344'], '3662'), effort)).toEqual(hint);
	expect(mind.hint(after(['1122', '1344', '3526', '1462']), effort)).toEqual({
		move: '3632',
		text: 'Only 3632 fits the clues. Proven.',
	});
});

test('an estimate is called one', () => {
	vi.mocked(engine.advise).mockReturnValueOnce({
		guess: '1123',
		remaining: 1296,
		worst: 276,
		expected: 4.4,
		exact: false,
	});
	expect(mind.hint(after([]), effort).text).toMatch(/1,296 codes remain.*An estimate\.$/);
});

test('the keeper gets no move for a hint', () => {
	expect(mind.hint(viewOf('mastermind', {breaker: 'computer'}, ['1122']), effort)).toEqual({
		text: expect.stringContaining('Only you know'),
	});
});

test.each([
	['12', '44 codes remain.'],
	['3526', '44 codes remain. 3526 fits every clue.'],
	['1555', '44 codes remain. 1555 contradicts clue 2: 1344 would have got 1 exact, 0 misplaced.'],
])('checking %s', (draft, text) => {
	expect(mind.check(after(['1122', '1344']), draft)).toEqual({text});
});

test('a guess is graded by the guesses that it costs', () => {
	const known = ['1122', '1344', '3526', '1462'];
	expect(gradeOf([...known, '3632'])).toMatchObject({
		rank: 'best',
		cost: 0,
		text: 'From 1 code to 1.',
		before: 5,
		after: 1,
	});
	expect(gradeOf([...known, '1111'])).toMatchObject({
		rank: 'blunder',
		text: 'From 1 code to 1. It costs 1.00 guesses against 3632. 1111 contradicts clue 1: 1122 would have got 2 exact, 0 misplaced.',
	});
});

test.each([
	[0.1, 'good'],
	[0.3, 'inaccuracy'],
	[0.6, 'mistake'],
])('a cost of %d guesses is ranked %s', (cost, rank) => {
	vi.mocked(engine.compareGuess).mockReturnValueOnce({
		best: '1123',
		bestExpected: 4,
		expected: 4 + cost,
		exact: true,
	});
	expect(gradeOf(['1111']).rank).toBe(rank);
});

test("the computer's guesses are graded, and the answers are not", () => {
	const choices = {breaker: 'computer', colours: '4'};
	expect(gradeOf(['1123'], choices).text).toMatch(/^Chosen among 256 codes\./);
	expect(gradeOf(['1123', '1,0'], choices)).toBeUndefined();
});
