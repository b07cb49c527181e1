import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import writeFileAtomic from 'write-file-atomic';
import {attempt, Refusal} from '../../source/games/refusal.js';
import {replay} from '../../source/match/match.js';
import {toMatch} from '../../source/storage/record.js';
import {Shelf} from '../../source/storage/shelf.js';
import {Store} from '../../source/storage/store.js';
import {example, matchOf} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

function open(folder = scratch()) {
	const notify = vi.fn();
	const store = new Store(folder, notify);
	const save = (saved, moves = saved.match.moves) => {
		const match = {...saved.match, moves};
		store.save(saved, match, replay(match).view);
		return saved;
	};

	return {
		folder,
		store,
		notify,
		save,
		stored: () => store.unfinished(99).map(({match}) => match.moves.join(' ')),
	};
}

const maxit = () => ({match: matchOf('maxit', {board: example, opponent: 'human'})});
const fixture = 'fixtures/saves/version-1';
const records = ['finished', 'unfinished'].flatMap(shelf =>
	readdirSync(`${fixture}/${shelf}`).map(name =>
		JSON.parse(readFileSync(`${fixture}/${shelf}/${name}`, 'utf8')),
	),
);

test('a match has one file, and a new match never takes another one’s place', () => {
	const {store, save, stored} = open();
	expect(store.hasUnfinished()).toBe(false);
	save(save(maxit(), ['a1']), ['a1', 'a2']);
	save(maxit(), ['b2']);
	expect([store.hasUnfinished(), stored(), store.unfinished(1).length]).toEqual([true, ['b2', 'a1 a2'], 1]);
});

test('two copies that continue one match keep both lines of play', () => {
	const one = open();
	const two = open(one.folder);
	one.save(maxit(), ['a1']);
	const [[first], [second]] = [one.store.unfinished(1), two.store.unfinished(1)];
	one.save(first, ['a1', 'a2']);
	two.save(second, ['a1', 'b1']);
	expect(one.stored().sort()).toEqual(['a1 a2', 'a1 b1']);
});

test('a finished match stays on record after an undo', async () => {
	const {store, save, stored} = open();
	const moves = ['a2', 'a3', 'c3', 'c1', 'b1', 'a1'];
	const saved = save(save(maxit(), ['a2']), moves);
	expect([stored(), store.lastFinished().moves]).toEqual([[], moves]);
	save(saved, ['a2']);
	expect([stored(), await store.played()]).toMatchObject([['a2'], [{winner: 0, assisted: false}]]);
});

test('the stats get every finished match, oldest first', async () => {
	const {store, save} = open();
	for (let game = 0; game < 120; game++)
		save({match: matchOf('mastermind', {secret: '1234'})}, [...Array(game % 9).fill('1111'), '1234']);
	expect((await store.played()).map(({tally}) => tally)).toEqual(
		Array.from({length: 120}, (_, game) => (game % 9) + 1),
	);
});

test('a burst of saves leaves no pile of open files', async () => {
	const {save} = open();
	const saved = maxit();
	for (let count = 0; count < 200; count++) save(saved, ['a1']);
	await Promise.resolve();
	expect(process.getActiveResourcesInfo().filter(kind => kind.startsWith('FSReq')).length).toBeLessThan(20);
});

test('a save does not show the code', () => {
	const {file} = open().save({match: matchOf('mastermind', {secret: '654321', pegs: '6'})}, ['111111']);
	expect(readFileSync(file, 'utf8')).not.toContain('654321');
});

test('a full disk keeps the last save, is reported once, and saving picks up again', () => {
	const {store, save, stored, notify} = open();
	const saved = save(maxit(), ['a1']);
	const write = vi.spyOn(writeFileAtomic, 'sync').mockImplementation(() => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	save(save(saved, ['a1', 'a2']), ['a1', 'a2', 'a3']);
	store.preferences.remember('maxit', {size: '7'});
	expect([store.failing, stored(), store.preferences.recall('maxit')]).toEqual([true, ['a1'], {size: '7'}]);
	expect(notify.mock.calls.flat()).toEqual([
		expect.stringContaining('not being saved (ENOSPC)'),
		expect.stringContaining('choices are not being saved'),
	]);
	write.mockRestore();
	save(saved);
	expect([store.failing, stored()]).toEqual([false, ['a1 a2 a3']]);
});

const unfinished = records.find(({game, result}) => game === 'maxit' && !result);
const changed = change => JSON.stringify({...unfinished, ...change});

test.each([
	['cut off', changed({}).slice(0, 80), 'it is damaged'],
	['empty', '', 'it is damaged'],
	['huge', changed({seed: 'x'.repeat(2e6)}), 'it is damaged'],
	['newer', changed({version: 2, moves: 7}), 'it is from a newer version of maxit'],
	['of another game', changed({game: 'chess'}), 'this version of maxit lacks'],
	['with an illegal move', changed({moves: ['a1', 'a1']}), 'move 2: a1 is empty'],
	['with a false result', changed({result: {winner: 0}}), 'it is damaged'],
	[
		'over before it began',
		changed({
			moves: [],
			result: {winner: 0},
			deal: {...unfinished.deal, setup: {size: 2, cells: Array(4).fill(null), current: null, reach: 'both'}},
		}),
		'it is damaged',
	],
])('a file that is %s is reported and left as it is', (_, text, cause) => {
	const {folder, save, stored, notify} = open();
	save(maxit(), ['a1']);
	writeFileSync(`${folder}/unfinished/9.json`, text);
	expect(stored()).toEqual(['a1']);
	expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(`${cause}.*9\\.json$`));
	expect(readFileSync(`${folder}/unfinished/9.json`, 'utf8')).toBe(text);
});

