import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import * as fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {challengeOf} from '../../source/friends/code/sharing.js';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {findGame} from '../../source/games/registry.js';
import {gradingMethod, isGraded, replay} from '../../source/match/match.js';
import {retry} from '../../source/match/sequel.js';
import {historyJson, historyLine, historyOf} from '../../source/records/history.js';
import {statsOf} from '../../source/records/stats.js';
import {toDigest, toMatch, toRecord} from '../../source/storage/record.js';
import {Store} from '../../source/storage/store.js';
import {example, matchOf, players, saveIn} from '../support/matches.js';
import {anyJunk, mutated} from '../support/mutate.js';
import {scratch} from '../support/scratch.js';

function open(folder = scratch()) {
	const notify = vi.fn();
	const store = new Store(folder, notify);
	const save = (match, moves = match.moves) => saveIn(store, {...match, moves});
	onTestFinished(() => store.flush());
	return {
		folder,
		store,
		notify,
		save,
		stored: () => store.latest('unfinished', 99).map(({moves}) => moves.join(' ')),
	};
}

const maxit = () => matchOf('maxit', {board: example, opponent: 'human'});
const records = [1, 2, 3]
	.flatMap(version => ['finished', 'unfinished'].map(shelf => `fixtures/saves/version-${version}/${shelf}`))
	.flatMap(folder => readdirSync(folder).map(name => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))));

test('a match has one file, and a new match never takes another one’s place', () => {
	const {store, save, stored} = open();
	expect(store.hasUnfinished()).toBe(false);
	save(save(maxit(), ['a1']), ['a1', 'a2']);
	save(maxit(), ['b2']);
	expect([store.hasUnfinished(), stored(), store.latest('unfinished', 1).length]).toEqual([
		true,
		['b2', 'a1 a2'],
		1,
	]);
});

test('two copies that continue one match keep both lines of play', () => {
	const one = open();
	const two = open(one.folder);
	one.save(maxit(), ['a1']);
	const [[first], [second]] = [one.store.latest('unfinished', 1), two.store.latest('unfinished', 1)];
	one.save(first, ['a1', 'a2']);
	two.save(second, ['a1', 'b1']);
	expect(one.stored().sort()).toEqual(['a1 a2', 'a1 b1']);
});

test('a long history is read from its index, which nothing depends on', async () => {
	const {folder, store, save} = open();
	for (let game = 0; game < 120; game++)
		save(matchOf('mastermind', {secret: '1234'}, [...Array(game % 9).fill('1111'), '1234']));
	store.flush();
	const tallies = async () => (await open(folder).store.entries()).map(({result}) => result.tally).reverse();
	const wanted = Array.from({length: 120}, (_, game) => (game % 9) + 1);
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
	expect(await tallies()).toEqual(wanted);
	clock.mockRestore();

	const oldest = `${folder}/finished/${readdirSync(`${folder}/finished`).sort()[0]}`;
	const text = readFileSync(oldest);
	writeFileSync(oldest, 'not read');
	expect(await tallies()).toEqual(wanted);
	writeFileSync(oldest, text);
	const index = `${folder}/${readdirSync(folder).find(name => name.endsWith('.gz'))}`;
	writeFileSync(index, readFileSync(index).fill(7, 100, 104));
	expect(await tallies()).toEqual(wanted);
	rmSync(index);
	mkdirSync(index);
	expect(await tallies()).toEqual(wanted);
});

test('the list of games is read again only when the files have changed', async () => {
	const {store, save, folder} = open();
	const match = save(maxit(), ['a1']);
	store.flush();
	const first = await store.entries();
	expect(await store.entries()).toBe(first);
	save(match, ['a1', 'a2']);
	store.flush();
	expect(await store.entries()).toMatchObject([{length: 2}]);

	const [name] = readdirSync(`${folder}/unfinished`);
	const record = JSON.parse(readFileSync(`${folder}/unfinished/${name}`, 'utf8'));
	for (const moves of [['a1'], ['a1', 'a2', 'a3']]) {
		writeFileSync(
			`${folder}/unfinished/mine.json`,
			JSON.stringify({...record, id: 'abcdef012345', time: 1, moves}),
		);
		expect(await store.entries()).toMatchObject([{length: 2}, {length: moves.length}]);
	}
});

