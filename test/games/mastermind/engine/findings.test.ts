import {expect, test, vi} from 'vitest';
import {pack} from '../../../../source/games/mastermind/engine/codes.js';
import {Findings} from '../../../../source/games/mastermind/engine/findings.js';
import {shapeOf} from './reference.js';
import {freshEngine, positionOf, problemOf, promised} from './support.js';

const shape = shapeOf(4, 6);
const position = positionOf(shape, 5);
const rating = (guess, lost, total) => ({guess: pack(guess), lost, total});
const summary = evaluations => evaluations.map(one => [one.move, one.wins, promised(one).total, one.exact]);

test.each([
	['an estimate that promises more', false, rating('1234', 0, 5500), '1123'],
	['a strategy that is shorter but loses a code', true, rating('1234', 1, 5500), '1123'],
	['a strategy that is better', true, rating('1234', 0, 5690), '1234'],
])('chooses between the best guess of an unfinished proof and %s', (_, played, best, move) => {
	const findings = new Findings(position);
	findings.noteIncumbent(rating('1123', 0, 5700));
	findings.noteEstimate({best, asked: [], played});
	expect(findings.evaluations()).toMatchObject([{move, wins: 1296, exact: false}]);
});

test('a proven best guess stands when the others are only estimated, and none is put above it', () => {
	const findings = new Findings(position);
	findings.noteBest(rating('1123', 0, 5626));
	findings.noteRating(rating('1111', 40, 6300));
	const asked = [rating('1111', 90, 6400), rating('1112', 9, 5800), rating('1234', 0, 5500)];
	findings.noteEstimate({best: asked[2], asked, played: false});
	expect(summary(findings.evaluations())).toEqual([
		['1123', 1296, 5626, true],
		['1234', 1296, 5626, false],
		['1112', 1287, 5800, false],
		['1111', 1256, 6300, true],
	]);
});

test('a long proof shows an estimate first, and then each change', async () => {
	const {engine, searchOf} = await freshEngine();
	const onUpdate = vi.fn();
	const answer = engine.analyse(problemOf(shape, 5), searchOf({moves: ['1122'], onUpdate}));
	const updates = onUpdate.mock.calls.map(([evaluations]) => evaluations);
	expect(updates[0]).toMatchObject([{exact: false}, {move: '1122', exact: false}]);
	expect(updates.at(-2)).toMatchObject([{exact: true}, {move: '1122', exact: false}]);
	expect(updates.at(-1)).toEqual(answer);
	expect(new Set(updates.map(update => JSON.stringify(update))).size).toBe(updates.length);
});

test('a short proof shows nothing on the way, and the heuristic shows its rounds', async () => {
	const {engine, searchOf} = await freshEngine();
	const onUpdate = vi.fn();
	engine.analyse(problemOf(shapeOf(3, 4)), searchOf({onUpdate}));
	expect(onUpdate).not.toHaveBeenCalled();
	const answer = engine.analyse(problemOf(shapeOf(4, 8)), searchOf({ms: 100, onUpdate}));
	expect(onUpdate.mock.calls.length).toBeGreaterThan(1);
	expect(onUpdate).toHaveBeenLastCalledWith(answer);
});

test('a proof that runs out of time gives way to the heuristic, within the limit', async () => {
	const {engine, searchOf} = await freshEngine();
	// The forecast for this proof is 37 ms. It takes twice that, and shows that the optimum is 3596.
	const search = searchOf({ms: 55});
	const {BranchAndBound} =
		await import('../../../../source/games/mastermind/engine/exact/branch-and-bound.js');
	const proof = vi.spyOn(BranchAndBound.prototype, 'best');
	const [best] = engine.analyse(problemOf(shapeOf(3, 9)), search);
	expect(proof.mock.results).toMatchObject([{type: 'throw'}]);
	expect(best).toMatchObject({wins: 729, exact: false});
	expect(promised(best).total).toBeLessThan(1.02 * 3596);
	expect(search.deadline.left()).toBeGreaterThan(-1);
});
