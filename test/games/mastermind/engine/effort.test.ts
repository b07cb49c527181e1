import {expect, test, vi} from 'vitest';
import {attempt, endless} from '../../../../source/games/mastermind/engine/clock.js';
import {pack} from '../../../../source/games/mastermind/engine/codes.js';
import {Desk, deskMemory} from '../../../../source/games/mastermind/engine/desk.js';
import {fittingCodes} from '../../../../source/games/mastermind/engine/listing.js';
import {Memo, memoMemory} from '../../../../source/games/mastermind/engine/memo.js';
import {Search} from '../../../../source/games/mastermind/engine/search.js';
import {shapeOf} from './reference.js';
import {effortOf, fakeTime, totalOf} from './support.js';

/** An engine with an empty memo. */
function freshEngine() {
	vi.resetModules();
	return import('../../../../source/games/mastermind/engine/index.js');
}

test('a proof that runs out of time gives way to the heuristic, on time and with reports', async () => {
	const {advise} = await freshEngine();
	const time = fakeTime(4);
	const report = vi.fn();
	expect(advise(shapeOf(4, 6), [], effortOf(500, {report}))).toMatchObject({remaining: 1296, exact: false});
	expect(time.now).toBeLessThan(530);
	expect(report).toHaveBeenCalledWith('Proving the best play for 1296 codes');
});

test.each([
	['listing', shapeOf(6, 10), 1],
	['proving', shapeOf(4, 7), 50],
	['estimating', shapeOf(5, 8), 50],
])('cancelling stops the %s within a few polls', async (_, shape, patience) => {
	const {advise, compareGuess, playAll} = await freshEngine();
	fakeTime(0);
	const guess = '123412'.slice(0, shape.pegs);
	for (const ask of [advise, playAll, (shape, clues, effort) => compareGuess(shape, clues, guess, effort)]) {
		let polls = 0;
		expect(ask(shape, [], effortOf(10_000, {cancelled: () => ++polls >= patience})).exact).toBe(false);
		expect(polls).toBeLessThan(patience + 5);
	}
});

test('a fault is not mistaken for running out of time', () => {
	expect(() => attempt(() => JSON.parse(''))).toThrow(SyntaxError);
});

test('a second thread, early or late, does not change the strategy', async () => {
	const shape = shapeOf(4, 5);
	fakeTime(10);
	const {assist, playAll} = await freshEngine();
	const late = vi.fn();
	const alone = [...playAll(shape, [], effortOf(1e7, {recruit: late})).games];
	expect(late).toHaveBeenCalledOnce();

	const engine = await freshEngine();
	const early = vi.fn(task => engine.assist(structuredClone(task)));
	expect([...engine.playAll(shape, [], effortOf(1e7, {recruit: early})).games]).toEqual(alone);
	expect(early).toHaveBeenCalledOnce();
	expect(totalOf(shape, [], alone)).toBe(2463);

	// With the search over, a thread that starts only now proves nothing.
	const task = {...late.mock.calls[0][0], memo: memoMemory(0)};
	assist(task);
	expect(new Int32Array(task.memo).some(Boolean)).toBe(false);
});

test('no thread is recruited when its table would take too much memory', async () => {
	const {advise} = await freshEngine();
	const time = fakeTime(4);
	const recruit = vi.fn();
	const clues = [{guess: '123456', answer: '5,0'}];
	advise(shapeOf(6, 9), clues, effortOf(1e7, {recruit, cancelled: () => time.now > 500}));
	expect(recruit).not.toHaveBeenCalled();
});

test('guesses that the other thread has claimed are put off, not lost', () => {
	const shape = shapeOf(4, 4);
	const busy = {claim: () => false};
	const search = new Search(shape, fittingCodes(shape, [], endless), new Memo(memoMemory(0)), busy, endless);
	expect(search.cost()).toBe(905);
});

test('a guess is claimed by one thread at a time, and only in large sets', () => {
	const memory = deskMemory();
	const [mine, theirs] = [new Desk(memory, 0), new Desk(memory, 1)];
	const [large, small] = [100, 5].map(size => ({size, keyLow: 42}));
	expect(mine.claim(large, pack('1123'), 2)).toBe(true);
	expect(theirs.claim(large, pack('1123'), 2)).toBe(false);
	expect(theirs.claim(large, pack('1124'), 2)).toBe(true);
	expect(theirs.claim(small, pack('1123'), 2)).toBe(true);
});
