import {expect, test, vi} from 'vitest';
import {Rollouts} from '../../../../../source/games/mastermind/engine/heuristic/rollouts.js';
import {
	heuristicSearch,
	heuristicStrategy,
	quickEstimate,
} from '../../../../../source/games/mastermind/engine/heuristic/search.js';
import {engine, playAll} from '../../../../../source/games/mastermind/engine/index.js';
import {nodesPerMs} from '../../../../../source/games/mastermind/engine/scoring.js';
import {playThrough} from '../../../../../source/games/mastermind/engine/strategy.js';
import {shapeOf} from '../reference.js';
import {endless, outcomeOf, positionOf, problemOf, searchOf} from '../support.js';

const largest = shapeOf(6, 10);

/** Plays a strategy, and checks that it does what it claims. */
function played(position, strategy) {
	const outcome = outcomeOf(problemOf(position.shape, position.left), playThrough(position, strategy));
	expect(outcome).toEqual({wins: position.secrets.codes.length - strategy.lost, total: strategy.total});
	return outcome;
}

test.each([
	[shapeOf(4, 5), 2463],
	[shapeOf(4, 7, {repeats: false}), 3639],
	[shapeOf(4, 6, {feedback: 'pegs'}), 4211],
])('improving a greedy strategy comes within a hundredth of the optimum: %o', (shape, optimum) => {
	const position = positionOf(shape, 10);
	const {secrets} = position;
	const rollouts = new Rollouts(shape, secrets.codes.length, {tries: 32, width: 6}, endless);
	const greedy = rollouts.greedy(secrets, 10);
	const {total} = played(position, rollouts.improve(secrets, 10, greedy));
	expect(total).toBeLessThanOrEqual(greedy.total);
	expect(total).toBeLessThan(1.01 * optimum);
});

test.each([
	[1, 1],
	[2, 14],
	[3, 132],
	[4, 768],
	[5, 1296],
])(
	'with %i guesses for the usual game it finds nearly all of the %i codes that can be found',
	{tags: 'long'},
	(left, most) => {
		const position = positionOf(shapeOf(4, 6), left);
		const {wins} = played(position, heuristicStrategy(position, searchOf({ms: 100}).deadline));
		expect(wins).toBeGreaterThanOrEqual(0.98 * most);
	},
);

test('a strategy is ready with time to spare for playing it against every code', {tags: 'long'}, () => {
	const {deadline} = searchOf({ms: 100});
	heuristicStrategy(positionOf(shapeOf(4, 10), 10), deadline);
	expect(deadline.left()).toBeGreaterThan(20);
});

test.each([0.1, 0.5, 2])(
	'an improvement that is broken off after the work of %f ms leaves a whole strategy',
	ms => {
		const position = positionOf(shapeOf(4, 5), 10);
		const {shape, secrets} = position;
		const greedy = new Rollouts(shape, 625, {tries: 4, width: 1}, endless).greedy(secrets, 10);
		const rollouts = new Rollouts(shape, 625, {tries: 16, width: 3}, searchOf({ms}).deadline);
		expect(played(position, rollouts.improve(secrets, 10, greedy)).total).toBeLessThanOrEqual(greedy.total);
	},
);

test('plays every code even with no time, and better with more', {tags: 'long'}, () => {
	const problem = problemOf(shapeOf(4, 8));
	const [hurried, careful] = [0, 100].map(ms => playAll(problem, searchOf({ms})));
	expect([hurried.exact, careful.exact]).toEqual([false, false]);
	const {total} = outcomeOf(problem, careful.games);
	expect(total).toBeLessThan(outcomeOf(problem, hurried.games).total);
	expect(total / 8 ** 4).toBeLessThan(5.0525);
});

test('time to spare goes into improving a strategy', () => {
	const position = positionOf(shapeOf(3, 5), 10);
	const [hurried, careful] = [0, 20].map(ms =>
		played(position, heuristicStrategy(position, searchOf({ms}).deadline)),
	);
	expect(careful.total).toBeLessThan(hurried.total);
});

test('with no time, it answers for a million codes from a sample', () => {
	const [best] = engine.analyse(problemOf(largest), searchOf({ms: 0}));
	expect(best).toMatchObject({remaining: 1_000_000, exact: false, lower: -Infinity, upper: Infinity});
	expect(best.move).toMatch(/^\d{6}$/);
	expect(best.value).toBeCloseTo(-6.7, 0);
	expect(Object.values(best.parts).reduce((sum, size) => sum + size)).toBe(1_000_000);
});

test('with no time, its last guess but one still goes for the most answers', {tags: 'long'}, () => {
	const problem = problemOf(shapeOf(5, 8), 2, [{guess: '11223', answer: '2,1'}]);
	const [hurried, proven] = [0, Infinity].map(ms => engine.analyse(problem, searchOf({ms}))[0]);
	expect([hurried.exact, proven.exact]).toEqual([false, true]);
	expect(hurried.wins).toBe(Object.keys(hurried.parts).length);
	expect(hurried.wins).toBeGreaterThanOrEqual(proven.wins - 1);
});

test.each([0, 60])('its estimates are near the optimum after the work of %i ms', {tags: 'long'}, ms => {
	const [usual, short] = [10, 4].map(
		left => engine.analyse(problemOf(shapeOf(4, 6), left), searchOf({ms}))[0],
	);
	expect([usual.exact, short.exact]).toEqual([false, false]);
	expect(Math.abs(usual.value + 5625 / 1296)).toBeLessThan(0.12);
	expect(Math.abs(short.wins - 768)).toBeLessThan(100);
});

test('stops early when more time would not help', () => {
	// These codes use every colour, so a proof would need too large a score matrix.
	const problem = problemOf(largest, 9, [{guess: '123456', answer: '5,0'}]);
	const search = searchOf({ms: 60_000});
	expect(engine.analyse(problem, search)).toMatchObject([{remaining: 54, exact: false}]);
	expect(search.deadline.nodes).toBeLessThan(6000 * nodesPerMs);
});

test.each([0, 60])('compares guesses by like estimates after the work of %i ms', ms => {
	const compare = guess => engine.analyse(problemOf(shapeOf(4, 6)), searchOf({ms, moves: [guess]}));
	const [best, poor] = compare('1111');
	expect(poor).toMatchObject({move: '1111', exact: false});
	expect(poor.value).toBeLessThan(best.value - 0.3);

	const renamed = [...best.move].map(colour => 7 - Number(colour)).join('');
	for (const move of [best.move, renamed]) expect(compare(move)).toMatchObject([{move}]);
});

test('a strategy that is known to find more codes is not given up for a wider round', () => {
	const position = positionOf(shapeOf(3, 5), 3);
	const onRound = vi.fn();
	heuristicSearch(
		position,
		{best: {guess: 0, lost: 0, total: 375}, asked: [], played: true},
		endless,
		onRound,
	);
	expect(onRound).not.toHaveBeenCalled();
});

test('a round that is broken off is dropped', () => {
	const position = positionOf(shapeOf(4, 6), 10);
	const onRound = vi.fn();
	const {deadline} = searchOf({cancelled: () => true});
	heuristicSearch(position, quickEstimate(position, [], endless), deadline, onRound);
	expect(onRound).not.toHaveBeenCalled();
});
