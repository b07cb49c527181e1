import {expect, test} from 'vitest';
import {columns, moveTime, signedFixed} from '../../source/arena/columns.js';
import {Scorecard} from '../../source/arena/standings.js';
import {Gauge} from '../../source/arena/gauge.js';
import {ladder} from '../../source/games/maxit/computer/levels.js';
import {ticTacToe} from '../../source/games/tic-tac-toe/index.js';
import {seeded} from '../../source/common/random.js';
import {range} from '../../source/common/words.js';
import {fixedTestDeals, placements, sprtTrials} from './simulation.js';

/** The rating from the winners of each deal's games, where 0 is ours. */
function ratingOf(deals) {
	const scorecard = new Scorecard();
	for (const [deal, winners] of deals.entries())
		for (const winner of winners) scorecard.add(ticTacToe, {deal, winner, moves: [], forfeits: []}, 0);
	return scorecard.rating();
}

const repeated = (count, ...deals) => range(1, count).flatMap(() => deals);
const width = ({low, high}) => high - low;

test('three points in four are a lead of 191', () => {
	const {value, low, high} = ratingOf(repeated(50, [0, undefined], [0, 0], [0, 1]));
	expect(value).toBeCloseTo(190.85, 1);
	expect([low < value, value < high]).toEqual([true, true]);
});

test('a clean sweep shows a least lead and no most, and a short one shows nothing', () => {
	// For a sweep of n, Wilson's interval starts at odds of n to z².
	const least = 400 * Math.log10(50 / 1.96 ** 2);
	expect(ratingOf(repeated(50, [0, 0]))).toEqual({
		value: Infinity,
		low: expect.closeTo(least),
		high: Infinity,
	});
	expect(ratingOf(repeated(50, [1, 1]))).toMatchObject({value: -Infinity, high: expect.closeTo(-least)});
	expect(ratingOf([[0, 0]]).low).toBeLessThan(0);
});

test('any result short of a sweep has a finite interval round its rating, such as 58-1-1', () => {
	const ends = [
		[
			[0, 1],
			[0, undefined],
		],
		[[0, undefined]],
		[[1, 1]],
		[[undefined, undefined]],
	];
	for (const swept of [0, 1, 28, 5000]) {
		for (const end of ends.filter(([winners]) => swept > 0 || winners[0] !== 1)) {
			const {low, value, high} = ratingOf([...repeated(swept, [0, 0]), ...end]);
			expect([-Infinity < low, low < value, value < high, high < Infinity]).not.toContain(false);
		}
	}
});

test('split deals say more than swept ones for the same score, but never all', () => {
	const split = width(ratingOf(repeated(50, [0, 1])));
	expect(split).toBeGreaterThan(40);
	expect(split).toBeLessThan(width(ratingOf(repeated(25, [0, 0], [1, 1]))) / 3);
});

test.each([
	[50, 10, false],
	[75, 50, false],
	[75, 50, true],
	[97, 30, true],
])(
	'the interval covers a true score of %i in 100 over %i deals; games alike: %s',
	(percent, deals, alike) => {
		const random = seeded('coverage', String(percent));
		const winner = () => (random(100) < percent ? 0 : 1);
		const deal = () => (alike ? Array(2).fill(winner()) : [winner(), winner()]);
		const truth = 400 * Math.log10(percent / (100 - percent));
		const trials = range(1, 1000).map(() => ratingOf(range(1, deals).map(deal)));
		expect(trials.filter(({low, high}) => low <= truth && truth <= high).length).toBeGreaterThan(925);
	},
);

test('figures are rounded to be read', () => {
	expect([0.0123, 12.34, 123.4, NaN].map(moveTime)).toEqual(['0.012', '12.3', '123', '-']);
	expect([1.26, -0.01, -3, -Infinity].map(value => signedFixed(value, 1))).toEqual([
		'+1.3',
		'0.0',
		'-3.0',
		'-inf',
	]);
});

test('names give way to figures', () => {
	const lines = columns(
		[
			['Name', 'Figure'],
			[`\u001B[2J${'long '.repeat(30)}`, '1'],
		],
		1,
	);
	expect(lines.map(line => line.length)).toEqual([79, 79]);
	expect(lines[1]).toMatch(/^long .*….* {7}1$/);
});

test('a name in wide letters is cut by its columns', () => {
	const side = '山'.repeat(17);
	expect(columns([['山'.repeat(40), 'Figure']], 1)).toEqual([`${side}…${side}  Figure`]);
});

test('wide letters and accents keep the columns in line', () => {
	const rows = [
		['山田', '1'],
		['Jose\u0301', '2'],
		['Grace', '3'],
	];
	expect(columns(rows, 1, true)).toEqual(['山田   1', 'Jose\u0301   2', 'Grace  3']);
});

test.each(['independent', 'drawish'])(
	'the SPRT is seldom wrong on %s games, and quick for a clear gap',
	kind => {
		const [equal, narrow, clear] = [0, 50, 100].map(lead => sprtTrials(kind, lead, 1000, 'test'));
		expect(Math.max(equal.wrong, narrow.wrong, clear.wrong)).toBeLessThanOrEqual(0.05);
		expect(clear.deals).toBeLessThan(fixedTestDeals(kind, 'test') / 2);
	},
);

test.each([
	['5', 1580],
	['8', 900],
])('at size %s, the interval of a bot rated %i holds its rating', (size, rating) => {
	const {held, reach} = placements({size, rating, games: 40}, 150, 'test');
	// This is three standard errors under 95%, for so few trials.
	expect(held).toBeGreaterThan(0.895);
	expect(reach).toBeLessThan(140);
});

test.each(['4', '5', '9'])('a bot that is even with a level on size %s has its usual rating', size => {
	const gauge = new Gauge(ladder, {size});
	for (const game of range(1, 400)) gauge.add(6, game % 2, 0.5);
	expect(gauge.estimate()).toMatchObject({level: 6, rating: ladder.levels[6].rating});
});

test.each([
	[0, [0, 1]],
	[1, [8, 9]],
])('a bot that always scores %i has no rating, and is sent to the end of the ladder', (points, near) => {
	const gauge = new Gauge(ladder, {size: '5'});
	for (const game of range(1, 40)) gauge.add(gauge.nearLevels()[game % 2], game % 2, points);
	expect([gauge.estimate(), gauge.nearLevels()]).toEqual([undefined, near]);
});
