import {expect, test} from 'vitest';
import {spoken} from '../../../source/common/message.js';
import {coach} from '../../../source/games/mastermind/coach/index.js';
import {mastermind} from '../../../source/games/mastermind/index.js';
import {replay} from '../../../source/match/match.js';
import {analyse, asText, gradeOf, hintOf, matchOf, playedBy, players, viewOf} from '../../support/matches.js';

const code = {secret: '3632'};
const known = ['1122', '1344', '3526', '1462'];
const lastGuess = [{secret: '2543', guesses: '4'}, ['6655', '4164', '1532']];

test('with five guesses the computer finds a code that takes the usual strategy six', () => {
	const match = playedBy(
		'expert',
		matchOf('mastermind', {breaker: 'computer', secret: '5412', guesses: '5'}),
	);
	expect(match.moves.at(-1)).toBe('5412');
});

test('when the computer runs out of guesses the person wins, whoever knows the code', () => {
	const view = viewOf('mastermind', {breaker: 'computer', ...code, guesses: '4'}, known);
	expect(mastermind.wording.verdict(view, players.toReversed())).toEqual(['Human wins: your code held.']);
});

test('a hint depends on the clues and not on the code', () => {
	const hint = hintOf('mastermind', code, ['1122', '1344']);
	expect(hint.text).toMatch(
		/^Try \d{4}: 44 codes remain; this guess leaves at most \d, and 2\.\d\d guesses to go on average\. Proven best\.$/,
	);
	expect(hintOf('mastermind', {secret: '3662'}, ['1122', '1344'])).toEqual(hint);
	expect(hintOf('mastermind', code, known)).toEqual({
		move: '3632',
		text: 'Only 3632 fits the clues. Proven.',
		nudge: 'Only one code fits the clues: work it out.',
	});
});

