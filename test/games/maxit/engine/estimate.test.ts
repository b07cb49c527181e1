import {expect, test} from 'vitest';
import {analyse, compareMove, valueMoves} from '../../../../source/games/maxit/engine/index.js';
import {legalSquares, take} from '../../../../source/games/maxit/position.js';
import {ample, dealt, fakeClock, playOut} from './support.js';

const within = ms => ({...ample, ms});

test.each([
	['standard', dealt(8, 1)],
	['more than 64 numbers', dealt(10, 1)],
	['classic', {...take(dealt(8, 1, [-9, 15]), 9), reach: 'row'}],
	['classic, more than 64 numbers', {...take(dealt(10, 1, [900, 999]), 9), reach: 'column'}],
	['all alike', dealt(10, 1, [7, 7])],
])('a large board gets an estimate and a legal line: %s', (_, position) => {
	fakeClock(0.25);
	for (const ms of [0, 1, 10]) {
		const {move, line, value, ...rest} = analyse(position, within(ms));
		expect(rest).toMatchObject({exact: false, lower: -Infinity, upper: Infinity});
		expect(Number.isInteger(value)).toBe(true);
		expect(line[0]).toBe(move);
		playOut(position, line);
	}
});

test('a large number that gives away a larger one is declined', () => {
	fakeClock(0.25);
	const {cells} = dealt(10, 1, [1, 9]);
	const position = take({...dealt(10, 1), cells: cells.with(5, 40).with(95, 90)}, 0);
	expect(analyse(position, within(10)).move).not.toBe(5);
	const {best, bestValue, value, exact} = compareMove(position, 5, within(10));
	expect(bestValue - value).toBeGreaterThan(30);
	expect(exact).toBe(false);
	expect(compareMove(position, best, within(10))).toMatchObject({best});
});

test('every move gets an estimate, the smallest of 100 numbers too', () => {
	fakeClock(0.25);
	const position = dealt(10, 2);
	const values = valueMoves(position, legalSquares(position), within(20));
	expect(values.map(({square}) => square)).toEqual(legalSquares(position));
	const mean = keep => {
		const kept = values.filter(({square}) => keep(position.cells[square]));
		return kept.reduce((sum, {value}) => sum + value, 0) / kept.length;
	};

	expect(mean(number => number > 25) - mean(number => number <= 5)).toBeGreaterThan(15);
});

test('a brief estimate loses little against perfect play', () => {
	const losses = Array.from({length: 12}, (_, seed) => {
		fakeClock(0.05);
		const position = take(dealt(5, seed), seed);
		const {move, exact} = analyse(position, within(1));
		expect(exact).toBe(false);
		const {bestValue, value} = compareMove(position, move, ample);
		return bestValue - value;
	});
	expect(losses.reduce((sum, loss) => sum + loss)).toBeLessThanOrEqual(4);
});

test('the estimate beats taking the largest number, from either seat', () => {
	fakeClock(0.25);
	const greedy = position => legalSquares(position).sort((a, b) => position.cells[b] - position.cells[a])[0];
	const engine = position => analyse(position, within(1)).move;
	const gain = (position, mover, other) => {
		if (legalSquares(position).length === 0) return 0;
		const square = mover(position);
		return position.cells[square] - gain(take(position, square), other, mover);
	};

	const classic = seed => ({...take(dealt(8, seed, [-9, 15]), 9), reach: 'row'});
	for (const deal of [seed => dealt(9, seed), classic]) {
		const margins = [1, 2, 3, 4]
			.map(deal)
			.map(start => gain(start, engine, greedy) - gain(start, greedy, engine));
		expect(Math.min(...margins)).toBeGreaterThan(0);
	}
});
