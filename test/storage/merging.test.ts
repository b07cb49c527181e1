import {cpSync, existsSync, mkdirSync, readdirSync, rmSync} from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {newId} from '../../source/match/identity.js';
import {replay} from '../../source/match/match.js';
import {resultOf} from '../../source/match/result.js';
import {Store} from '../../source/storage/store.js';
import {matchOf, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

// Waiting for the disk is another test's subject, and would be most of this one's time.
vi.mock('node:fs', async original => ({
	...(await original()),
	fsync: () => undefined,
	fsyncSync: () => undefined,
}));

const rated = matchOf('maxit', {size: '5', start: 'fair', opponent: 'greedy'});
const endingOf = ({moves, resigned}) => `${moves.join()} ${resigned}`;
const isOver = match => resultOf(match, replay(match).view) !== undefined;

/**
 * A data folder, and a model of it that has no files: the deeds that it has heard of. Each deed is of one game, at one
 * tick, and copying a folder passes them all on.
 */
function machine(folder) {
	mkdirSync(folder, {recursive: true});
	return {folder, deeds: new Set()};
}

const byTick = deeds => [...deeds].sort((one, another) => one.tick - another.tick);

/** Checks a folder's record against its deeds. */
async function check({folder, deeds}) {
	const store = new Store(folder, notice => expect.fail(notice));
	const quick = ['unfinished', 'finished'].map(shelf => store.latest(shelf, 99));
	const entries = await store.entries();
	const listed = entries.filter(({deleted}) => !deleted);
	expect(quick).toEqual(
		[false, true].map(over => listed.filter(({result}) => !!result === over).map(entry => store.open(entry))),
	);

	const history = byTick(deeds);
	const firstResults = [];
	for (const id of new Set(history.map(deed => deed.id))) {
		const own = history.filter(deed => deed.id === id);
		const ends = own.filter(({kind}) => kind === 'end');
		const deleted = own.filter(({kind}) => kind === 'delete').map(({ending}) => ending);
		const shown = listed.filter(entry => entry.id === id);
		if (ends.length === 0) {
			const wasDeleted = own.at(-1).kind === 'drop';
			if (!own.some(({kind}) => kind === 'discard')) expect(shown.length === 0).toBe(wasDeleted);
			continue;
		}

		const [{tick, ending}] = ends;
		firstResults.push({tick, id, ending, assisted: own.some(deed => deed.helped && deed.tick <= tick)});
		const kept = new Set(ends.map(end => end.ending).filter(one => !deleted.includes(one)));
		expect(shown.map(entry => endingOf(store.open(entry))).sort()).toEqual([...kept].sort());
	}

	const record = entries.filter(({result, practice}) => result && !practice).reverse();
	expect(record.map(entry => [entry.id, endingOf(store.open(entry)), entry.assisted])).toEqual(
		byTick(firstResults).map(({id, ending, assisted}) => [id, ending, assisted]),
	);
	store.flush();
}

/** Does some steps in four windows, two on each of two machines. Backups are taken, put back and merged. */
async function live(root, steps, advance) {
	const machines = ['a', 'b'].map(name => machine(path.join(root, name)));
	const backups = [];
	const windows = [0, 0, 1, 1].map(index => ({home: machines[index]}));
	const relaunch = window => {
		window.store = new Store(window.home.folder, notice => expect.fail(notice));
		window.match = undefined;
	};

	const copy = (from, to) => {
		cpSync(from.folder, to.folder, {recursive: true});
		for (const deed of from.deeds) to.deeds.add(deed);
	};

	windows.forEach(relaunch);
	for (const [tick, [action, where, choice]] of steps.entries()) {
		advance();
		const window = windows[where];
		const {home, store, match} = window;
		const pick = items => items[choice % items.length];
		const did = (kind, {id}, more) => home.deeds.add({tick, kind, id, ...more});
		const save = next => {
			saveIn(store, next);
			did(isOver(next) ? 'end' : 'play', next, {ending: endingOf(next), helped: next.assisted});
			window.match = isOver(next) ? undefined : next;
		};

		const actions = {
			start: () => save({...rated, id: newId()}),
			move: () => save({...match, moves: [...match.moves, pick(match.game.legalMoves(replay(match).view))]}),
			hint: () => save({...match, assisted: true}),
			undo: () => save({...match, assisted: true, moves: match.moves.slice(0, -1)}),
			resign: () => save({...match, resigned: choice % 2}),
			quit: () => relaunch(window),
			continue() {
				const entry = pick(store.latest('unfinished', 99));
				if (entry) window.match = entry;
			},
			review() {
				const finished = pick(store.latest('finished', 99));
				if (finished) store.amend({...finished, accuracy: choice});
			},
			async delete() {
				const entry = pick((await store.entries()).filter(({deleted}) => !deleted));
				if (!entry) return;
				const doomed = store.open(entry);
				store.delete(entry);
				if (entry.result) return did('delete', entry, {ending: endingOf(doomed)});
				if (entry.forked) return did('discard', entry);
				if (entry.assisted || entry.length === 0) return did('drop', entry);
				const ending = endingOf({...doomed, resigned: 0});
				did('end', entry, {ending});
				did('delete', entry, {ending});
			},
			backUp() {
				backups.push(machine(path.join(root, `backup ${tick}`)));
				copy(home, backups.at(-1));
			},
			restore: () => backups.length > 0 && copy(pick(backups), home),
			merge: () =>
				copy(
					machines.find(one => one !== home),
					home,
				),
			duplicate() {
				const shelf = path.join(home.folder, choice % 2 ? 'finished' : 'unfinished');
				const name = existsSync(shelf) && pick(readdirSync(shelf).sort());
				if (!name) return;
				const copied = choice % 3 ? name.replace('.json', ' (conflicted copy).json') : `Copy of ${name}`;
				cpSync(path.join(shelf, name), path.join(shelf, copied));
			},
		};
		const needsMatch = ['move', 'hint', 'undo', 'resign'].includes(action);
		await actions[needsMatch && !match ? 'continue' : action]();
		store.flush();
	}

	for (const one of machines) await check(one);
	copy(machines[0], machines[1]);
	await check(machines[1]);
}

test("after playing, deleting, copying and merging in any order, the record is each game's first result", async () => {
	let now = Date.UTC(2027, 0, 1);
	const clock = vi.spyOn(Date, 'now').mockImplementation(() => now);
	onTestFinished(() => clock.mockRestore());
	const weights = {
		start: 1,
		move: 8,
		hint: 1,
		undo: 1,
		resign: 3,
		quit: 1,
		continue: 2,
		review: 1,
		delete: 2,
		backUp: 1,
		restore: 1,
		merge: 2,
		duplicate: 1,
	};
	const action = fc.oneof(
		...Object.entries(weights).map(([name, weight]) => ({arbitrary: fc.constant(name), weight})),
	);
	const steps = fc.array(fc.tuple(action, fc.nat(3), fc.nat(99)), {maxLength: 50, size: 'max'});
	const root = scratch();
	await fc.assert(
		fc.property(steps, async some => {
			rmSync(root, {recursive: true, force: true});
			await live(root, [['start', 0, 0], ['merge', 2, 0], ...some], () => (now += 1000));
		}),
		{numRuns: Number(process.env.MERGES ?? 100)},
	);
});
