import {expect, onTestFinished, test, vi} from 'vitest';
import {EndingFinder} from '../../source/app/ending.js';
import {Controller} from '../../source/match/controller.js';
import {today} from '../../source/training/daily.js';
import {Store} from '../../source/storage/store.js';
import {engine, matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

const rated = playedBy('random', matchOf('maxit', {size: '4', start: 'fair', opponent: 'greedy'}));

function concluded(match, saved = true) {
	const store = new Store(scratch(), vi.fn());
	onTestFinished(() => store.flush());
	const last = new Controller(saveIn(store, match), {}).snapshot();
	return {store, finder: new EndingFinder(match, last, engine, saved ? store : undefined)};
}

test('a rated game gets its rating and par first, then its grades, and its save keeps them', async () => {
	const {store, finder} = concluded(rated);
	await finder.settle();
	const settled = finder.snapshot();
	expect(settled).toMatchObject({
		rating: {change: expect.any(Number)},
		streak: undefined,
		match: {par: {exact: true}},
	});
	await finder.settle();
	expect(finder.snapshot()).toBe(settled);

	await finder.grade();
	const {match, grades} = finder.snapshot();
	expect(grades).not.toContain(undefined);
	expect(await store.entries()).toMatchObject([
		{par: match.par, accuracy: match.accuracy, mistakes: match.mistakes},
	]);
});

test('a game that was not saved has par but no rating', async () => {
	const {finder} = concluded(rated, false);
	await finder.settle();
	expect(finder.snapshot()).toMatchObject({saved: false, match: {par: {exact: true}}});
	expect(finder.snapshot().rating).toBeUndefined();
});

test.each([
	[today(), 1],
	[undefined, undefined],
])('a code of the date %s has a streak of %s', async (daily, streak) => {
	const {finder} = concluded({...matchOf('mastermind', {secret: '1234'}, ['1234']), daily});
	await finder.settle();
	const ending = finder.snapshot();
	expect([ending.settled, ending.rating, ending.streak]).toEqual([true, undefined, streak]);
});

test('a rating is shown even if another window saves a game at that moment', async () => {
	const {store, finder} = concluded(rated);
	const settling = finder.settle();
	saveIn(store, matchOf('tictactoe', {}, ['1 1']));
	await settling;
	expect(finder.snapshot().rating).toMatchObject({change: expect.any(Number)});
});
