import {setImmediate} from 'node:timers/promises';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {written} from '../../source/common/message.js';
import {findGame} from '../../source/games/registry.js';
import {Controller} from '../../source/match/controller.js';
import {
	drillCourse,
	lessonCourse,
	mistakeCourse,
	openMistakes,
	puzzleCourse,
	puzzleStanding,
} from '../../source/training/courses.js';
import {puzzleSeeds} from '../../source/training/rounds.js';
import {recorder, verdictOn} from '../../source/training/exercise.js';
import {fromPosition, gradingMethod, replay} from '../../source/match/match.js';
import {retry} from '../../source/match/sequel.js';
import {Store} from '../../source/storage/store.js';
import {analyse, engine, example, matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {mastermind, maxit} from '../support/summaries.js';

function newStore() {
	const store = new Store(scratch(), vi.fn());
	onTestFinished(() => store.flush());
	return store;
}

/** Works on an exercise as a front end does. Each command resolves to the verdict once the reply is in. */
function workOn(exercise) {
	const controller = new Controller(exercise.match, {engine, judged: true});
	const record = recorder(exercise);
	function verdict() {
		const {text, headline, ...rest} = verdictOn(exercise, controller.snapshot());
		return {...rest, text: written(text), headline: headline && written(headline)};
	}

	const busy = ({mover, advice}) =>
		mover === 'computer' || advice === 'coming' || verdict().status === 'judging';
	async function run(command, argument) {
		controller[command](argument);
		while (busy(controller.snapshot())) await controller.changed();
		record(verdict(), controller.snapshot().match);
		return verdict();
	}

	const {game} = exercise.match;
	const view = () => controller.snapshot().node.view;
	const ranked = () => analyse(game.id, view(), game.legalMoves?.(view())).map(({move}) => move);
	async function solve() {
		while (verdict().status === 'open') await run('play', ranked()[0]);
		return verdict();
	}

	return {run, verdict, ranked, solve};
}

describe('puzzles', () => {
	test.each([
		['maxit', 'Maxit · Level 1 · 1 of 5', 'Standard rules.', 'Level 1 · 1 of 1 at the first try'],
		[
			'mastermind',
			'Mastermind · Level 1 · 1 of 5',
			'3 pegs, 6 colours, no repeats.',
			'Level 1 · 1 of 1 at the first try',
		],
		['tictactoe', 'Tic-tac-toe · 1 of 5', 'You are X.', '1 of 1 at the first try'],
	])('of %s are solved by best play', async (id, caption, rules, standing) => {
		const {progress} = newStore();
		const game = findGame(id);
		const exercise = await puzzleCourse(game, {engine, progress, seed: 's'}).next();
		const work = workOn(exercise);
		expect([exercise.caption, work.verdict()]).toEqual([
			caption,
			{status: 'open', text: `${game.puzzles.task} ${rules}`},
		]);
		expect(await work.solve()).toEqual({status: 'solved', text: 'Solved!'});
		expect(puzzleStanding(progress.read(), game)).toBe(standing);
	});

	test('refute a wrong move, and count only the first try', async () => {
		const {progress} = newStore();
		const work = workOn(await puzzleCourse(maxit, {engine, progress, seed: 's'}).next());
		const wrong = work.ranked()[1];
		expect(await work.run('play', wrong)).toEqual({
			status: 'wrong',
			index: 0,
			headline: `${wrong} is not it.`,
			text: expect.stringMatching(/^It takes \d+ /),
		});
		await work.run('undo');
		expect((await work.solve()).status).toBe('solved');
		expect(puzzleStanding(progress.read(), maxit)).toBe('Level 1 · 0 of 1 at the first try');
	});

	test('are the same when made ahead, and are made once unless the level changes', async () => {
		const {progress} = newStore();
		const watched = vi.fn(engine);
		const [eager, lazy] = [watched, engine].map(one =>
			puzzleCourse(maxit, {engine: one, progress, seed: 's'}),
		);
		eager.prepare();
		eager.prepare();
		const first = await eager.next();
		expect(first.match.state).toEqual((await lazy.next()).match.state);
		eager.prepare();
		first.record(true);
		const second = await eager.next();
		expect(second.match.state).toEqual((await lazy.next()).match.state);
		expect(second.match.state).not.toEqual(first.match.state);
		eager.prepare();
		second.record(true);
		expect((await eager.next()).match.state).toEqual((await lazy.next()).match.state);
		expect(watched.mock.calls.map(([, {level}]) => level)).toEqual([1, 1, 1, 2]);
	});

	test('that are made ahead come from the seeds that the first one fixes', async () => {
		const watched = vi.fn(engine);
		const course = puzzleCourse(mastermind, {engine: watched, progress: newStore().progress, seed: 's'});
		const seeds = puzzleSeeds('s');
		for (let count = 1; count <= 3; count++) {
			course.prepare();
			expect(watched.mock.lastCall[1].seed).toBe(seeds.next().value);
			await course.next();
			expect(watched).toHaveBeenCalledTimes(count);
		}
	});

	test('count once, by the first try, however often their seed is given', async () => {
		const {progress} = newStore();
		for (const clean of [true, true, false])
			(await puzzleCourse(mastermind, {engine, progress, seed: 'same'}).next()).record(clean);
		expect(puzzleStanding(progress.read(), mastermind)).toBe('Level 1 · 1 of 1 at the first try');
	});

	test('count for nothing in a log that takes nothing', async () => {
		const {progress} = newStore();
		(await puzzleCourse(mastermind, {engine, progress: {read: () => progress.read()}}).next()).record(true);
		expect(progress.read().events).toEqual([]);
	});

	test('count one that is given up as a miss', async () => {
		const {progress} = newStore();
		await workOn(await puzzleCourse(maxit, {engine, progress, seed: 's'}).next()).run('resign');
		expect(puzzleStanding(progress.read(), maxit)).toBe('Level 1 · 0 of 1 at the first try');
	});

	test.each(['maxit', 'mastermind', 'tictactoe'])('of %s keep their answer after a wrong move', async id => {
		const game = findGame(id);
		const course = puzzleCourse(game, {engine, progress: newStore().progress, level: 1, seed: 's'});
		for (let count = 0; count < 10; count++) {
			const work = workOn(await course.next());
			const [best, ...rest] = work.ranked();
			const {status, text} = await work.run('play', rest.at(-1) ?? [...best].reverse().join(''));
			expect(status).toBe('wrong');
			expect(text).not.toContain(written(game.wording.move(best)));
		}
	});

	test('take only the one code, and are not solved cleanly with a hint', async () => {
		const {progress} = newStore();
		const course = puzzleCourse(mastermind, {engine, progress, seed: 'two'});
		expect(await workOn(await course.next()).run('play', '123')).toMatchObject({status: 'wrong'});
		const helped = workOn(await course.next());
		await helped.run('hint', 1);
		expect((await helped.solve()).status).toBe('solved');
		expect(progress.read().puzzles.mastermind).toMatchObject({solved: 0, tried: 2});
	});

	async function levelsAfter(results, level) {
		const {progress} = newStore();
		const client = vi.fn(async (_, job) => ({...job, view: replay(matchOf('maxit')).view}));
		const course = puzzleCourse(maxit, {engine: client, progress, level});
		for (const result of results) (await course.next()).record(result === '+');
		await course.next();
		const jobs = client.mock.calls.map(([, job]) => job);
		expect(new Set(jobs.map(({seed}) => seed)).size).toBe(jobs.length);
		return [
			jobs
				.slice(1)
				.map(job => job.level)
				.join(''),
			progress.read().puzzles.maxit.level,
		];
	}

	test.each([
		['++--', '1221'],
		['++-+-+', '122222'],
		['---++', '11112'],
		['+-+', '111'],
		['+++++++++++--', '1223344555554'],
	])('after %s are of levels %s', async (results, levels) => {
		expect((await levelsAfter(results))[0]).toBe(levels);
	});

	test("of a chosen level leave the player's own alone", async () => {
		expect(await levelsAfter('+++', 4)).toEqual(['444', 1]);
		expect(puzzleStanding(newStore().progress.read(), maxit)).toBe('Level 1');
	});
});

describe('a round', () => {
	const course = (progress, options) => puzzleCourse(findGame('tictactoe'), {engine, progress, ...options});

	/** Plays a round: `+` solves a puzzle, `-` solves it at the second try, and `>` passes over it. */
	async function play(puzzles, results) {
		for (const result of results) {
			const {record, finish} = await puzzles.next();
			if (result === '>') continue;
			record(result === '+');
			finish();
		}
	}

	test('closes after five with its score and the best, and then another starts', async () => {
		const {progress} = newStore();
		const puzzles = course(progress);
		const closings = [];
		for (const results of ['++>>-', '+++-+', '-----']) {
			await play(puzzles, results);
			closings.push(puzzles.closing());
		}

		expect(closings).toEqual([
			'Round over: 2 of 5 at the first try. Your best is 2.',
			'Round over: 4 of 5 at the first try. That is a new best!',
			'Round over: 0 of 5 at the first try. Your best is 4.',
		]);
		expect(puzzleStanding(progress.read(), findGame('tictactoe'))).toBe('best round 4 of 5');
		expect((await course(progress).next()).caption).toBe('Tic-tac-toe · 1 of 5');
	});

	test('whose last puzzle is passed over has its score at once, and counts it once', async () => {
		const puzzles = course(newStore().progress);
		await play(puzzles, '++++>');
		expect(puzzles.closing()).toBeUndefined();
		puzzles.skip();
		expect(puzzles.closing()).toBe('Round over: 4 of 5 at the first try. Your best is 4.');
		expect((await puzzles.next()).caption).toMatch(/1 of 5$/);
	});

	test('is taken up at the puzzle that was left, tried or not, and counts its first try', async () => {
		const folder = scratch();
		const reopened = () => {
			const store = new Store(folder, vi.fn());
			onTestFinished(() => store.flush());
			return puzzleCourse(mastermind, {engine, progress: store.progress});
		};

		const shown = ({caption, match}) => [caption, match.state];
		const first = await reopened().next();
		const again = await reopened().next();
		expect(shown(again)).toEqual(shown(first));
		again.record(true);
		await play(reopened(), '+-');

		// This second miss takes the player down a level, and the puzzle still waits as it was.
		const fourth = await reopened().next();
		fourth.record(false);
		const resumed = reopened();
		const retried = await resumed.next();
		expect([fourth.caption, shown(retried)]).toEqual(['Mastermind · Level 2 · 4 of 5', shown(fourth)]);
		await workOn(retried).solve();
		await play(resumed, '+');
		expect(resumed.closing()).toMatch(/^Round over: 3 of 5/);
	});

	test('from a seed, or at a chosen level, leaves the waiting puzzle alone', async () => {
		const {progress} = newStore();
		const waiting = await course(progress).next();
		await play(course(progress, {seed: 's'}), '++');
		await play(course(progress, {level: 1}), '++');
		expect((await course(progress).next()).match.state).toEqual(waiting.match.state);
		expect((await course(progress, {seed: 's'}).next()).caption).toMatch(/1 of 5$/);
	});
});

describe('a drill', () => {
	test.each([
		[maxit, 'reply', /^Find the best trade.* Standard rules\.$/],
		[mastermind, 'fit', /^Find the one code.* repeats allowed\.$/],
	])(
		"asks for its habit, takes one good move, and leaves the player's level alone",
		async (game, habit, task) => {
			const {progress} = newStore();
			const course = drillCourse(game, habit, {engine, progress});
			const work = workOn(await course.next());
			expect(work.verdict().text).toMatch(task);
			expect((await work.run('play', work.ranked()[0])).status).toBe('solved');
			expect((await course.next()).caption).toBe(`${game.title} · 2 of 5`);
			expect(progress.read().puzzles[game.id].tried).toBe(0);
		},
	);
});

describe('a move', () => {
	const exerciseOn = (board, goal, choices) => {
		const {state} = replay(matchOf('maxit', {board, ...choices}));
		return {match: fromPosition(maxit, state), goal, notes: {}, praise: 'Yes'};
	};

	const verdictAfter = (move, ...exercise) => workOn(exerciseOn(...exercise)).run('play', move);

	test('that wins by less still keeps the win, and one that only draws does not', async () => {
		const board = '** 30 0\n2 . .\n. . .';
		expect((await verdictAfter('b1', board, 'win')).status).toBe('solved');
		expect((await verdictAfter('a2', '** 5 5\n2 . .\n. . .', 'win')).status).toBe('wrong');
	});

	test('that is good, though not best, puts a mistake right', async () => {
		const statusAfter = async number =>
			(await verdictAfter('b1', `** 30 .\n${number} . .\n. . 1`, 'improve')).status;
		expect([await statusAfter(27), await statusAfter(26)]).toEqual(['solved', 'wrong']);
	});

	test('whose error is too deep to see is refuted by its result', async () => {
		const {progress} = newStore();
		const course = puzzleCourse(maxit, {engine, progress, level: 5, seed: 's'});
		const work = workOn(await course.next());
		expect((await work.run('play', work.ranked()[1])).text).toMatch(/^It costs \d+ points?: /);
	});
});

describe('my mistakes', () => {
	const played = () => ({
		...matchOf('maxit', {board: example}, ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']),
		mistakes: [0, 2],
		method: gradingMethod,
	});
	const waiting = async store =>
		openMistakes(await store.entries(), store.progress.read()).map(({index}) => index);

	test('come back until they are put right at the first try', async () => {
		const store = newStore();
		saveIn(store, played());
		const course = mistakeCourse(store, store.progress, engine);
		const first = await course.next();
		const work = workOn(first);
		expect([first.caption, work.verdict().text]).toEqual([
			'Maxit · 2 to go',
			'You played a2 here. Find a better move. Standard rules.',
		]);
		expect((await work.run('play', 'a2')).status).toBe('wrong');
		await work.run('undo');
		expect(await work.run('play', 'c1')).toEqual({status: 'solved', text: 'That is better!'});

		const second = await course.next();
		expect(replay(second.match).view.scores).toEqual([20, 23]);
		await workOn(second).solve();
		await expect(course.next()).rejects.toThrow('That was the last of your mistakes.');
		expect(await waiting(store)).toEqual([0]);
	});

	test('stay put right when their game is reviewed again', async () => {
		const store = newStore();
		const match = saveIn(store, played());
		(await mistakeCourse(store, store.progress, engine).next()).record(true);
		await setImmediate();
		store.amend({...match, mistakes: [0, 2, 4]});
		expect(await waiting(store)).toEqual([2, 4]);
	});

	test('in Mastermind are judged by the clues, not by the luck of the guess', async () => {
		const store = newStore();
		const match = matchOf('mastermind', {pegs: '3', colours: '4', secret: '111'}, ['111']);
		saveIn(store, {...match, mistakes: [0], method: gradingMethod});
		const work = workOn(await mistakeCourse(store, store.progress, engine).next());
		expect((await work.run('play', '111')).status).toBe('wrong');
		await work.run('undo');
		expect((await work.solve()).status).toBe('solved');
	});

	test('are not served twice for a retry, nor from a game that is deleted or not graded', async () => {
		const store = newStore();
		const match = saveIn(store, played());
		saveIn(store, {...retry(match, match.moves), mistakes: [0, 2], method: gradingMethod});
		saveIn(store, {...played(), mistakes: undefined});
		saveIn(store, played());
		store.delete((await store.entries())[0]);
		expect(await waiting(store)).toEqual([0, 2]);
	});

	test('come from games that are graded only when they are reached, and not by an older method', async () => {
		const store = newStore();
		const ungraded = {...played(), mistakes: [4], method: undefined};
		saveIn(store, ungraded);
		saveIn(store, {...played(), mistakes: undefined});
		expect(await waiting(store)).toEqual([]);
		const {notes} = await mistakeCourse(store, store.progress, engine).next();
		expect(written(notes[''].text)).toMatch(/^You played a2 here/);
		expect((await store.entries()).map(({method}) => method)).toEqual([gradingMethod, undefined]);
	});

	test('under classic rules say so', async () => {
		const store = newStore();
		const match = playedBy('random', matchOf('maxit', {size: '3', rules: 'classic'}));
		saveIn(store, {...match, mistakes: [0], method: gradingMethod});
		const {notes} = await mistakeCourse(store, store.progress, engine).next();
		expect(written(notes[''].text)).toMatch(/Classic rules\.$/);
	});

	test('do not come from a game between two people', async () => {
		const store = newStore();
		saveIn(store, {
			...matchOf('maxit', {board: example, opponent: 'human'}, played().moves),
			mistakes: [0, 1],
			method: gradingMethod,
		});
		expect(await waiting(store)).toEqual([]);
	});

	test('pass over a move that a save does not have', async () => {
		const store = newStore();
		await expect(mistakeCourse(store, store.progress, engine).next()).rejects.toThrow(
			'No mistakes are waiting.',
		);
		saveIn(store, {...played(), mistakes: [77, 2]});
		expect((await mistakeCourse(store, store.progress, engine).next()).caption).toBe('Maxit · 1 to go');
	});
});

describe('the guided game', () => {
	test('has a note for each move of its line, and is served once', async () => {
		const course = lessonCourse(maxit);
		const work = workOn(await course.next());
		const verdicts = [work.verdict()];
		for (const move of ['b1', 'a2', 'c3', 'c2']) verdicts.push(await work.run('play', move));
		expect(verdicts).toEqual([
			...Object.values(maxit.lesson.notes).map(note => ({status: 'open', ...note})),
			{status: 'solved', text: maxit.lesson.praise},
		]);
		await expect(course.next()).rejects.toThrow('Choose Maxit to play.');
	});

	test('shows the trap to someone who falls into it', async () => {
		const work = workOn(await lessonCourse(maxit).next());
		await work.run('play', 'b1');
		expect(await work.run('play', 'c1')).toMatchObject({
			status: 'wrong',
			index: 2,
			text: expect.stringContaining('opens 30 at c3'),
		});
	});
});
