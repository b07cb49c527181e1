import {cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {afterEach, beforeEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {historyOf} from '../../source/records/history.js';
import {currentRating} from '../../source/records/rating.js';
import {toMatch} from '../../source/storage/record.js';
import {entryOf, Store} from '../../source/storage/store.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {maxit} from '../support/summaries.js';

// Each look at the clock finds it later, so that what two windows do has an order.
let now;
beforeEach(() => {
	now = Date.UTC(2027, 5, 1);
	vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
});
afterEach(() => vi.restoreAllMocks());

const dealt = matchOf('maxit', {size: '5', start: 'fair', opponent: 'greedy'});
const played = playedBy('greedy', dealt);
const upTo = length => ({...played, moves: played.moves.slice(0, length)});
const otherSecond = ['0', '1', '2', '3', '4', '5']
	.map(seed => playedBy('random', {...upTo(1), seed}).moves[1])
	.find(move => move !== played.moves[1]);
const fork = {...played, moves: [played.moves[0], otherSecond]};

function open(folder = scratch()) {
	const store = new Store(folder, notice => expect.fail(notice));
	onTestFinished(() => store.flush());
	return {
		folder,
		store,
		save(match) {
			saveIn(store, match);
			store.flush();
		},
		resume: () => store.latest('unfinished', 1)[0],
		/** The history's entries, once the quick look at each shelf has been seen to agree with them. */
		async listed() {
			const fresh = new Store(folder, notice => expect.fail(notice));
			const quick = ['unfinished', 'finished'].flatMap(shelf => fresh.latest(shelf, 99));
			const entries = historyOf(await fresh.entries()).map(({entry}) => entry);
			const byShelf = entries.toSorted((one, another) => !!one.result - !!another.result);
			expect(quick).toEqual(byShelf.map(entry => fresh.open(entry)));
			fresh.flush();
			return entries;
		},
		rating: async () => currentRating(await store.entries(), maxit),
		/** Copies the folder, and returns what puts the old files back. */
		backUp() {
			const backup = scratch();
			cpSync(folder, backup, {recursive: true});
			return () => cpSync(backup, folder, {recursive: true});
		},
	};
}

/** Two windows that have both opened a game after its first move. */
function twoWindows() {
	const one = open();
	one.save(upTo(1));
	const two = open(one.folder);
	two.resume();
	return [one, two];
}

describe('a backup that is copied back', () => {
	test('does not bring back a game that has been finished since, and its stale file goes', async () => {
		const {store, save, backUp, listed, resume} = open();
		save(upTo(1));
		const restore = backUp();
		save(played);
		restore();
		expect([resume(), await listed()]).toMatchObject([undefined, [{id: played.id, practice: false}]]);
		store.flush();
		expect(store.hasUnfinished()).toBe(false);
	});

	test.each([
		['played on', [upTo(4)]],
		['undone', [{...upTo(1), assisted: true}]],
		['undone and played otherwise', [upTo(1), fork].map(match => ({...match, assisted: true}))],
	])('leaves a game that was %s where it is', async (_, states) => {
		const {save, backUp, listed, resume} = open();
		save(upTo(2));
		const restore = backUp();
		for (const state of states) save(state);
		const later = states.at(-1);
		restore();
		expect([resume().moves, (await listed()).length]).toEqual([later.moves, 1]);
	});

	test.each([
		['finished', played],
		['rated', upTo(2)],
		['unrated', {...upTo(2), assisted: true}],
		['not begun', upTo(0)],
	])('does not bring back a %s game that was deleted, or change the rating', async (_, match) => {
		const {store, save, backUp, listed, rating} = open();
		save(match);
		const restore = backUp();
		store.delete((await store.entries())[0]);
		const before = await rating();
		restore();
		expect([await listed(), await rating()]).toEqual([[], before]);
	});

	test('does not take back what a review found', async () => {
		const {store, save, backUp, listed} = open();
		save(played);
		const restores = [10, 20, 30].map(accuracy => {
			const restore = backUp();
			store.amend({...played, accuracy});
			store.flush();
			return restore;
		});
		for (const restore of restores.slice(0, 2)) restore();
		expect(await listed()).toMatchObject([{accuracy: 30}]);
	});
});

describe('a game in two windows', () => {
	test('counts by the first to finish, and the other ending is kept as practice', async () => {
		const [one, two] = twoWindows();
		two.save({...upTo(1), resigned: 0});
		const rating = await one.rating();
		one.save(played);
		expect(await one.listed()).toMatchObject([
			{length: played.moves.length, practice: true},
			{resigned: 0, practice: false},
		]);
		one.store.amend({...played, accuracy: 40});
		// This window has not opened that ending.
		one.store.amend({...upTo(1), resigned: 0, accuracy: 99});
		expect((await one.listed()).map(({accuracy}) => accuracy)).toEqual([40, undefined]);
		one.store.delete(entryOf(played, await one.store.entries()));
		expect([await one.listed(), await one.rating()]).toMatchObject([[{resigned: 0}], rating]);
	});

	test('is not offered once the other window has finished it, but keeps its file', async () => {
		const [one, two] = twoWindows();
		one.save(played);
		two.save(fork);
		expect([two.store.resumable, two.resume(), (await two.listed()).length]).toEqual([false, undefined, 1]);
		expect(readdirSync(`${two.folder}/unfinished`)).toHaveLength(1);
	});

	test.each([0, 1])('keeps both lines of play, and deleting line %i is no loss', async index => {
		const [one, two] = twoWindows();
		one.save(upTo(2));
		two.save(fork);
		expect(one.store.resumable).toBe(true);
		const restore = one.backUp();
		const lines = await one.listed();
		expect(lines).toMatchObject([{forked: true}, {forked: true}]);
		one.store.delete(lines[index]);
		restore();
		expect(await one.listed()).toMatchObject([{line: lines[1 - index].line, forked: false}]);
		expect(await one.rating()).toBeUndefined();
	});

	test.each([false, true])('goes on in one line and keeps the other, with help: %s', async assisted => {
		const [one, two] = twoWindows();
		one.save({...upTo(2), assisted});
		two.save({...fork, assisted});
		// The menu opens them all.
		one.store.latest('unfinished', 9);
		one.save({...upTo(3), assisted});
		expect(readdirSync(`${one.folder}/unfinished`)).toHaveLength(2);
		expect((await one.listed()).map(({length}) => length)).toEqual([3, 2]);
	});

	test('is assisted if help was taken in either before the end', async () => {
		const [one, two] = twoWindows();
		two.save({...upTo(1), assisted: true});
		one.save(upTo(2));
		expect(open(one.folder).resume().assisted).toBe(true);
		one.save(played);
		two.save({...fork, assisted: true});
		expect([await one.listed(), await one.rating()]).toMatchObject([[{assisted: true}], undefined]);
	});

	test('is not assisted by help that was taken after the end', async () => {
		const [one, two] = twoWindows();
		one.save(played);
		two.save({...upTo(1), assisted: true});
		expect(await one.listed()).toMatchObject([{assisted: false}]);
	});
});

describe('the saves of every version', () => {
	function fixtures(version) {
		const player = open();
		cpSync(`fixtures/saves/version-${version}`, player.folder, {recursive: true});
		const files = ['finished', 'unfinished'].flatMap(shelf =>
			readdirSync(`${player.folder}/${shelf}`).map(name => [`${player.folder}/${shelf}`, name]),
		);
		return {...player, files};
	}

	const facts = entries => entries.map(({id, time, practice}) => ({id, time, practice}));

	test.each([1, 2, 3])('count once beside their copies: %i', async version => {
		const {files, listed} = fixtures(version);
		const before = facts(await listed());
		for (const [folder, name] of files)
			for (const copy of [name.replace('.json', ' (conflicted copy).json'), `Copy of ${name}`])
				cpSync(`${folder}/${name}`, `${folder}/${copy}`);
		expect(facts(await listed())).toEqual(before);
	});

	test.each([2, 3])('keep their order under other names: %i', async version => {
		const {files, listed} = fixtures(version);
		const before = facts(await listed());
		for (const [index, [folder, name]] of files.entries())
			renameSync(`${folder}/${name}`, `${folder}/game ${index}.json`);
		expect(facts(await listed())).toEqual(before);
	});

	test.each([1, 2])('keep their identity when they are finished or graded: %i', async version => {
		const {store, save, listed, backUp} = fixtures(version);
		const restore = backUp();
		const ids = async () => (await listed()).map(({id}) => id).sort();
		const before = await ids();
		for (const match of store.latest('finished', 99)) store.amend({...match, accuracy: 12});
		for (const match of store.latest('unfinished', 99)) save({...match, resigned: 0});
		restore();
		expect([await ids(), store.latest('unfinished', 99)]).toEqual([before, []]);
		expect((await listed()).at(-1).accuracy).toBe(12);
	});

	test('have derived identities that never change, since later saves hold them', async () => {
		const oldest = async version => (await fixtures(version).listed()).at(-1).id;
		expect([await oldest(1), await oldest(2)]).toEqual(['450376ab6ffd', 'e0b229852539']);
	});
});

describe('saves that hold no identity', () => {
	const {seed, deal} = dealt;
	const resigned = {resigned: 0, result: {winner: 1}};

	/** A folder with saves of one deal, a second apart. Each is a match and any other fields. */
	function folderOf(version, ...saves) {
		const player = open();
		for (const [index, [{moves}, more]] of saves.entries()) {
			const time = version === 1 ? undefined : Date.UTC(2027, 0, 1, 0, 0, index);
			const record = {version, game: 'maxit', seed, deal, moves, assisted: false, time, ...more};
			const folder = `${player.folder}/${record.result ? 'finished' : 'unfinished'}`;
			mkdirSync(folder, {recursive: true});
			writeFileSync(`${folder}/20270101T00000${index}000Z-old.json`, JSON.stringify(record));
		}

		return player;
	}

	const helped = {assisted: true};
	const rematch = {...helped, series: {reversed: false}};
	const retry = {...helped, practice: true};

	test.each([
		['a stale copy', 2, [[upTo(1)], [upTo(3), resigned]], 1],
		['a stale copy', 1, [[upTo(1)], [upTo(3), resigned]], 1],
		['a copy from before a hint', 2, [[upTo(1)], [upTo(3), {...helped, ...resigned}]], 1],
		[
			'a copy from after a hint',
			2,
			[
				[upTo(1), helped],
				[upTo(3), helped],
			],
			1,
		],
		['a second window', 2, [[upTo(3), resigned], [fork]], 1],
		[
			'a rematch with the same moves',
			2,
			[
				[upTo(3), resigned],
				[upTo(3), {...rematch, ...resigned}],
			],
			2,
		],
		[
			'two rematches',
			2,
			[
				[upTo(3), {...rematch, ...resigned}],
				[upTo(3), {...rematch, ...resigned}],
			],
			2,
		],
		[
			'a rematch under way',
			2,
			[
				[upTo(3), {...rematch, ...resigned}],
				[upTo(1), rematch],
			],
			2,
		],
		[
			'two retries',
			2,
			[
				[upTo(3), resigned],
				[fork, retry],
				[upTo(3), {...retry, ...resigned}],
			],
			3,
		],
		['a second leg', 2, [[upTo(1)], [upTo(2), {...helped, deal: maxit.swap(deal)}]], 2],
		[
			'a seed played twice',
			1,
			[
				[upTo(3), resigned],
				[fork, resigned],
			],
			2,
		],
	])('with %s, in version %i', async (_, version, saves, games) => {
		expect(await folderOf(version, ...saves).listed()).toHaveLength(games);
	});

	test('count once if two windows finished them', async () => {
		const {listed} = folderOf(2, [upTo(3), resigned], [fork, resigned]);
		expect(await listed()).toMatchObject([{practice: true}, {practice: false, length: 3}]);
	});

	test('stay hidden when the later state is played on', async () => {
		const {save, resume, listed} = folderOf(2, [upTo(1), helped], [upTo(2), helped]);
		save({...resume(), resigned: 0});
		expect(await listed()).toMatchObject([{resigned: 0}]);
	});

	test('count once if version 2 graded them and version 1 comes back', async () => {
		const {folder, listed} = folderOf(1, [upTo(3), resigned]);
		const file = `${folder}/finished/20270101T000000000Z-old`;
		const first = JSON.parse(readFileSync(`${file}.json`, 'utf8'));
		const graded = {...first, version: 2, assisted: false, accuracy: 70, time: Date.UTC(2027, 0, 1)};
		writeFileSync(`${file}aa.json`, JSON.stringify(graded));
		expect(toMatch(graded).id).not.toBe(toMatch(first).id);
		expect(await listed()).toMatchObject([{accuracy: 70}]);
	});

	test('come last if they have no time at all', async () => {
		const {folder, save, listed} = folderOf(1, [upTo(3), resigned]);
		const file = `${folder}/finished/20270101T000000000Z-old.json`;
		for (const name of ['a', '20279999T000000000Z-b']) cpSync(file, `${folder}/finished/${name}.json`);
		rmSync(file);
		save({...played, seed: 'new'});
		expect((await listed()).map(({time}) => time > 0)).toEqual([true, false]);
	});
});
