import {cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Store} from '../../source/storage/store.js';
import {gradingMethod} from '../../source/match/match.js';
import {openMistakes} from '../../source/training/courses.js';
import {scratch} from '../support/scratch.js';

function open(folder = scratch()) {
	const notify = vi.fn();
	const store = new Store(folder, notify);
	onTestFinished(() => store.flush());
	const {progress} = store;
	return {
		folder,
		store,
		notify,
		progress,
		solve: (seed, clean = true) =>
			progress.add({kind: 'puzzle', game: 'maxit', seed, level: 1, levelChosen: false, clean}),
		standing: () => progress.read().puzzles.maxit,
	};
}

function withTotals(totals) {
	const folder = scratch();
	writeFileSync(`${folder}/progress.json`, JSON.stringify({version: 2, ...totals}));
	return open(folder);
}

test('puzzles in three windows at once all count', () => {
	const folder = scratch();
	const windows = [open(folder), open(folder), open(folder)];
	for (let puzzle = 0; puzzle < 60; puzzle++) windows[puzzle % 3].solve(`${puzzle}`);
	for (const {standing} of [...windows, open(folder)])
		expect(standing()).toMatchObject({level: 5, solved: 60, tried: 60});
});

test('folders merge in either direction, and twice over, with no event counted twice', () => {
	const one = withTotals({puzzles: {maxit: {level: 3, solved: 7, tried: 9}}, mended: ['5:0']});
	const two = withTotals({puzzles: {maxit: {level: 2, solved: 3, tried: 4}}, offered: true});
	one.solve('a');
	one.solve('both');
	two.solve('both', false);
	two.progress.add({kind: 'mended', match: 'abc', index: 2});
	cpSync(two.folder, one.folder, {recursive: true});
	cpSync(one.folder, two.folder, {recursive: true});
	for (const name of readdirSync(`${two.folder}/progress`))
		cpSync(`${two.folder}/progress/${name}`, `${two.folder}/progress/Copy of ${name}`);
	const [first, second] = [one, two].map(({folder}) => open(folder).progress.read());
	expect(first).toMatchObject({
		puzzles: {maxit: {tried: 11}},
		mended: new Set(['5:0', 'abc:2']),
		offered: true,
	});
	expect({...second, events: []}).toEqual({...first, events: []});
});

test('the first try stands, even if the clock has gone back since', () => {
	const {folder, solve} = open();
	solve('a', false);
	const clock = vi.spyOn(Date, 'now').mockReturnValue(1000);
	open(folder).solve('a');
	clock.mockRestore();
	expect(open(folder).standing()).toMatchObject({solved: 0, tried: 1});
});

test("version 2's totals are the starting point, and its file is left as it is", () => {
	const {folder, solve, standing} = withTotals({puzzles: {maxit: {level: 9, lead: -4, solved: 7, tried: 9}}});
	const text = readFileSync(`${folder}/progress.json`, 'utf8');
	solve('a', false);
	expect(standing()).toEqual({level: 4, lead: 0, solved: 7, tried: 10});
	expect(readFileSync(`${folder}/progress.json`, 'utf8')).toBe(text);
});

test('a mistake that was put right in version 2 stays so when its game is graded again', async () => {
	const {folder, store, progress} = withTotals({mended: ['1799062314224:2']});
	cpSync('fixtures/saves/version-2/finished', `${folder}/finished`, {recursive: true});
	const match = store.open((await store.entries()).at(-1));
	store.amend({...match, mistakes: [0, 2, 4], method: gradingMethod});
	const waiting = openMistakes(await store.entries(), progress.read());
	expect(waiting.filter(({entry}) => entry.id === match.id).map(({index}) => index)).toEqual([0, 4]);
});

test('the offer of the guided game is remembered', () => {
	const {folder, progress} = open();
	expect(progress.read().offered).toBe(false);
	progress.add({kind: 'offered'});
	expect(open(folder).progress.read().offered).toBe(true);
});

test.each([
	['progress.json', '{"version":2,"mended":7}', 1],
	['progress/a.json', '{"version":3,"kind":"mend', 1],
	['progress/a.json', '{"version":3,"kind":"puzzle","time":1}', 1],
	['progress/a.json', '{"version":3,"kind":"of a later release","time":1}', 0],
	['progress/a.json', '', 0],
])('%s of %j is left alone, with %i notices, and the rest counts', (name, text, notices) => {
	const {folder, solve, standing, notify} = open();
	mkdirSync(`${folder}/progress`);
	writeFileSync(`${folder}/${name}`, text);
	solve('a');
	expect([standing().tried, readFileSync(`${folder}/${name}`, 'utf8')]).toEqual([1, text]);
	expect(new Set(notify.mock.calls.flat()).size).toBe(notices);
});
