import {existsSync, readdirSync, renameSync, rmSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {currentRating} from '../../source/records/rating.js';
import {Store} from '../../source/storage/store.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {maxit} from '../support/summaries.js';

const casual = () => playedBy('random', matchOf('maxit'));
const rated = () => playedBy('random', matchOf('maxit', {size: '5', start: 'fair'}));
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

test('a game that counts for nothing is gone, even just after a move', async () => {
	const match = casual();
	const {store, remove} = open(begun(match));
	saveIn(store, {...match, moves: match.moves.slice(0, 3)});
	expect([store.resumable, store.hasUnfinished()]).toEqual([true, true]);
	await remove();
	expect([store.resumable, store.hasUnfinished(), await store.entries()]).toEqual([false, false, []]);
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
		{
			...before[1],
			par,
			revision: 1,
			deleted: undefined,
			file: expect.anything(),
			replaces: [before[1].file.name],
		},
	]);
});

test('a review saves no game that is unfinished, from elsewhere or removed by hand', async () => {
	const [unfinished, deleted] = [begun(casual()), casual()];
	const {folder, store, entries} = open(unfinished, deleted);
	rmSync(`${folder}/finished`, {recursive: true});
	for (const match of [unfinished, deleted, casual()]) store.amend({...match, par});
	expect((await entries()).map(({par, result}) => [par, result])).toEqual([[undefined, undefined]]);
});

test('a file that a person named is left beside its review', async () => {
	const {folder, store, entries} = open(rated());
	giveName(folder);
	store.amend({...store.latest('finished', 1)[0], par});
	store.flush();
	expect([await entries(), existsSync(`${folder}/finished/mine.json`)]).toMatchObject([[{par}], true]);
});

test('a file that a person named can be deleted, and its name given to another game', async () => {
	const {folder, store, remove} = open(rated());
	giveName(folder);
	await remove();
	expect(existsSync(`${folder}/finished/mine.json`)).toBe(false);
	const other = open({...casual(), seed: 'other'});
	giveName(other.folder);
	renameSync(`${other.folder}/finished/mine.json`, `${folder}/finished/mine.json`);
	expect(store.latest('finished', 9)).toMatchObject([{seed: 'other'}]);
});

test("amendments do not lengthen a save's name", () => {
	const match = casual();
	const {folder, store} = open(match);
	const lengths = () => readdirSync(`${folder}/finished`).map(name => name.length);
	const before = lengths();
	for (let accuracy = 0; accuracy < 12; accuracy++) store.amend({...match, accuracy});
	store.flush();
	expect([lengths(), store.latest('finished', 9)]).toMatchObject([before, [{accuracy: 11}]]);
});

test('the Nth game is counted without the deleted ones', async () => {
	const {store, remove} = open(...['a', 'b'].map(seed => ({...casual(), seed})), rated());
	await remove();
	expect(store.latest('finished', 1, 1)).toMatchObject([{seed: 'a'}]);
});
