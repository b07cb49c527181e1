import {once} from 'node:events';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {DailyFlow} from '../../source/app/flows/daily.js';
import {ExerciseFlow} from '../../source/app/flows/exercise.js';
import {HistoryFlow} from '../../source/app/flows/history.js';
import {PuzzlesFlow} from '../../source/app/flows/puzzles.js';
import {StatsFlow} from '../../source/app/flows/stats.js';
import {findGame} from '../../source/games/registry.js';
import {puzzleCourse} from '../../source/training/courses.js';
import {replay} from '../../source/match/match.js';
import {Store} from '../../source/storage/store.js';
import {show} from '../support/app.js';
import {keys} from '../support/keys.js';
import {analyse, engine, example, matchOf, playedBy, saveIn} from '../support/matches.js';
import {folderWith, menu, silent} from '../support/session.js';
import {scratch} from '../support/scratch.js';

const {up, down, enter, escape, newGame, resign} = keys;

async function puzzleOf(id, options) {
	const folder = scratch();
	const {progress} = new Store(folder, () => undefined);
	const course = puzzleCourse(findGame(id), {engine, progress, seed: 'seed'});
	const exercise = await course.next();
	const {view} = replay(exercise.match);
	const ranked = analyse(id, view, exercise.match.game.legalMoves?.(view));
	const screen = await show(app => new ExerciseFlow(app, course, exercise), {folder, ...options});
	return {screen, progress, best: ranked[0], worst: ranked.at(-1)};
}

/** Plays the person's moves of a line, each once the screen asks for it. */
async function playLine(screen, line) {
	for (const move of line.filter((_, index) => index % 2 === 0)) {
		await screen.until('Your move');
		await screen.press(move, enter);
	}
}

describe('puzzles', () => {
	test('a Maxit puzzle is played out to the win, counted, and followed by another', async () => {
		const {screen, progress, best} = await puzzleOf('maxit');
		expect(screen.text).toMatch(/PUZZLE +Maxit · Level 1 · 1 of 5/);
		await playLine(screen, best.line);
		await screen.until('★ Solved! ★');
		expect(progress.read().puzzles.maxit).toMatchObject({solved: 1, tried: 1});
		await screen.press('v');
		await screen.until(/REVIEW[^]*Move 1 of/);
		await screen.press(escape, enter);
		await screen.until('Your move');
		expect(await screen.store.entries()).toEqual([]);
	});

	test('a wrong move is refuted on the board, and can be taken back', async () => {
		const {screen, progress, worst} = await puzzleOf('maxit');
		await screen.press(worst.move, enter);
		await screen.until(new RegExp(`${worst.move} is not it[^]*Computer\\s+plays`));
		await screen.press('p');
		await screen.until(`After the move: ${worst.move}`);
		await screen.press(escape, escape, 'u');
		expect(screen.text).toContain('Your move');
		expect(progress.read().puzzles.maxit).toMatchObject({solved: 0, tried: 1});
	});

	test('nothing is said of a move until it has been judged', async () => {
		const {screen, best} = await puzzleOf('maxit', {engine: silent});
		await screen.press(best.move, enter);
		expect(screen.text).not.toMatch(/Right|is not it|Your move/);
		await screen.press(escape);
		expect(screen.text).toContain('Quit');
	});

	test('the menu leads to each kind, and Ctrl-N skips one', async () => {
		const screen = await show(menu);
		await screen.press('4');
		await screen.until(/Maxit +Level 1[^]*My mistakes +0 to put right/);
		await screen.press(up, enter);
		await screen.until('No mistakes are waiting');
		await screen.click('Tic-tac-toe');
		await screen.until(/PUZZLE +Tic-tac-toe/);
		await screen.press(newGame);
		await screen.until('Your move');
		await screen.press(escape);
		await screen.resize(40, 20);
		expect(screen.text).toMatch(/▶ Tic-tac-toe *\n/);
	});

	test('pressing Enter again while a puzzle is being made asks for no second one', async () => {
		const asked = vi.fn(silent);
		const screen = await show(app => new PuzzlesFlow(app), {engine: asked});
		await screen.press(enter, enter);
		expect(asked).toHaveBeenCalledOnce();
	});

	test('a puzzle that arrives after the player has left opens nothing', async () => {
		let release;
		const gate = new Promise(resolve => (release = resolve));
		const late = async (...job) => gate.then(async () => engine(...job));
		const screen = await show(app => new PuzzlesFlow(app), {engine: late});
		await screen.press(enter, escape);
		release();
		await late(findGame('maxit'), {kind: 'puzzle', level: 1, seed: 'later'}, {});
		await screen.press(down);
		expect(screen.text).toContain('Quit');
	});

	test('a round closes with its score, and the next puzzle starts another', async () => {
		const {screen} = await puzzleOf('tictactoe');
		for (const number of [2, 3, 4, 5]) {
			await screen.press(newGame);
			await screen.until(`${number} of 5`);
		}

		const {node} = screen.app.snapshot().screen.play;
		await playLine(screen, analyse('tictactoe', node.view)[0].line);
		await screen.until(/Solved![^]*Round over: 1 of 5 at the first try\. Your best is 1\./);
		await screen.press(enter);
		await screen.until('1 of 5');
	});

	test("a game's mistake is served until it is put right", async () => {
		const folder = scratch();
		const moves = 'a1 c1 b1 b2 b3 a3 c3 c2 a2'.split(' ');
		const store = new Store(folder, () => undefined);
		saveIn(store, {...matchOf('maxit', {board: example, opponent: 'greedy'}, moves)});
		store.flush();
		const screen = await show(app => new PuzzlesFlow(app), {folder});
		await screen.until('not yet counted');
		await screen.press('4');
		await screen.until('You played a1 here');
		await screen.press('c1', enter);
		await screen.until('That is better!');
		await screen.press(enter);
		await screen.until(/0 to put right[^]*That was the last of your mistakes/);
	});
});

