import {expect, onTestFinished, test, vi} from 'vitest';
import {Conclusion} from '../../source/app/conclusion.js';
import {Controller} from '../../source/match/controller.js';
import {today} from '../../source/training/daily.js';
import {Store} from '../../source/storage/store.js';
import {engine, matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

const rated = playedBy('random', matchOf('maxit', {start: 'fair', opponent: 'greedy'}));

function concluded(match, saved = true) {
	const store = new Store(scratch(), vi.fn());
	onTestFinished(() => store.flush());
	const last = new Controller(saveIn(store, match), {}).snapshot();
	return {store, conclusion: new Conclusion(last, engine, saved ? store : undefined)};
}

test('a rated game gets its rating and par first, then its grades, and its save keeps them', async () => {
	const {store, conclusion} = concluded(rated);
	await conclusion.settle();
	const settled = conclusion.snapshot();
	expect(settled).toMatchObject({
		rating: {change: expect.any(Number)},
		streak: undefined,
		match: {par: {exact: true}},
	});
	await conclusion.settle();
	expect(conclusion.snapshot()).toBe(settled);

	await conclusion.grade();
	const {match, grades} = conclusion.snapshot();
	expect(grades).not.toContain(undefined);
	expect(await store.entries()).toMatchObject([
		{par: match.par, accuracy: match.accuracy, mistakes: match.mistakes},
	]);
});

test('a game that was not saved has par but no rating', async () => {
	const {conclusion} = concluded(rated, false);
	await conclusion.settle();
	expect(conclusion.snapshot()).toMatchObject({rating: undefined, match: {par: {exact: true}}});
});

test.each([
	[today(), 1],
	[undefined, undefined],
])('a code of the date %s has a streak of %s', async (daily, streak) => {
	const {conclusion} = concluded({...matchOf('mastermind', {secret: '1234'}, ['1234']), daily});
	await conclusion.settle();
	expect(conclusion.snapshot()).toMatchObject({settled: true, rating: undefined, streak});
});
