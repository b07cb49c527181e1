import {readFileSync} from 'node:fs';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {playableStarts} from '../../../source/games/maxit/boards.js';
import {balance} from '../../../source/games/maxit/computer/fair.js';
import {bestWithin, lookAhead} from '../../../source/games/maxit/minimax.js';
import {legalSquares, take} from '../../../source/games/maxit/position.js';
import {seeded} from '../../../source/common/random.js';
import {textbook} from '../../bench/maxit-textbook.js';
import {choose, example, matchOf, playedBy, playOut} from '../../support/matches.js';

const fair = choices => matchOf('maxit', {start: 'fair', ...choices}).deal.setup;
const rules = fc.constantFrom('standard', 'classic');
const plainGain = (position, square, depth) => {
	const after = take(position, square);
	const replies = depth > 1 ? legalSquares(after).map(reply => plainGain(after, reply, depth - 1)) : [];
	return position.cells[square] - (replies.length > 0 ? Math.max(...replies) : 0);
};

test('the look-ahead is minimax to its depth', async () => {
	await fc.assert(
		fc.property(
			fc.string(),
			fc.integer({min: 2, max: 10}),
			rules,
			fc.nat(30),
			fc.integer({min: 1, max: 4}),
			(seed, size, rules, cut, depth) => {
				const {steps} = playOut(
					matchOf('maxit', {seed, size: String(size), rules, start: 'random'}),
					(view, _, random) => choose('maxit', view, 'random', random).move,
				);
				const {position} = steps.at(-1 - (cut % steps.length)).before;
				const squares = legalSquares(position);
				const gains = squares.map(square => plainGain(position, square, depth));
				const gain = lookAhead(position);
				expect(squares.map(square => gain(square, depth))).toEqual(gains);
				const best = bestWithin(position, depth);
				expect(best.squares.toSorted((a, b) => a - b)).toEqual(
					squares.filter((_, index) => gains[index] === Math.max(...gains)),
				);
			},
		),
	);
});

test('the first mover of a small fair deal wins by 1 to 3', async () => {
	await fc.assert(
		fc.property(fc.string(), fc.constantFrom('2', '3', '4'), rules, (seed, size, rules) => {
			expect([1, 2, 3]).toContain(textbook(fair({seed, size, rules})).value);
		}),
		{numRuns: 12},
	);
});

test('a fair deal is an ordinary board, whoever sits where and however long they think', () => {
	const {cells, current} = fair({size: '10'});
	expect([Math.min(...cells), Math.max(...cells), current]).toEqual([1, 30, expect.any(Number)]);
	expect(fair({size: '10', first: 'computer', opponent: 'expert', think: '1'}).cells).toEqual(cells);
	const classic = fair({rules: 'classic'});
	expect(classic.cells.toSorted()).toEqual(matchOf('maxit', {rules: 'classic'}).deal.setup.cells.toSorted());
	expect(classic.cells[classic.current]).toBeNull();
});

test.each(['standard', 'classic'])(
	'with a file under %s rules, the start is the fairest and no number changes',
	rules => {
		const board = {
			...matchOf('maxit', {board: example}).deal.setup,
			reach: rules === 'classic' ? 'row' : 'both',
		};
		const miss = start => Math.max(0, Math.abs(textbook(start).value - 2) - 1);
		const setup = fair({board: example, rules});
		expect(playableStarts(board)).toContainEqual(setup);
		expect(miss(setup)).toBe(Math.min(...playableStarts(board).map(miss)));
	},
);

test.each(['standard', 'classic'])('a large file under %s rules gets a start that looks fair', rules => {
	const setup = fair({
		board: matchOf('maxit', {size: '6'})
			.deal.setup.cells.map(cell => cell % 7)
			.join(' '),
		rules,
	});
	expect(Math.abs((bestWithin(setup, 7).value + bestWithin(setup, 8).value) / 2 - 2)).toBeLessThanOrEqual(1);
});

test('where no deal is fair, it takes the fairest', () => {
	const values = [];
	const prove = board => [{value: values[values.push(board) - 1] && (values.length === 5 ? 4 : 9)}];
	const setup = balance({choices: {}, setup: {size: 3, reach: 'both'}}, seeded('a', 'b'), prove);
	expect(setup).toBe(values[4]);
});

// People share seeds, and the daily is the same in every release, so the fixture's lines never change.
test.each(readFileSync('fixtures/fair-seeds.jsonl', 'utf8').trim().split('\n').map(JSON.parse))(
	'$choices.seed deals the same fair game, with the same replies',
	({choices, setup, moves}) => {
		const match = playedBy(choices.opponent, matchOf('maxit', choices));
		expect([match.deal.setup, match.moves]).toEqual([setup, moves]);
	},
);

test('each level beats the one below on fair deals', {tags: 'long'}, () => {
	const deals = Array.from({length: 100}, (_, seed) =>
		matchOf('maxit', {size: '4', start: 'fair', seed: `${seed}`}),
	);
	const names = matchOf('maxit').game.ladder.levels.map(({name}) => name);
	for (const [index, name] of names.slice(1).entries()) {
		const margins = deals.flatMap(match =>
			[0, 1].map(seat => {
				const {scores} = playOut(
					match,
					(view, mover, random) => choose('maxit', view, mover === seat ? name : names[index], random).move,
				).view;
				return Math.sign(scores[seat] - scores[1 - seat]);
			}),
		);
		expect(
			margins.reduce((sum, margin) => sum + margin),
			name,
		).toBeGreaterThan(0);
	}
});

test('a level with a name also goes by its number', () => {
	const opponents = ['level1', 'Level 4', 'level7', 'level10', 'level5'].map(
		opponent => matchOf('maxit', {opponent}).deal.choices.opponent,
	);
	expect(opponents).toEqual(['random', 'greedy', 'smart', 'expert', 'level5']);
	expect(() => matchOf('maxit', {opponent: 'level11'})).toThrow('can\'t be "level11"');
});