test('the hint for the last guess can be the code, and a guess that cannot is a blunder', () => {
	const {move, text} = hintOf('mastermind', ...lastGuess);
	const view = viewOf('mastermind', ...lastGuess);
	expect(text).toBe(`Try ${move}: 8 codes remain; this guess finds 1 of them in time. Proven best.`);
	expect(asText(coach.check(view, move, {remaining: 8})).text).toContain('fits every clue');
	expect(gradeOf('mastermind', lastGuess[0], [...lastGuess[1], '1513'])).toMatchObject({
		rank: 'blunder',
		reason: expect.stringMatching(/^1513 can't be the code.* would find 1 code in time, and this finds 0\.$/),
	});
});

test('an estimate is called one', () => {
	const best = {move: '1123', remaining: 1296, wins: 1296, parts: {'0,1': 276}, value: -4.4, exact: false};
	expect(asText(coach.hint(viewOf('mastermind'), best)).text).toMatch(/1,296 codes remain.*An estimate\.$/);
});

test.each([
	['12', '44 codes remain.'],
	['3526', '44 codes remain. 3526 fits every clue.'],
	[
		'1555',
		"44 codes remain. 1555 can't be the code: if it were, guess 2 would have got 1 exact, 0 misplaced.",
	],
])('checking %s', (draft, text) => {
	const view = viewOf('mastermind', code, ['1122', '1344']);
	expect(asText(coach.check(view, draft, analyse('mastermind', view)[0]))).toEqual({text});
});

test('accuracy comes from the guess, and luck from the answer', () => {
	expect(gradeOf('mastermind', code, [...known, '3632'])).toMatchObject({accuracy: 100, luck: undefined});
	expect(gradeOf('mastermind', code, [...known, '1111']).accuracy).toBe(0);
	expect(gradeOf('mastermind', code, ['1122', '1344', '3632'])).toMatchObject({
		luck: 99,
		text: '44 codes still fitted the clues. That was lucky.',
	});
	expect(gradeOf('mastermind', {secret: '4451'}, ['1123']).text).toMatch(/That was unlucky\.$/);
});

test('a guess is graded by the guesses that it costs', () => {
	expect(gradeOf('mastermind', code, [...known, '3632'])).toMatchObject({
		rank: 'best',
		cost: 0,
		text: '1 code still fitted the clues.',
		height: 1,
	});
	expect(gradeOf('mastermind', code, [...known, '1111'])).toMatchObject({
		rank: 'blunder',
		text: 'It rules out no code.',
		reason:
			"1111 can't be the code: if it were, guess 1 would have got 2 exact, 0 misplaced. 3632 would save a guess on average.",
	});
});

test.each([
	[0.1, 9, 'good'],
	[0.3, 9, 'inaccuracy'],
	[0.6, 9, 'mistake'],
	[0.6, 10, 'best'],
])('%d guesses more, with %i codes found against 9, is ranked %s', (cost, wins, rank) => {
	const [step] = replay(matchOf('mastermind', code, ['1111'])).steps;
	const best = {move: '1123', value: -4, wins: 9, remaining: 1296, parts: {'0,0': 625}};
	const grade = asText(coach.grade(step, best, {...best, value: -4 - cost, wins}));
	expect(grade).toMatchObject({rank, text: expect.stringMatching(/^It narrows 1,296 codes down to 625\./)});
});

test("the computer's guesses are graded before their answers are known", () => {
	expect(gradeOf('mastermind', {breaker: 'computer', colours: '4'}, ['1123']).text).toBe(
		'256 codes still fitted the clues.',
	);
});

test.each([
	[[], '1123', '1,296 codes remain; try a guess with 3 colours.'],
	[['1122', '1344'], '3526', '44 codes remain; try a guess with 2 new colours that fits every clue.'],
	[['1122', '1344'], '1234', "44 codes remain; try a guess that can't be the code."],
])('after %j the nudge towards %s', (moves, move, nudge) => {
	const view = viewOf('mastermind', code, moves);
	const found = analyse('mastermind', view, [move]).find(evaluation => evaluation.move === move);
	expect(asText(coach.hint(view, found)).nudge).toBe(nudge);
});

test("a hint's line says how the guess splits the codes", () => {
	const lineOf = (moves, move, parts, remaining) =>
		asText(
			coach.hint(viewOf('mastermind', code, moves), {move, parts, remaining, wins: remaining, value: -2}),
		).line;
	expect(lineOf(['1122'], '1111', {'0,0': 2, '1,0': 5, '2,0': 1}, 8)).toBe(
		"1111 splits the 8 codes into 3 groups, of 5, 2 and 1; it can't win at once.",
	);
	const parts = Object.fromEntries(Array.from({length: 20}, (_, index) => [`0,${index}`, 5_000_000]));
	const long = lineOf([], '1123', parts, 100_000_000);
	expect(long).toMatch(/into 20 groups, of (5,000,000, )+…; it may win at once\.$/);
	expect(long.length).toBeLessThanOrEqual(150);
});

test('only a guess is a decision', () => {
	expect(coach.noDecision(viewOf('mastermind'))).toBeUndefined();
	expect(coach.noDecision(viewOf('mastermind', {breaker: 'computer'}, ['1123']))).toMatch(/^Only you know/);
});

test('a screen reader gets colours for a code, and numbers for a count', () => {
	const [step] = replay(matchOf('mastermind', {pegs: '3', secret: '456'}, ['111'])).steps;
	const [best, played] = analyse('mastermind', step.before, ['111']);
	const {text, reason} = coach.grade(step, {...best, move: '123'}, played);
	expect(spoken(text)).toMatch(/^It narrows 216 codes down to 125\./);
	expect(spoken(reason.remedy)).toMatch(/^red green blue would save /);
});

test('a best guess that fits several clues is praised', () => {
	expect(gradeOf('mastermind', code, [...known, '3632']).praise.text).toBe(
		'It fits all 4 clues, as no other code does.',
	);
	expect(gradeOf('mastermind', code, ['1123']).praise).toBeUndefined();
});

test('the habit leaves a guess alone where there are too many codes to list', () => {
	const view = viewOf('mastermind', {pegs: '6', colours: '8', secret: '123456'}, ['777777']);
	expect(coach.habits.list[0].move(view, '777777')).toBe('777777');
});

test('the par that is known without a search is the one that the engine proves, and is for no other game', () => {
	const parOf = choices => mastermind.scoring.par(matchOf('mastermind', choices).deal.choices);
	const [best] = analyse('mastermind', viewOf('mastermind', {guesses: '6'}));
	expect(best.exact).toBe(true);
	for (const choices of [{}, {guesses: '6'}]) expect(parOf(choices)).toBeCloseTo(-best.value, 9);
	expect([{guesses: '5'}, {pegs: '5'}, {colours: '7'}].map(parOf)).toEqual([undefined, undefined, undefined]);
});
