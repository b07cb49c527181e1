import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {answerTo} from '../../../../../source/games/mastermind/code.js';
import {
	boundsBySize,
	outcomeOf as decoded,
} from '../../../../../source/games/mastermind/engine/exact/lower-bounds.js';
import {engine, playAll} from '../../../../../source/games/mastermind/engine/index.js';
import {byMerit, exhaustive, fitting, positions, shapeOf} from '../reference.js';
import {freshEngine, outcomeOf, problemOf, promised, searchOf} from '../support.js';

function expectOptimal(problem, secrets, moves) {
	const {shape, clues, guesses} = problem;
	const left = guesses - clues.length;
	// Ten guesses are as good as no limit for these sets, which the exhaustive search solves much sooner.
	const {outcome, outcomeAfter} = exhaustive(shape, secrets, left < 10 ? left : Infinity);
	const evaluations = engine.analyse(problem, searchOf({moves}));
	expect(promised(evaluations[0])).toEqual(outcome);
	expect(evaluations.map(promised)).toEqual(evaluations.map(promised).sort(byMerit));
	expect(evaluations.map(({move}) => move).sort()).toEqual(
		[...new Set([evaluations[0].move, ...moves])].sort(),
	);
	for (const evaluation of evaluations) {
		const {move} = evaluation;
		const {wins, total} = outcomeAfter(move);
		const remaining = secrets.length;
		const value = -total / remaining;
		const parts = {};
		for (const answer of secrets.map(code => answerTo(shape, code, move)))
			parts[answer] = (parts[answer] ?? 0) + 1;
		const bounds = {lower: value, upper: value, exact: true};
		expect(evaluation).toEqual({move, value, ...bounds, line: [move], remaining, wins, parts});
	}

	const {exact, games} = playAll(problem, searchOf());
	expect({exact, ...outcomeOf(problem, games)}).toEqual({exact: true, ...outcome});
}

test.each([
	[4, 4, true, 905],
	[4, 5, true, 2463],
	[5, 4, true, 3954],
	[4, 6, true, 5625],
	[4, 6, false, 1446],
	[4, 7, false, 3639],
])(
	'%i pegs, %i colours, repeats %s: the published optimum of %i guesses',
	(pegs, colours, repeats, total) => {
		const problem = problemOf(shapeOf(pegs, colours, {repeats}));
		const {exact, games} = playAll(problem, searchOf());
		expect({exact, ...outcomeOf(problem, games)}).toMatchObject({exact: true, total});
	},
);

test.each([
	[5, {wins: 1296, total: 5626}],
	[4, {wins: 768, total: 5084}],
	[3, {wins: 132, total: 3874}],
])('proves the usual game within %i guesses, with a quarter of the usual time', async (left, outcome) => {
	const {playAll, searchOf} = await freshEngine();
	const problem = problemOf(shapeOf(4, 6), left);
	const {exact, games} = playAll(problem, searchOf({ms: 250}));
	expect({exact, ...outcomeOf(problem, games)}).toEqual({exact: true, ...outcome});
});

test('proves the usual game in 14 million nodes', async () => {
	const {playAll, searchOf} = await freshEngine();
	const search = searchOf();
	expect(playAll(problemOf(shapeOf(4, 6)), search).exact).toBe(true);
	expect(search.deadline.nodes).toBeLessThan(14e6);
});

test('guesses and strategies agree with an exhaustive search, at every limit', async () => {
	await fc.assert(
		fc.property(positions(14), ({shape, clues, secrets, anyGuess}) => {
			// One position at several limits also shows that the transposition table keeps them apart.
			for (const left of [10, 1, 2, 3, 4]) {
				expectOptimal(
					problemOf(shape, left, clues),
					secrets,
					left % 2 ? [] : [anyGuess, secrets[0], anyGuess],
				);
			}
		}),
		{seed: 1, numRuns: 25},
	);
});

test.each([
	[shapeOf(3, 3), [{guess: '111', answer: '1,0'}]],
	[
		shapeOf(3, 10),
		[
			{guess: '112', answer: '2,0'},
			{guess: '333', answer: '0,0'},
			{guess: '456', answer: '0,0'},
		],
	],
	[shapeOf(3, 10, {feedback: 'pegs'}), [{guess: '112', answer: 'xx-'}]],
	[shapeOf(3, 7, {repeats: false}), [{guess: '123', answer: '2,0'}]],
	[
		shapeOf(5, 4),
		[
			{guess: '11112', answer: '4,0'},
			{guess: '44444', answer: '0,0'},
		],
	],
])('agrees with it on sets that are hard to split: %o', (shape, clues) => {
	for (const left of [3, 4]) {
		expectOptimal(problemOf(shape, left, clues), fitting(shape, clues), ['12344'.slice(0, shape.pegs)]);
	}
});

test('the last guess is a code that fits, even with no time', () => {
	const shape = shapeOf(4, 6);
	const clues = ['6655', '4164', '1532'].map(guess => ({guess, answer: answerTo(shape, '2543', guess)}));
	const [best, asked] = engine.analyse(problemOf(shape, 1, clues), searchOf({ms: 0, moves: ['1513']}));
	expect(fitting(shape, clues)).toContain(best.move);
	expect([best, asked]).toMatchObject([
		{remaining: 8, wins: 1, value: -1, exact: true},
		{move: '1513', wins: 0, value: -1, exact: true},
	]);
});

test('proves the last guess but one where a score matrix would be too large', () => {
	const [best] = engine.analyse(problemOf(shapeOf(5, 8), 2), searchOf({ms: 1000}));
	expect(best).toMatchObject({remaining: 32_768, wins: 20, exact: true});
	expect(Object.keys(best.parts)).toHaveLength(20);
});

test('a guess that tells nothing costs one guess more', () => {
	const problem = problemOf(shapeOf(4, 5), 9, [{guess: '1122', answer: '1,1'}]);
	const [best, asked] = engine.analyse(problem, searchOf({moves: ['1122']}));
	expect(asked.value).toBeCloseTo(best.value - 1);
});

test('after a winning clue, the code is simply guessed', () => {
	const problem = problemOf(shapeOf(6, 10), 9, [{guess: '102938', answer: '6,0'}]);
	expect(engine.analyse(problem, searchOf({ms: 0}))).toMatchObject([
		{move: '102938', remaining: 1, wins: 1, value: -1, parts: {'6,0': 1}, exact: true},
	]);
});

test.each([3, 9])('the guess does not depend on earlier questions, with %i left', async left => {
	const shape = shapeOf(4, 5);
	const problem = problemOf(shape, left, [{guess: '1123', answer: '1,1'}]);
	playAll(problemOf(shape, left + 1), searchOf());
	const fresh = await freshEngine();
	expect(engine.analyse(problem, searchOf())).toEqual(fresh.engine.analyse(problem, fresh.searchOf()));
});

test('lower bounds fill the levels of a tree in order, and lose the codes beyond the last', () => {
	expect([...boundsBySize(8, 2, 10)]).toEqual([0, 1, 3, 5, 8, 11, 14, 17, 21]);
	expect(decoded(boundsBySize(8, 2, 2)[8])).toEqual({lost: 5, total: 15});
});