test('the game played last comes first, whatever the clock said before and whatever else is in the folder', () => {
	const ahead = open();
	const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
	ahead.save(maxit(), ['a1']);
	clock.mockRestore();
	const folder = `${ahead.folder}/unfinished`;
	cpSync(`${folder}/${readdirSync(folder)[0]}`, `${folder}/backup.json`);
	const [one, two] = [open(ahead.folder), open(ahead.folder)];
	for (const [copy, move] of [
		[one, 'a2'],
		[two, 'a3'],
		[two, 'b1'],
		[one, 'b2'],
	])
		copy.save(maxit(), [move]);
	expect(one.stored()).toEqual(['b2', 'b1', 'a3', 'a2', 'a1']);
});

test('a save does not show the code', () => {
	const {folder, save} = open();
	save(matchOf('mastermind', {secret: '654321', pegs: '6'}, ['111111']));
	const [name] = readdirSync(`${folder}/unfinished`);
	expect(readFileSync(`${folder}/unfinished/${name}`, 'utf8')).not.toContain('654321');
});

test('with no home folder nothing is saved, and a notice says why', async () => {
	const notify = vi.fn();
	const store = new Store(undefined, notify);
	saveIn(store, maxit());
	expect([await store.entries(), store.preferences.recall('maxit'), notify.mock.calls]).toEqual([
		[],
		{},
		[['This game is not being saved: there is no home folder.']],
	]);
});

test.each([
	[2, 'human', undefined],
	[2, 'computer', 'computer'],
	[3, 'human', 'human'],
])('in preferences of version %i, a first move for the %s becomes %s', (version, first, wanted) => {
	const {folder, store} = open();
	writeFileSync(
		`${folder}/preferences.json`,
		JSON.stringify({version, choices: {maxit: {size: '6', first}}}),
	);
	store.preferences.remember('mastermind', {pegs: '5'});
	store.flush();
	expect(open(folder).store.preferences.recall('maxit')).toEqual({size: '6', first: wanted});
});

test('empty preferences are no preferences', () => {
	const {folder, store, notify} = open();
	writeFileSync(`${folder}/preferences.json`, '');
	store.preferences.remember('maxit', {size: '7'});
	store.flush();
	expect([open(folder).store.preferences.recall('maxit'), notify.mock.calls]).toEqual([{size: '7'}, []]);
});

const unfinished = records.find(({game, result}) => game === 'maxit' && !result);
const changed = change => JSON.stringify({...unfinished, ...change});

