import {existsSync, readdirSync, renameSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {currentRating} from '../../source/records/rating.js';
import {Store} from '../../source/storage/store.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {maxit} from '../support/summaries.js';

const casual = () => playedBy('random', matchOf('maxit'));
const rated = () => playedBy('random', matchOf('maxit', {start: 'fair'}));
const begun = match => ({...match, moves: match.moves.slice(0, 2)});
const par = {value: 2, exact: true};

function open(...matches) {
	const folder = scratch();
	const store = new Store(folder, vi.fn());
	onTestFinished(() => store.flush());
	for (const match of matches) saveIn(store, match);
	store.flush();
	const entries = async () => new Store(folder, vi.fn()).entries();
	return {folder, store, entries, remove: async () => store.delete((await store.entries())[0])};
}

function giveName(folder) {
	renameSync(`${folder}/finished/${readdirSync(`${folder}/finished`)[0]}`, `${folder}/finished/mine.json`);
}

test('a game that counts for nothing leaves no file, even just after a move', async () => {
	const match = casual();
	const {store, remove} = open(begun(match));
	saveIn(store, {...match, moves: match.moves.slice(0, 3)});
	expect([store.resumable, store.isEmpty()]).toEqual([true, false]);
	await remove();
	expect([store.resumable, store.isEmpty()]).toEqual([false, true]);
});

test('a rated game goes from the history but not from the rating, and a late review does not bring it back', async () => {
	const match = rated();
	const {store, entries, remove} = open(match);
	const rating = currentRating(await entries(), maxit);
	await remove();
	store.amend({...match, par});
	expect([store.latest('finished', 9), currentRating(await entries(), maxit)]).toEqual([[], rating]);
});

test('deleting a rated game that has begun is a loss, and so is a daily', async () => {
	const {store, entries, remove} = open(begun(rated()));
	await remove();
	saveIn(store, {...matchOf('mastermind', {}, ['1111']), daily: '2027-01-04'});
	await remove();
	const lost = {deleted: true, resigned: 0, result: {winner: 1}};
	expect([await entries(), store.hasUnfinished()]).toMatchObject([[lost, lost], false]);
});

test("a review's notes are kept in the game's place and time, and written only when they change", async () => {
	const [older, newer] = [casual(), casual()];
	const {store, entries} = open(older, newer);
	const before = await entries();
	store.amend({...older, par});
	store.amend(newer);
	expect(await entries()).toEqual([
		before[0],
		{...before[1], par, file: expect.anything(), replaces: [before[1].file.name]},
	]);
});

test('a review saves no game that is unfinished, from elsewhere or deleted', async () => {
	const [unfinished, deleted] = [begun(casual()), casual()];
	const {store, entries, remove} = open(unfinished, deleted);
	await remove();
	for (const match of [unfinished, deleted, casual()]) store.amend({...match, par});
	expect(await entries()).toMatchObject([{par: undefined, result: undefined}]);
});

test('a file that a person named is not replaced by a review, but can be deleted', async () => {
	const {folder, store, entries, remove} = open(rated());
	giveName(folder);
	store.amend({...store.latest('finished', 1)[0], par});
	expect(await entries()).toMatchObject([{par: undefined, file: {name: 'mine'}}]);
	await remove();
	expect(existsSync(`${folder}/finished/mine.json`)).toBe(false);
});

test('the Nth game is counted without the deleted ones', async () => {
	const {store, remove} = open(...['a', 'b'].map(seed => ({...casual(), seed})), rated());
	await remove();
	expect(store.latest('finished', 1, 1)).toMatchObject([{seed: 'a'}]);
});
