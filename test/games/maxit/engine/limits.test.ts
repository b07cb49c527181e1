import {expect, test} from 'vitest';
import {take} from '../../../../source/games/maxit/position.js';
import {afresh, dealt, greedyGame, movesOf, playOut, search} from './support.js';

test('a search broken off at any point leaves true bounds, best first, which meet only in a proof', () => {
	const kinds = new Set();
	for (const seed of [1, 2, 3]) {
		const position = take(dealt(5, seed), seed);
		const moves = movesOf(position);
		const truth = afresh(position, {moves}).all;
		for (let polls = 1; polls < 300; polls = Math.ceil(polls * 1.3)) {
			let left = polls;
			const {all, best} = afresh(position, {moves: moves.slice(0, 4), cancelled: () => --left <= 0});
			expect(best.upper).toBeGreaterThanOrEqual(truth[0].value);
			expect(all).toEqual(all.toSorted((a, b) => b.value - a.value));
			for (const {move, value, lower, upper, exact, line} of all) {
				const known = truth.find(other => other.move === move);
				for (const inside of [value, known.value]) expect(lower <= inside && inside <= upper).toBe(true);
				expect(exact).toBe(lower === upper);
				if (exact) expect(line).toEqual(known.line);
				playOut(position, line);
			}

			kinds.add(`${best.lower > -Infinity} ${best.exact}`);
		}
	}

	expect([...kinds].sort()).toEqual(['false false', 'true false', 'true true']);
});

test('the move played keeps its proven value, though the best move is out of reach', () => {
	const [{state, move}, next] = greedyGame(dealt(6, 19));
	const reply = afresh(next.state).best;
	const {all, best} = search(state, {nodes: 0, moves: [move]});
	expect(best.exact).toBe(false);
	expect(all.find(other => other.move === move)).toMatchObject({
		lower: next.state.captures[0].value - reply.value,
		line: [move, ...reply.line],
	});
});

test.each([6, 7, 10])('a cancelled search of size %i stops within a few polls', size => {
	const {nodes, best} = afresh(dealt(size, 1), {cancelled: () => true});
	expect(best.exact).toBe(false);
	expect(nodes).toBeLessThan(2000);
});

test.each([
	['5×5', dealt(5, 1), 10_000],
	['6×6 of negative numbers', dealt(6, 1, [-30, -1]), 1_400_000],
	['7×7', dealt(7, 1), 100_000],
	['10×10', dealt(10, 1), 100_000],
	['classic 8×8', {...take(dealt(8, 1, [-9, 15]), 9), reach: 'row'}, 300_000],
])('a search of a %s uses the work that it is given and no more', {tags: 'long'}, (_, position, limit) => {
	const {nodes, best} = afresh(position, {nodes: limit});
	expect(best.exact).toBe(false);
	expect(nodes).toBeGreaterThanOrEqual(limit);
	expect(nodes).toBeLessThan(limit + 1000);
});

test('a proof that looked short, and outgrows its table and its limit, ends in an estimate with true bounds', () => {
	const limit = 400_000;
	const {nodes, best} = afresh(dealt(5, 1, [-1, -1]), {nodes: limit});
	expect(best.exact).toBe(false);
	expect([best.lower <= -1, best.upper >= -1]).toEqual([true, true]);
	expect(nodes).toBeLessThan(limit + 1000);
});

test("an error of the caller's is not taken for the end of the time", () => {
	const cancelled = () => {
		throw new Error('broken');
	};

	expect(() => afresh(dealt(5, 1), {cancelled})).toThrow('broken');
});