test.each([
	['cut off', changed({}).slice(0, 80), 'it is damaged'],
	['huge', changed({seed: 'x'.repeat(2e6)}), 'it is damaged'],
	['newer', changed({version: 99, moves: 7}), 'it is from a newer version of maxit'],
	['of another game', changed({game: 'chess'}), 'this version of maxit lacks'],
	['with an illegal move', changed({moves: ['a1', 'a1']}), 'move 2: a1 is empty'],
	[
		'against no level',
		changed({deal: {...unfinished.deal, choices: {...unfinished.deal.choices, opponent: 'matched'}}}),
		'it is damaged',
	],
	[
		'in the wrong seats',
		changed({
			series: {reversed: true},
			deal: {...unfinished.deal, choices: {...unfinished.deal.choices, opponent: 'smart'}},
		}),
		'it is damaged',
	],
	[
		'a daily that is none',
		changed({game: 'tictactoe', daily: '2027-01-04', moves: [], deal: {choices: {}, setup: null}}),
		'it is damaged',
	],
	[
		'a code to break with no code',
		changed({
			game: 'mastermind',
			moves: [],
			deal: {choices: {}, setup: matchOf('mastermind', {breaker: 'computer'}).deal.setup},
		}),
		'it is damaged',
	],
	['of a false size', changed({deal: {...unfinished.deal, choices: {size: '\u001B[2J'}}}), 'it is damaged'],
	['with a false result', changed({result: {winner: 0}}), 'it is damaged'],
	[
		'over before it began',
		changed({
			moves: [],
			result: {winner: 0},
			deal: {
				choices: {size: '2'},
				setup: {size: 2, cells: Array(4).fill(null), current: null, reach: 'both'},
			},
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

test('a game whose moves break the rules can still be deleted', async () => {
	const {folder, store} = open();
	mkdirSync(`${folder}/unfinished`);
	writeFileSync(`${folder}/unfinished/9.json`, changed({moves: ['a1', 'a1']}));
	store.delete((await store.entries())[0]);
	expect(store.isEmpty()).toBe(true);
});

test('a match can be resumed after its save, whatever other windows have saved since, until it is finished', () => {
	const {folder, store, save} = open();
	expect(store.resumable).toBe(false);
	const match = save(maxit(), ['a2']);
	const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 500);
	open(folder).save(maxit(), ['b2']);
	clock.mockRestore();
	expect(store.resumable).toBe(true);
	save(match, ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']);
	expect(store.resumable).toBe(false);
});

test('odd things among the saves are reported or passed over', async () => {
	const {folder, store, notify} = open();
	mkdirSync(`${folder}/finished/1.json`, {recursive: true});
	symlinkSync('2.json', `${folder}/finished/2.json`);
	writeFileSync(`${folder}/finished/3.json`, changed({}));
	writeFileSync(`${folder}/finished/3.json.12345`, 'half a write');
	expect(await store.entries()).toEqual([]);
	expect(notify.mock.calls.flat()).toEqual(
		['damaged', 'ELOOP', 'damaged'].map(cause => expect.stringContaining(cause)),
	);
});

test('a folder of newer files gets a few notices, not one each', () => {
	const {folder, stored, notify} = open();
	mkdirSync(`${folder}/unfinished`);
	for (let file = 0; file < 20; file++) writeFileSync(`${folder}/unfinished/${file}.json`, '{"version":99}');
	expect([stored(), new Set(notify.mock.calls.flat()).size]).toEqual([[], 4]);
});

test('a file that goes between the listing and the reading is no damage', async () => {
	const {folder, store, save, notify} = open();
	save(maxit(), ['a1']);
	const [entry] = await store.entries();
	rmSync(`${folder}/unfinished`, {recursive: true});
	store.delete(entry);
	expect([store.open(entry), store.isEmpty(), notify.mock.calls]).toEqual([undefined, true, []]);
});

test("choices are remembered beside other games', and a newer file is left alone", () => {
	const {folder, store} = open();
	store.preferences.remember('maxit', {size: '7'});
	store.preferences.remember('tictactoe', {opponent: 'expert'});
	store.flush();
	expect(open(folder).store.preferences.recall('maxit')).toEqual({size: '7'});

	writeFileSync(`${folder}/preferences.json`, '{"version":99}');
	const later = open(folder);
	expect(later.store.preferences.recall('maxit')).toEqual({});
	later.store.preferences.remember('maxit', {size: '4'});
	expect(readFileSync(`${folder}/preferences.json`, 'utf8')).toBe('{"version":99}');
	expect(later.notify).toHaveBeenCalledWith(expect.stringContaining('newer version'));
});

test('format version 1 opens whole', async () => {
	const {folder, store, notify} = open();
	cpSync('fixtures/saves/version-1', folder, {recursive: true});
	const views = store
		.latest('unfinished', 9)
		.map(match => [match.game.id, match.assisted, replay(match).view]);
	expect(views).toMatchObject([
		['tictactoe', false, {cells: {0: 1, 4: 0}}],
		['mastermind', true, {phase: 'guess', clues: [{guess: '1211', answer: '1,2'}]}],
		['mastermind', false, {phase: 'repair'}],
		['maxit', false, {position: {reach: 'row', size: 4}, captures: {length: 2}}],
		['maxit', false, {scores: [15, 22]}],
	]);
	expect((await store.entries()).flatMap(({result}) => result ?? [])).toEqual([
		{winner: null},
		{winner: 0, tally: 2},
		{winner: 0},
	]);
	expect(store.latest('finished', 1)[0].moves).toHaveLength(9);
	expect(store.preferences.recall('maxit')).toMatchObject({size: '6', opponent: 'expert'});
	expect(notify).not.toHaveBeenCalled();
});

test('format version 2 opens whole', async () => {
	const {folder, store, notify} = open();
	cpSync('fixtures/saves/version-2', folder, {recursive: true});
	const entries = await store.entries();
	expect(historyOf(entries).map(item => historyLine(item).replace(/^.*? {2}/, ''))).toEqual([
		'Maxit · 4×4 classic · Level 3: Unfinished, assisted',
		'Maxit · 4×4 · Bot: Won by forfeit',
		'Maxit · 4×4 · Bot: Unfinished',
		'Tic-tac-toe · Expert: Unfinished',
		'Tic-tac-toe · Two players: Won',
		'Mastermind · 4 pegs, 6 colours · Computer breaks: Unfinished',
		'Mastermind · 4 pegs, 6 colours · You break: Resigned',
		'Mastermind · 4 pegs, 6 colours · You break: Won in 2, par 4.34, assisted',
		'Mastermind daily · 4 pegs, 6 colours · You break: Unfinished',
		expect.stringContaining('Maxit daily · 5×5 · Level 5: Lost by 85, par +3, rating'),
		'Maxit · 3×3 · Level 4 · Greedy: Lost by 25, par +3',
	]);
	const matches = entries.map(entry => store.open(entry));
	expect(matches.map(match => replay(match).steps.length)).toEqual([1, 1, 2, 1, 5, 3, 1, 2, 2, 21, 9]);
	expect([matches[1], ...matches.slice(-3)]).toMatchObject([
		{resigned: 1},
		{daily: '2027-01-04', deal: {setup: {secret: '6615'}}},
		{daily: '2027-01-04'},
		{accuracy: 33, mistakes: [2, 4]},
	]);
	expect(store.preferences.recall('maxit')).toMatchObject({opponent: 'matched', start: 'fair'});
	expect(store.progress.read().puzzles.mastermind).toEqual({level: 1, lead: 0, solved: 0, tried: 1});
	expect(notify).not.toHaveBeenCalled();
});

test('format version 3 opens whole', async () => {
	const {folder, store, notify} = open();
	cpSync('fixtures/saves/version-3', folder, {recursive: true});
	const entries = await store.entries();
	expect(historyOf(entries).map(item => historyLine(item).replace(/^.*? {2}/, ''))).toEqual([
		'Mastermind · 4 pegs, 6 colours · with Bob: Unfinished',
		'Maxit · 2×2 · with Bob: Unfinished',
		'Maxit · 2×2 · with Bob: Won by 2, par +2, accuracy 100%',
		'Tic-tac-toe · with Bob: Unfinished',
		'Mastermind from Bob · 4 pegs, 6 colours · You break: Unfinished',
		expect.stringMatching(/^Maxit from Bob · 2×2 · .*Greedy: Lost by 52/),
		'Mastermind · 4 pegs, 6 colours · Two players: Unfinished',
		expect.stringMatching(/^Mastermind · 4 pegs, 6 colours · Level 3: Won in 2/),
		expect.stringMatching(/^Maxit · 4×4 classic · .*: Unfinished, assisted$/),
		expect.stringMatching(/^Mastermind daily .*: Won in 2/),
		expect.stringMatching(/^Maxit · 3×3 · .*: Lost by 25, par \+3/),
	]);
	expect(entries.map(entry => store.open(entry).id)).toEqual(
		entries.map(({file}) => file.name.split('-')[1]),
	);
	expect(entries.find(({daily}) => daily)).toMatchObject({daily: '2027-01-04', finishedOn: '2027-01-04'});
	const {puzzles, mended, offered} = store.progress.read();
	expect([puzzles.mastermind.tried, [...mended], offered]).toEqual([1, [`${entries.at(-1).id}:2`], true]);
	expect(store.preferences.recall('maxit')).toMatchObject({size: '5'});
	expect(notify).not.toHaveBeenCalled();
});

test("format version 3 keeps what races and friends' games need", async () => {
	const {folder, store} = open();
	cpSync('fixtures/saves/version-3', folder, {recursive: true});
	const matches = (await store.entries()).map(entry => store.open(entry));
	expect(matches.slice(0, 8)).toMatchObject([
		{deal: {setup: {secret: null, race: {apart: true, guest: 1}}}, moves: ['=1,0', '3344=0,1']},
		{friend: {name: 'Bob', seat: 0, live: true}, series: {wins: [1, 0]}},
		{friend: {name: 'Bob', seat: 1, live: true}},
		{friend: {name: 'Bob', seat: 0}, moves: ['1,1', '0,0']},
		{deal: {setup: {secret: '3456'}}},
		{moves: ['b2', 'b1', 'a1', 'a2']},
		{deal: {setup: {secret: '4342', race: {secret: '6424'}}}},
		{deal: {setup: {secret: '5225', race: {run: expect.arrayContaining(['3165', '5225'])}}}},
	]);
	expect(matches.slice(4, 6).map(match => challengeOf(match).name)).toEqual(['Bob', 'Bob']);
	expect(store.links.all()).toMatchObject([
		{role: 'guest', id: matches[0].id, addresses: ['127.0.0.1']},
		{role: 'host', id: matches[1].id, listen: '127.0.0.1'},
	]);
	expect(store.preferences.name()).toBe('Ann');
});

test('the fields of a later release stay as a game is played, graded and deleted, and pass to no other', async () => {
	const {folder, store, save} = open();
	const onlooker = {name: 'Ada', seat: 1};
	const saved = shelf =>
		readdirSync(`${folder}/${shelf}`).map(name =>
			JSON.parse(readFileSync(`${folder}/${shelf}/${name}`, 'utf8')),
		);
	mkdirSync(`${folder}/unfinished`);
	const record = {version: 3, ...toRecord(maxit()), onlooker};
	writeFileSync(`${folder}/unfinished/20270101T000000000Z-a.json`, JSON.stringify(record));
	const match = save(store.latest('unfinished', 1)[0], ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']);
	store.amend({...match, accuracy: 50});
	store.delete((await store.entries())[0]);
	save(retry(match, []));
	expect(saved('finished')).toMatchObject([{onlooker, findings: {accuracy: 50}, deleted: true}]);
	expect(saved('unfinished').map(one => one.onlooker)).toEqual([undefined]);
});

test.each([
	['by this method', {method: gradingMethod, accuracy: 9, mistakes: []}, true, 50],
	['by a later method', {method: gradingMethod + 1, accuracy: 9, mistakes: []}, true, 9],
	['of par alone', {par: {value: 1, exact: true}}, false, 50],
	["that can't be read", {accuracy: 'high', mistakes: []}, false, 50],
])('findings %s: %j are graded: %s, and end as %i', async (_, findings, graded, accuracy) => {
	const {folder, store} = open();
	mkdirSync(`${folder}/finished`);
	const record = {
		...records.find(({version, game, result}) => version === 3 && game === 'maxit' && result),
		findings,
	};
	writeFileSync(`${folder}/finished/20270101T000000000Z-a.json`, JSON.stringify(record));
	const [match] = store.latest('finished', 1);
	expect(isGraded(match)).toBe(graded);
	store.amend({...match, method: gradingMethod, accuracy: 50, mistakes: []});
	expect(await store.entries()).toMatchObject([{accuracy}]);
});

test('findings by an older method are not yet graded', () => {
	expect(isGraded({method: gradingMethod - 1, accuracy: 9, mistakes: []})).toBe(false);
	expect(isGraded({accuracy: 9, mistakes: []})).toBe(gradingMethod === 1);
});

test('a save that names a program loses the name, and one that names the wrong winner is refused', () => {
	const record = records.find(({seed}) => seed === 'bot2');
	const choices = {...record.deal.choices, bot: 'python3 mine.py'};
	const named = {...record, bot: choices.bot, deal: {...record.deal, choices}};
	expect(JSON.stringify([toMatch(named), toDigest(named)])).not.toContain('mine.py');
	expect(() => toMatch({...record, result: {winner: 1}})).toThrow('it is damaged');
});

test('a save with any part changed is a line of the history or a refusal', async () => {
	await fc.assert(
		fc.property(
			fc.constantFrom(...records),
			fc.array(fc.nat(), {maxLength: 4}),
			anyJunk,
			(record, path, value) => {
				const digest = attempt(() => toDigest(mutated(record, path, value)));
				if (digest instanceof Refusal) return void expect(digest.message).toMatch(/^\P{Cc}+$/u);
				const entry = {...digest, game: findGame(digest.game), time: digest.time ?? 0};
				const [item] = historyOf([{...entry, deleted: false}]);
				expect(historyLine(item)).toMatch(/^\P{Cc}+$/u);
				expect(historyLine(item)).not.toMatch(/undefined|NaN/);
				expect([historyJson(item).game, statsOf([entry], entry.game).game]).toEqual([
					digest.game,
					digest.game,
				]);
			},
		),
		{numRuns: 5000},
	);
});

test('a save with any part changed is a playable match or a refusal', async () => {
	const unsealed = records.map(record =>
		typeof record.deal === 'string' ? {...record, deal: JSON.parse(atob(record.deal))} : record,
	);
	await fc.assert(
		fc.property(
			fc.constantFrom(...records, ...unsealed),
			fc.array(fc.nat(), {maxLength: 5}),
			anyJunk,
			(record, path, value) => {
				const match = attempt(() => toMatch(mutated(record, path, value)));
				if (match instanceof Refusal) expect(match.message).toMatch(/^\P{Cc}+$/u);
				else
					expect(match.game.wording.board(replay(match).view, players).join()).not.toMatch(/undefined|NaN/);
			},
		),
		{numRuns: 5000},
	);
});