test('Stats grades the games, leads with the advice, and drills its habit', async () => {
	const games = [...'abcde'].map(seed => playedBy('random', matchOf('maxit', {size: '4', seed})));
	const screen = await show(app => new StatsFlow(app), {folder: folderWith(...games)});
	await screen.until(/Counting their reply would have saved you \d+ points a game[^]*Enter drill it/);
	await screen.press(enter);
	await screen.until(/DRILL +Maxit · 1 of 5[^]*Find the best trade/);
	await screen.press(escape);
	await screen.until('Counting their reply');
});

test('the guided game is offered once, and ends at the menu', async () => {
	const folder = scratch();
	const screen = await show(menu, {folder});
	expect(screen.text).toContain('New to Maxit?');
	await screen.press('?');
	await screen.until('LEARN');
	const maxit = findGame('maxit');
	await playLine(screen, analyse('maxit', maxit.view(maxit.start(maxit.lesson.setup)))[0].line);
	await screen.until('★');
	await screen.press(enter);
	await screen.until('Quit');
	screen.store.flush();
	expect((await show(menu, {folder})).text).not.toContain('New to Maxit?');
});

describe('the daily', () => {
	afterEach(() => vi.useRealTimers());

	test('a first try starts a streak, and leaves lines to paste that spoil nothing', async () => {
		vi.setSystemTime(new Date(2027, 2, 14, 12));
		const screen = await show(menu);
		await screen.press('5');
		await screen.until(/2027-03-14[^]*Mastermind +Not played yet/);
		await screen.press(down, enter);
		await screen.until(/daily[^]*Your guess/i);
		await screen.press('1122', enter);
		const {secret} = replay(screen.store.latest('unfinished', 1)[0]).state;
		await screen.press(secret, enter);
		await screen.until(/Streak: 1 day[^]*Lines for a friend/);
		const lines = screen.app.keepsakes.get('mastermind');
		expect([lines[0], lines.at(-1)]).toEqual(['Mastermind daily 2027-03-14', 'Streak: 1 day']);
		expect(lines.join()).not.toContain(secret);
		await screen.press(escape, enter, down);
		await screen.until(/streak of 1 day[^]*Open it for your result/);
		await screen.press(enter);
		await screen.until(/Won in 2[^]*Review[^]*Replay[^]*Mastermind daily 2027-03-14[^]*Hold Shift/);
		await screen.press(down, enter);
		await screen.until('Your guess');
	});

	test("a screen that has been up since before midnight deals the new day's game", async () => {
		vi.setSystemTime(new Date(2027, 2, 14, 23, 59));
		const screen = await show(app => new DailyFlow(app));
		vi.setSystemTime(new Date(2027, 2, 15, 0, 1));
		await screen.press(enter);
		await screen.until('Your move');
		await screen.press(resign, 'y');
		await screen.until('by resignation');
		expect(screen.app.keepsakes.get('maxit')[0]).toBe('Maxit daily 2027-03-15');
	});
});

test.each([
	['Stats', StatsFlow],
	['The history', HistoryFlow],
])('%s opens before old games are graded, and leaving stops the grading', async (_, Screen) => {
	const games = [...'abcde'].map(seed => playedBy('random', matchOf('maxit', {size: '4', seed})));
	const waiting = vi.fn(async (_game, _job, {signal}) => void (await once(signal, 'abort')));
	const screen = await show(app => new Screen(app), {folder: folderWith(...games), engine: waiting});
	await screen.until(/once your latest games are graded|Maxit · 4×4/);
	await vi.waitFor(() => expect(waiting).toHaveBeenCalled());
	await screen.press(escape);
	await screen.until('Quit');
	expect(waiting).toHaveBeenCalledOnce();
});