test('odd things among the saves are reported or passed over', async () => {
	const {folder, store, notify} = open();
	mkdirSync(`${folder}/finished/1.json`, {recursive: true});
	symlinkSync('2.json', `${folder}/finished/2.json`);
	writeFileSync(`${folder}/finished/3.json`, changed({}));
	writeFileSync(`${folder}/finished/3.json.12345`, 'half a write');
	expect(await store.played()).toEqual([]);
	expect(notify.mock.calls.flat()).toEqual(
		['damaged', 'ELOOP', 'damaged'].map(cause => expect.stringContaining(cause)),
	);
});

test('a folder of newer files gets a few notices, not one each', () => {
	const {folder, stored, notify} = open();
	mkdirSync(`${folder}/unfinished`);
	for (let file = 0; file < 20; file++) writeFileSync(`${folder}/unfinished/${file}.json`, '{"version":2}');
	expect([stored(), new Set(notify.mock.calls.flat()).size]).toEqual([[], 4]);
});

test('a file that goes while the folder is read is no damage', () => {
	const {folder, save, notify} = open();
	const [older] = [save(maxit(), ['a1']), save(maxit(), ['a2'])];
	const reading = new Shelf(`${folder}/unfinished`, notify).read(data => data.moves);
	expect(reading.next().value).toEqual(['a2']);
	rmSync(older.file);
	expect([reading.next().done, notify.mock.calls]).toEqual([true, []]);
});

test("choices are remembered beside other games', and a newer file is left alone", () => {
	const {folder, store} = open();
	store.preferences.remember('maxit', {size: '7'});
	open(folder).store.preferences.remember('tictactoe', {opponent: 'expert'});
	expect(open(folder).store.preferences.recall('maxit')).toEqual({size: '7'});

	writeFileSync(`${folder}/preferences.json`, '{"version":2}');
	const later = open(folder);
	expect(later.store.preferences.recall('maxit')).toEqual({});
	later.store.preferences.remember('maxit', {size: '4'});
	expect(readFileSync(`${folder}/preferences.json`, 'utf8')).toBe('{"version":2}');
	expect(later.notify).toHaveBeenCalledWith(expect.stringContaining('newer version'));
});

test('format version 1 opens whole', async () => {
	const {folder, store, notify} = open();
	cpSync(fixture, folder, {recursive: true});
	const views = store.unfinished(9).map(({match}) => [match.game.id, match.assisted, replay(match).view]);
	expect(views).toMatchObject([
		['tictactoe', false, {cells: {0: 1, 4: 0}}],
		['mastermind', true, {phase: 'guess', clues: [{guess: '1211', answer: '1,2'}]}],
		['mastermind', false, {phase: 'repair'}],
		['maxit', false, {position: {reach: 'row', size: 4}, captures: {length: 2}}],
		['maxit', false, {scores: [15, 22]}],
	]);
	expect(await store.played()).toMatchObject([{winner: 0}, {winner: 0, tally: 2}, {winner: null}]);
	expect(store.lastFinished().moves).toHaveLength(9);
	expect(store.preferences.recall('maxit')).toMatchObject({size: '6', opponent: 'expert'});
	expect(notify).not.toHaveBeenCalled();
});

test('a save with any part changed is a playable match or a refusal', () => {
	const unsealed = records.map(record =>
		typeof record.deal === 'string' ? {...record, deal: JSON.parse(atob(record.deal))} : record,
	);
	const mutate = (value, [choice, ...path], junk) => {
		if (
			choice === undefined ||
			typeof value !== 'object' ||
			value === null ||
			Object.keys(value).length === 0
		)
			return junk;
		const key = Object.keys(value)[choice % Object.keys(value).length];
		return Object.assign(structuredClone(value), {[key]: mutate(value[key], path, junk)});
	};

	const junk = fc.oneof(
		fc.jsonValue(),
		fc.integer({min: -2, max: 12}),
		fc.constantFrom('a1', '1 1', '1122', '0,0', 'human', null, false),
	);
	fc.assert(
		fc.property(
			fc.constantFrom(...records, ...unsealed),
			fc.array(fc.nat(), {maxLength: 5}),
			junk,
			(record, path, value) => {
				const match = attempt(() => toMatch(mutate(record, path, value)));
				if (match instanceof Refusal) expect(match.message).toMatch(/^\P{Cc}+$/u);
				else
					expect(match.game.wording.board(replay(match).view, ['A', 'B']).join()).not.toMatch(
						/undefined|NaN/,
					);
			},
		),
		{numRuns: 5000},
	);
});
