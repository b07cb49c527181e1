import * as fs from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test, vi} from 'vitest';
import {Store} from '../../source/storage/store.js';
import {example, matchOf, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

vi.mock('node:fs', async original => {
	const real = await original();
	const spied = ['openSync', 'fsync', 'fsyncSync', 'renameSync', 'unlinkSync', 'writeFileSync'];
	return {...real, ...Object.fromEntries(spied.map(name => [name, vi.fn(real[name])]))};
});
afterEach(() => vi.resetAllMocks());

const failure = code => Object.assign(new Error(code), {code});
const first = matchOf('maxit', {board: example, opponent: 'human'});
const finished = ['a2', 'a3', 'c3', 'c1', 'b1', 'a1'];

function open(folder = path.join(scratch(), 'maxit')) {
	const notify = vi.fn();
	const store = new Store(folder, notify);
	const filesOn = shelf => fs.readdirSync(path.join(folder, shelf)).sort();
	return {
		folder,
		store,
		notify,
		filesOn,
		save: (...moves) => saveIn(store, {...first, moves}),
		stored: () => store.latest('unfinished', 9).map(({moves}) => moves.join(' ')),
	};
}

/** The calls that matter to a power cut, in order. Saves are named by the order in which they first appear. */
function trace(folder) {
	const names = [];
	const nameOf = file => {
		const [name] = /\d{8}T\w+-\w+/.exec(file) ?? [];
		if (!name) return path.relative(folder, file).replace(/\.\d+$/, ' draft') || '.';
		return `save ${names.indexOf(name) + 1 || names.push(name)}`;
	};

	const calls = ['openSync', 'fsync', 'fsyncSync', 'renameSync', 'unlinkSync'].flatMap(kind =>
		fs[kind].mock.calls.map((args, index) => ({kind, args, order: fs[kind].mock.invocationCallOrder[index]})),
	);
	let opened;
	const lines = calls
		.sort((one, another) => one.order - another.order)
		.flatMap(({kind, args}) => {
			if (kind === 'openSync') opened = nameOf(args[0]);
			if (kind.startsWith('fsync')) return `flush ${opened}`;
			return {
				openSync: [],
				renameSync: `name ${nameOf(String(args[1]))}`,
				unlinkSync: `remove ${nameOf(args[0])}`,
			}[kind];
		});
	return lines.filter((line, index) => line !== lines[index - 1]);
}

test('a save is removed only after the next one and its folder are flushed, and a move waits for neither', async () => {
	const {folder, save, filesOn} = open();
	save('a2');
	await vi.waitFor(() => expect(trace(folder)).toContain('flush ..'), 30_000);
	save(...finished);
	expect([filesOn('unfinished').length, fs.fsyncSync.mock.calls]).toEqual([1, []]);
	await vi.waitFor(() => expect(filesOn('unfinished')).toEqual([]), 30_000);
	expect(trace(folder).join(', ')).toMatch(
		/^name save 1, flush save 1, flush unfinished, flush \., flush \.\., name save 2, flush save 2, flush finished, flush \., remove save 1$/,
	);
});

test('a folder that is made during a flush is flushed too, before the save that it replaces goes', () => {
	const {folder, store, save} = open(scratch());
	save('a2');
	save(...finished);
	store.flush();
	expect(trace(folder).slice(-4)).toEqual(['flush save 2', 'flush finished', 'flush .', 'remove save 1']);
});

test('a burst of moves is flushed once more, and the end of the program waits for that', () => {
	const {folder, store, save, filesOn} = open(scratch());
	for (let length = 1; length <= 4; length++) save(...finished.slice(0, length));
	store.flush();
	expect(trace(folder).filter(line => /flush save|remove/.test(line))).toEqual([
		...['flush save 1', 'flush save 1', 'flush save 4'],
		...['remove save 3', 'remove save 2', 'remove save 1'],
	]);
	expect(filesOn('unfinished')).toHaveLength(1);
});

test('the preferences are flushed before they take the old ones’ place', () => {
	const {folder, store} = open(scratch());
	store.preferences.remember('maxit', {size: '4'});
	store.flush();
	expect(trace(folder)).toEqual(['flush preferences.json draft', 'name preferences.json', 'flush .']);
});

test.each([
	['whole', text => text, 'a2 a3', 1],
	['empty', () => '', 'a2', 2],
])('after a power cut with the new save %s, the game is there once', (_, content, moves, files) => {
	const before = open();
	fs.fsync.mockReturnValue();
	before.save('a2');
	before.save('a2', 'a3');
	const newer = path.join(before.folder, 'unfinished', before.filesOn('unfinished')[1]);
	fs.writeFileSync(newer, content(fs.readFileSync(newer)));

	const {store, stored, filesOn, notify} = open(before.folder);
	expect([stored(), stored()]).toEqual([[moves], [moves]]);
	store.flush();
	expect([filesOn('unfinished').length, notify.mock.calls]).toEqual([files, []]);
});

test('a write that is cut short keeps the last save, is reported once, and saving picks up again', async () => {
	const {writeFileSync} = await vi.importActual('node:fs');
	const {store, save, stored, notify, filesOn} = open();
	save('a1');
	fs.writeFileSync.mockImplementation((file, text) => {
		writeFileSync(file, text.slice(0, 40));
		throw failure('EFBIG');
	});
	save('a1', 'a2');
	save('a1', 'a2', 'a3');
	store.preferences.remember('maxit', {size: '7'});
	store.flush();
	expect([store.failing, stored(), filesOn('unfinished').length, store.preferences.recall('maxit')]).toEqual([
		true,
		['a1'],
		1,
		{size: '7'},
	]);
	expect(notify.mock.calls.flat()).toEqual([
		expect.stringContaining('game is not being saved (EFBIG)'),
		expect.stringContaining('choices are not being saved'),
	]);
	fs.writeFileSync.mockReset();
	save('a1', 'a2', 'a3');
	expect([store.failing, stored()]).toEqual([false, ['a1 a2 a3']]);
});

test.each([
	['file', 0, 'EIO', 2],
	['folder', 1, 'EIO', 2],
	['folder', 1, 'EINVAL', 1],
])('when flushing the %s (call %i) gives %s, %i saves are kept', (_, call, code, kept) => {
	const {store, save, filesOn} = open();
	save('a1');
	store.flush();
	let calls = 0;
	fs.fsyncSync.mockImplementation(() => {
		if (calls++ === call) throw failure(code);
	});
	save('a1', 'a2');
	store.flush();
	expect([filesOn('unfinished').length, store.failing]).toEqual([kept, kept === 2]);
});

test('a save that another copy has replaced before it is flushed is no failure', () => {
	const {folder, store, save, filesOn} = open();
	save('a1');
	save('a1', 'a2');
	fs.rmSync(path.join(folder, 'unfinished', filesOn('unfinished')[1]));
	store.flush();
	expect([store.failing, filesOn('unfinished').length]).toEqual([false, 1]);
});

const mended = index => ({kind: 'mended', match: 'a', index});

test('an event of training is written whole, and then flushed', () => {
	const {folder, store} = open(scratch());
	store.progress.add(mended(1));
	store.flush();
	expect(trace(folder).join(', ')).toMatch(
		/^name (progress\/mended-\w+\.json), flush \1, flush progress, flush \.$/,
	);
});

test.each(['writeFileSync', 'fsyncSync'])(
	'an event whose %s fails counts, and the next one catches up',
	call => {
		const {folder, store, notify} = open(scratch());
		fs[call].mockImplementationOnce(() => {
			throw failure('ENOSPC');
		});
		store.progress.add(mended(1));
		store.flush();
		expect([...store.progress.read().mended]).toEqual(['a:1']);
		expect(notify).toHaveBeenCalledExactlyOnceWith(
			expect.stringContaining('progress is not being saved (ENOSPC)'),
		);
		store.progress.add(mended(2));
		store.flush();
		expect([...open(folder).store.progress.read().mended]).toEqual(['a:1', 'a:2']);
	},
);

test('a failed flush keeps the old preferences whole, and the next catches up, once for a burst', () => {
	const {folder, store} = open(scratch());
	const stored = game => open(folder).store.preferences.recall(game);
	store.preferences.remember('maxit', {size: '4'});
	store.flush();
	fs.fsyncSync.mockImplementationOnce(() => {
		throw failure('ENOSPC');
	});
	store.preferences.remember('maxit', {size: '6'});
	store.flush();
	expect([stored('maxit'), fs.readdirSync(folder)]).toEqual([{size: '4'}, ['preferences.json']]);
	fs.renameSync.mockClear();
	for (const pegs of ['3', '4', '5']) store.preferences.remember('mastermind', {pegs});
	store.flush();
	expect([stored('maxit'), stored('mastermind')]).toEqual([{size: '6'}, {pegs: '5'}]);
	expect(fs.renameSync).toHaveBeenCalledTimes(2);
});

const refuseOnce = call =>
	call.mockImplementationOnce(() => {
		throw failure('EROFS');
	});

test("a game that can't be deleted stays, with a notice", async () => {
	const {store, save, stored, notify} = open();
	save('a1');
	refuseOnce(fs.writeFileSync);
	store.delete((await store.entries())[0]);
	expect([stored(), notify.mock.calls]).toEqual([['a1'], [["That game can't be deleted (EROFS)."]]]);
});

test("findings that can't be written leave the game as it was, with a notice", () => {
	const {store, save, notify} = open();
	const match = save(...finished);
	refuseOnce(fs.writeFileSync);
	store.amend({...match, accuracy: 50});
	store.flush();
	expect(store.latest('finished', 9).map(({accuracy}) => accuracy)).toEqual([undefined]);
	expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('not being saved (EROFS)'));
});

test("an old save that can't be removed is reported, and is not listed", () => {
	const {store, save, stored, notify} = open();
	save('a1');
	refuseOnce(fs.unlinkSync);
	save('a1', 'a2');
	store.flush();
	expect([stored(), notify.mock.calls]).toEqual([['a1 a2'], [[expect.stringContaining('EROFS')]]]);
	store.flush();
});
