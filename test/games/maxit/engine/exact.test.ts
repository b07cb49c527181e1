import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {take} from '../../../../source/games/maxit/position.js';
import {textbook} from '../../../bench/maxit-textbook.js';
import {
	afresh,
	after,
	dealt,
	expectProof,
	fixture,
	forAll,
	minimax,
	movesOf,
	moveValue,
	playOut,
	positions,
	search,
} from './support.js';

test('the value is that of plain minimax, and every move of the line keeps it', async () => {
	await forAll(
		fc.property(positions(10), position => {
			const {best} = search(position);
			expectProof(position, best, minimax(position));
			for (const [index, move] of best.line.entries()) {
				const reached = best.line.slice(0, index).reduce(after, position);
				expect(moveValue(reached, move)).toBe(playOut(reached, best.line.slice(index)).gain);
			}
		}),
		300,
	);
});

test('on larger positions the value is that of the textbook search', {tags: 'long'}, async () => {
	await forAll(
		fc.property(positions(20), position =>
			expectProof(position, search(position).best, textbook(position).value),
		),
		30,
	);
});

test('the best move and the moves asked for are each proven once, best first', async () => {
	await forAll(
		fc.property(positions(9), fc.array(fc.nat()), (position, choices) => {
			const legal = movesOf(position);
			const moves = choices.map(choice => legal[choice % legal.length]);
			const {all, best} = search(position, {moves});
			expect(best).toEqual(afresh(position).best);
			expect(all.map(({move}) => move).sort()).toEqual([...new Set([best.move, ...moves])].sort());
			expect(all).toEqual(all.toSorted((a, b) => b.value - a.value));
			for (const evaluation of all) expectProof(position, evaluation, moveValue(position, evaluation.move));
		}),
	);
});

test('the best move is reported first, and then each of the others as it is proven', () => {
	const position = dealt(5, 1);
	const counts = [];
	const onUpdate = all => {
		expect(all).toHaveLength(25);
		counts.push(all.filter(({exact}) => exact).length);
		expect(all[0].exact).toBe(counts.at(-1) > 0);
	};

	expect(afresh(position, {moves: movesOf(position), onUpdate}).nodes).toBeLessThan(1_000_000);
	expect(counts.filter(count => count > 0)).toEqual(Array.from({length: 25}, (_, index) => index + 1));
});

test('a board of more than 32 numbers has the value of its mirror image', {tags: 'long'}, () => {
	const position = dealt(6, 19);
	expectProof(
		position,
		search(position).best,
		search({...position, cells: position.cells.toReversed()}).best.value,
	);
});

test('negative numbers under classic rules are proven on a whole board', () => {
	const position = {...take(dealt(5, 3, [-9, 15]), 12), reach: 'row'};
	expectProof(position, search(position).best, textbook(position).value);
});

test.each([
	['negative.txt', fixture('hard/negative'), -992, 8_000_000],
	['all -1', dealt(5, 1, [-1, -1]), -1, 3_000_000],
])('a 5×5 that turns on who moves last is proven: %s', {tags: 'long'}, (_, position, value, nodes) => {
	expectProof(position, afresh(position, {nodes}).best, value);
});

test.each([[[-30, -1]], [[-15, 15]], [[-999, 999]]])(
	'a 5×5 of numbers in %j is soon proven',
	{tags: 'long'},
	range => {
		expect(afresh(dealt(5, 1, range), {nodes: 1_000_000}).best.exact).toBe(true);
	},
);

test('numbers out of reach do not stand in the way of a proof', () => {
	const position = fixture('hard/ending');
	expectProof(position, search(position, {nodes: 1000}).best, 2);
});
