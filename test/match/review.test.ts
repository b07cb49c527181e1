import {expect, test, vi} from 'vitest';
import {playersOf} from '../../source/match/players.js';
import {costliest, gradeInWords, outlookInWords, Review} from '../../source/match/review.js';
import {engine, example, matchOf} from '../support/matches.js';

vi.useFakeTimers({toFake: ['performance']});

const match = matchOf('maxit', {board: example}, ['a1', 'c1', 'c2']);
const outlookOf = review => outlookInWords(match, review.snapshot().root, playersOf(match, 'You'));

/** A client that notes what it is asked, and proves only c1. */
const noting =
	asked =>
	async (_, {moves: [move]}, {ms}) => {
		asked.push(`${move} ${ms}`);
		vi.advanceTimersByTime(ms);
		return [{move, value: 0, exact: move === 'c1'}];
	};

test('finds the costliest move and the best result that the board allowed', async () => {
	const review = new Review(match, engine);
	expect(outlookOf(review)).toBe('');
	await review.refine();
	expect(review.snapshot().stage).toBe('done');
	expect(costliest(match, review.steps, review.grades())).toBe(0);
	expect(outlookOf(review)).toBe('With best play: You win by 17.');
});

test("the computer's mistakes are not the costliest move", () => {
	expect(costliest(match, new Review(match).steps, [{cost: 0}, {cost: 9}, undefined])).toBeUndefined();
});

test('grades the move on show, then from the end, then gives estimates longer', async () => {
	const asked = [];
	const review = new Review(match, noting(asked));
	review.show(0);
	await review.skim();
	await review.refine();
	expect(asked).toEqual(['a1 50', 'c2 50', 'c1 50', 'a1 4000', 'c2 4000']);
	expect(outlookOf(review)).toBe('With best play: a draw (estimate).');
	expect(gradeInWords({rank: 'good', exact: false, text: 'Fine.'})).toBe('Good (estimate). Fine.');
});

test('a quick look keeps to its total time, and a long one to the time given', async () => {
	const asked = [];
	const review = new Review(match, noting(asked));
	await review.skim(undefined, 70);
	await review.refine(undefined, 9);
	expect(asked).toEqual(['c2 50', 'c1 20', 'c2 9', 'a1 9']);
});

test('a cancelled review stops where it is', async () => {
	const stop = new AbortController();
	const review = new Review(match, async () => stop.abort());
	await review.refine(stop.signal);
	expect([review.grades(), review.snapshot()]).toMatchObject([
		Array(3).fill(undefined),
		{stage: 'refining', left: 3},
	]);
});
