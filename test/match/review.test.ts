import {expect, test} from 'vitest';
import {costliest, gradeInWords, outlookInWords, Review} from '../../source/match/review.js';
import {example, matchOf, thinker} from '../support/matches.js';

const match = matchOf('maxit', {board: example}, ['a1', 'c1', 'c2']);
const {signal} = new AbortController();

test('finds the costliest move and the best result that the board allowed', async () => {
	const review = new Review(match);
	await review.run(thinker, signal);
	const {grades, stage} = review.snapshot();
	expect(stage).toBe('done');
	expect(costliest(match, review.steps, grades)).toBe(0);
	expect(outlookInWords(match, grades[0], ['You', 'Computer'])).toBe('With best play: You win by 17.');
	expect(outlookInWords(match, {before: 0, exact: false}, [])).toBe('With best play: a draw (estimate).');
});

test("the computer's mistakes are not the costliest move", () => {
	expect(costliest(match, new Review(match).steps, [{cost: 0}, {cost: 9}, undefined])).toBeUndefined();
});

test('grades the move in focus, then from the end, then gives estimates longer', async () => {
	const asked = [];
	const review = new Review(match);
	review.focus = 0;
	await review.run(async (_, {step: {move}}, ms) => {
		asked.push(`${move} ${ms}`);
		return move === 'c2' ? undefined : {exact: move === 'c1'};
	}, signal);
	expect(asked).toEqual(['a1 50', 'c2 50', 'c1 50', 'a1 2000']);
	expect(review.snapshot().grades).toEqual([{exact: false}, {exact: true}, null]);
	expect(gradeInWords({rank: 'good', exact: false, text: 'Fine.'})).toBe('Good (estimate). Fine.');
});

test('a cancelled grade is dropped', async () => {
	const stop = new AbortController();
	const review = new Review(match);
	await review.run(async () => (stop.abort(), {exact: true}), stop.signal);
	expect(review.snapshot()).toEqual({grades: [undefined, undefined, undefined], stage: 'grading', left: 3});
});
