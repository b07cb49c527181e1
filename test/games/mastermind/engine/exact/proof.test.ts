import {expect, onTestFinished, test, vi} from 'vitest';
import {pack} from '../../../../../source/games/mastermind/engine/codes.js';
import {BranchAndBound} from '../../../../../source/games/mastermind/engine/exact/branch-and-bound.js';
import {prove} from '../../../../../source/games/mastermind/engine/exact/proof.js';
import {
	TranspositionTable,
	transpositionMemory,
} from '../../../../../source/games/mastermind/engine/exact/transposition-table.js';
import {WorkSharing} from '../../../../../source/games/mastermind/engine/exact/work-sharing.js';
import {engine} from '../../../../../source/games/mastermind/engine/index.js';
import {Team} from '../../../../../source/search/parallel.js';
import {shapeOf} from '../reference.js';
import {endless, freshEngine, positionOf, problemOf, searchOf} from '../support.js';

/** The tasks that seven helpers are given, in a search that is cancelled once it is long enough for them. */
function tasksOf(shape, ms = 1e6) {
	const tasks = [];
	const helpers = {count: 7, start: task => tasks.push(task)};
	const search = searchOf({ms, helpers, cancelled: () => search.deadline.nodes > 7e7});
	engine.analyse(problemOf(shape), search);
	return tasks;
}

let long;
const tasksOfLongProof = () => (long ??= tasksOf(shapeOf(4, 7)));

test('a long proof starts as many helpers as there is memory for, and a short one none', () => {
	expect(tasksOfLongProof()).toHaveLength(7);
	expect(tasksOf(shapeOf(4, 8))).toHaveLength(2);
	expect(tasksOf(shapeOf(4, 5))).toHaveLength(0);
});

test.each([
	['the best guess', -1],
	['a given guess', pack('1122')],
])('a helper that is asked about %s saves work, and does not change the answer', (_, question) => {
	const position = positionOf(shapeOf(4, 5));
	const [alone, helped] = [transpositionMemory(0), transpositionMemory(0)];
	const follow = vi
		.spyOn(Team.prototype, 'follow')
		.mockImplementation((_, search) => search(endless, question));
	onTestFinished(() => follow.mockRestore());
	engine.runHelper({signals: new Int32Array(1024), thread: 1, work: {position, memory: helped}});

	const [first, second] = [alone, helped].map(memory => {
		const {deadline} = searchOf();
		const sharing = new WorkSharing(new Team(), deadline);
		const solver = new BranchAndBound(position, new TranspositionTable(memory), sharing, deadline);
		return {answer: question < 0 ? solver.bestStrategy() : solver.rate(question), work: deadline.nodes};
	});
	expect(second.answer).toEqual(first.answer);
	expect(second.work).toBeLessThan(first.work);
});

test('a helper that starts after the search has ended proves nothing', () => {
	const [task] = tasksOfLongProof();
	const memory = transpositionMemory(0);
	engine.runHelper({...task, work: {...task.work, memory}});
	expect(new Int32Array(memory).some(Boolean)).toBe(false);
});

test('guesses that another thread is in are put off, not lost', () => {
	const sharing = new WorkSharing({isBusy: () => true}, endless);
	const table = new TranspositionTable(transpositionMemory(0));
	expect(new BranchAndBound(positionOf(shapeOf(4, 4)), table, sharing, endless).best().total).toBe(905);
});

test('without the memory for a proof, the heuristic answers', async () => {
	const {engine, searchOf} = await freshEngine();
	vi.stubGlobal('SharedArrayBuffer', function () {
		throw new RangeError('Array buffer allocation failed');
	});
	onTestFinished(() => vi.unstubAllGlobals());
	const [best] = engine.analyse(problemOf(shapeOf(3, 4)), searchOf());
	expect(best).toMatchObject({remaining: 64, wins: 64, exact: false});
});

test.each([
	[200_000, false],
	[600_000, true],
])('with %i ms, whether a proof of 5×6 is begun is %s', (ms, isBegun) => {
	const cancelled = vi.fn(() => true);
	expect(
		prove(positionOf(shapeOf(5, 6)), searchOf({ms, cancelled}), solver => solver.best()),
	).toBeUndefined();
	expect(cancelled.mock.calls.length > 0).toBe(isBegun);
});

test.each([
	['the best guess', solver => solver.best()],
	['a given guess', solver => solver.rate(pack('1234'))],
])('nothing is proven of %s where too many codes are lost to count', (_, ask) => {
	const position = positionOf(shapeOf(4, 10), 3);
	const search = searchOf({ms: 600_000, cancelled: () => search.deadline.nodes > 1e7});
	expect(prove(position, search, ask)).toBeUndefined();
	expect(search.deadline.isOver()).toBe(false);
});

test('a fault is not mistaken for a lack of time or memory', () => {
	expect(() => prove(positionOf(shapeOf(3, 3)), searchOf(), () => JSON.parse(''))).toThrow(SyntaxError);
});

test.each([
	['listing', shapeOf(6, 10), 1],
	['proving', shapeOf(4, 7), 50],
	['estimating', shapeOf(5, 8), 50],
])('cancelling stops the %s within a few polls', async (_, shape, patience) => {
	const {engine, playAll, searchOf} = await freshEngine();
	for (const ask of [engine.analyse, playAll]) {
		let polls = 0;
		const answer = ask(problemOf(shape), searchOf({ms: 10_000, cancelled: () => ++polls >= patience}));
		expect([[], {exact: false, games: []}]).toContainEqual(answer);
		expect(polls).toBeLessThan(patience + 5);
	}
});

test('a large score matrix is right in the memory that another has used', {tags: 'long'}, async () => {
	// The rows of the second are padded.
	const problems = [shapeOf(4, 8), shapeOf(5, 5)].map(shape => problemOf(shape, 3));
	const answers = [];
	for (const order of [problems, problems.toReversed()]) {
		const {engine, searchOf} = await freshEngine();
		answers.push(order.map(problem => engine.analyse(problem, searchOf())));
	}
	expect(answers[0]).toMatchObject([[{exact: true}], [{exact: true}]]);
	expect(answers[1].toReversed()).toEqual(answers[0]);
});
