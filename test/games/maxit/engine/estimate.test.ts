import {expect, test} from 'vitest';
import {parseSquare, squareName} from '../../../../source/games/maxit/notation.js';
import {take} from '../../../../source/games/maxit/position.js';
import {largestFirst} from '../../../../source/games/maxit/rules.js';
import {afresh, after, dealt, fixture, movesOf, playOut, search} from './support.js';

const numberOf = (position, move) => position.cells[parseSquare(position.size, move)];

test.each([
	['standard', dealt(8, 1)],
	['more than 64 numbers', dealt(10, 1)],
	['classic', {...take(dealt(8, 1, [-9, 15]), 9), reach: 'row'}],
	['classic, more than 64 numbers', {...take(dealt(10, 1, [900, 999]), 9), reach: 'column'}],
	['all alike', dealt(10, 1, [7, 7])],
	['all nought', dealt(10, 1, [0, 0])],
])('a large board gets an estimate and a legal line: %s', (_, position) => {
	for (const nodes of [0, 1000, 20_000]) {
		const {move, line, value, ...rest} = afresh(position, {nodes}).best;
		expect(rest).toEqual({exact: false, lower: -Infinity, upper: Infinity});
		expect(Number.isInteger(value)).toBe(true);
		expect(line[0]).toBe(move);
		playOut(position, line);
	}
});

test('a large number that gives away a larger one is declined', () => {
	const {cells} = dealt(10, 1, [1, 9]);
	const position = take({...dealt(10, 1), cells: cells.with(5, 40).with(95, 90)}, 0);
	const [best, greedy] = search(position, {nodes: 20_000, moves: ['a6']}).all;
	expect(greedy.move).toBe('a6');
	expect(best.value - greedy.value).toBeGreaterThan(30);
});

test('the smallest of more than 64 numbers is seen, as a reply and further on', () => {
	const trap = fixture('hard/trap');
	const {best} = search(trap, {nodes: 50_000});
	expect(best.line.slice(0, 2)).toEqual(['a1', 'b1']);
	expect(best.value).toBeGreaterThan(990);

	// Here a2 would let the other player spring it.
	const earlier = {...trap, cells: trap.cells.with(1, 99), current: 41};
	const [, bait] = search(earlier, {nodes: 50_000, moves: ['a2']}).all;
	expect([bait.move, bait.value < -800]).toEqual(['a2', true]);
});

test('a move that ends a game of more than 64 numbers is worth just its number', () => {
	const {cells} = dealt(10, 1);
	const lonely = cells.map((cell, square) =>
		square === 0 ? 99 : square < 10 || square % 10 === 0 ? null : cell,
	);
	const {best} = search({size: 10, cells: lonely, current: 1, reach: 'both'}, {nodes: 20_000});
	expect(best).toMatchObject({value: 99, line: ['a1']});
});

test.each([
	[9, [-999, -995], -997],
	[10, [-999, -995], 0],
	[9, [995, 999], 997],
	[10, [995, 999], 0],
])('an estimate for size %i and numbers in %j is near the value of a real game', (size, range, real) => {
	for (const nodes of [0, 20_000])
		expect(Math.abs(search(dealt(size, 1, range), {nodes}).best.value - real)).toBeLessThan(10);
});

test('where every number is a multiple of 30, so is every estimate', () => {
	const position = dealt(9, 1);
	const scaled = {...position, cells: position.cells.map(cell => 30 * cell)};
	const {all} = search(scaled, {nodes: 20_000, moves: movesOf(scaled)});
	expect(all.filter(({value}) => value % 30 !== 0)).toEqual([]);
});

test('every move gets an estimate, and all of them improve together', () => {
	const position = dealt(10, 2);
	const updates = [];
	const {all} = search(position, {
		nodes: 100_000,
		moves: movesOf(position),
		onUpdate: found => updates.push(found),
	});
	expect(updates.length).toBeGreaterThan(3);
	expect(all).toEqual(updates.at(-1));
	expect(all.map(({move}) => move).sort()).toEqual(movesOf(position).sort());
	const mean = keep => {
		const kept = all.filter(({move}) => keep(numberOf(position, move)));
		return kept.reduce((sum, {value}) => sum + value, 0) / kept.length;
	};

	expect(mean(number => number > 25) - mean(number => number <= 5)).toBeGreaterThan(15);
});

test('a brief estimate loses little against perfect play', () => {
	const losses = Array.from({length: 12}, (_, seed) => {
		const position = take(dealt(5, seed), seed);
		const {move} = afresh(position, {nodes: 3000}).best;
		const {all, best} = search(position, {moves: [move]});
		return best.value - all.at(-1).value;
	});
	expect(losses.reduce((sum, loss) => sum + loss)).toBeLessThanOrEqual(4);
});

test('the estimate beats taking the largest number, from either seat', {tags: 'long'}, () => {
	const greedy = position => squareName(position.size, largestFirst(position)[0]);
	const engine = position => search(position, {nodes: 1000}).best.move;
	const gain = (position, mover, other) => {
		if (movesOf(position).length === 0) return 0;
		const move = mover(position);
		return numberOf(position, move) - gain(after(position, move), other, mover);
	};

	const classic = seed => ({...take(dealt(8, seed, [-9, 15]), 9), reach: 'row'});
	for (const deal of [seed => dealt(9, seed), classic]) {
		const margins = [1, 2, 3, 4]
			.map(deal)
			.map(start => gain(start, engine, greedy) - gain(start, greedy, engine));
		expect(Math.min(...margins)).toBeGreaterThan(0);
	}
});
