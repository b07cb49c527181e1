import {expect, test} from 'vitest';
import {statsBlocks} from '../../source/records/stats-text.js';
import {statsOf, withOptima} from '../../source/records/stats.js';
import {engine} from '../support/matches.js';
import {maxit, mastermind, summaryOf} from '../support/summaries.js';

const game = (opponent, winner, more) => summaryOf({opponent}, {winner}, more);
const code = (winner, tally, more) => ({
	...summaryOf({colours: '4'}, {winner, tally}, {game: mastermind}),
	...more,
});
const blocks = (played, of, columns, rows = 3) =>
	statsBlocks(of, statsOf(played.toReversed(), of), {columns, rows});

const played = [
	...[0, 0, 0, null, 1, 0].map(winner => game('expert', winner)),
	game('level3', 1, {seat: 1}),
	game('expert', 1, {assisted: true}),
	game('expert', 0, {practice: true}),
	game('expert', 0, {deleted: true}),
	game('expert', 0, {result: undefined}),
	...[code(0, 4), code(0, 6), code(0, 6), code(1), code(0, 3, {seat: 1})],
];

test('counts results and streaks by opponent, with assisted games apart', () => {
	expect(blocks(played, maxit, 63)).toEqual([
		[
			'On your own         Won Drawn  Lost  Streak  Best',
			'Level 3               1     0     0       1     1  ■■■■■■■■■■■■',
			'Level 10 · Expert     4     1     1       1     3  ■■■■■■■■==□□',
		],
		[
			'Assisted            Won Drawn  Lost  Streak  Best',
			'Level 10 · Expert     0     0     1       0     0  □□□□□□□□□□□□',
		],
	]);
	expect(blocks(played, maxit, 78)[0][0]).toContain('■ won = drawn □ lost');
});

test("the mean and the histogram have the person's own wins only", () => {
	expect(blocks(played, mastermind, 61).slice(0, 2)).toEqual([
		[
			'Guesses to break   Games   Mean  Last 10  Optimum',
			'4 pegs, 4 colours      3   5.33     5.33           ▁▇▇',
		],
		['Guesses with 4 pegs, 4 colours', '  4 ■■■■■ 1', '  5  0', '  6 ■■■■■■■■■■ 2'],
	]);
});

test('the optimum comes from a saved par, or else from the engine', async () => {
	const rowOf = async (summaries, client) =>
		statsBlocks(mastermind, await withOptima(statsOf(summaries, mastermind), summaries, mastermind, client), {
			columns: 80,
			rows: 0,
		})[0][1];
	expect(await rowOf([code(0, 4)], engine)).toMatch(/ 3\.54$/);
	expect(await rowOf([code(0, 4)], async () => [{value: -3.6, exact: false}])).toMatch(/ ~3\.60$/);
	expect(await rowOf([code(0, 4, {par: {value: -3.5, exact: true}})])).toMatch(/ 3\.50$/);
});

test('the margin against par is by board, from either seat, with the last ten apart', () => {
	const against = (margin, size, seat = 0) => summaryOf({size}, {winner: 0, margin}, {seat, par: {value: 2}});
	const games = [
		against(-8, '4', 1),
		...Array(10).fill(against(-10, '5')),
		...Array(10).fill(against(4, '5')),
	];
	expect(blocks(games, maxit, 48)[0]).toEqual([
		'Margin against par  Games   Mean  Last 10',
		'5×5                    20     -5       +2  ▁▁▄▇▇',
		'4×4                     1    +10      +10',
	]);
});

test('the rating is charted over time, but not for a screen reader', () => {
	const games = [0, 0, 1, 0].map(winner => summaryOf({start: 'fair', opponent: 'greedy'}, {winner}));
	const [heading, ...chart] = blocks(games, maxit, 80)[0];
	expect(heading).toMatch(/^Rating \d+ ± \d+, after 4 rated games\. Not settled yet\.$/);
	expect(chart.join('\n')).toMatch(/^ \d+ ┤[ ▁-█]+\n +│.*\n \d+ ┤[▁-█]{16}$/);
	expect(blocks(games, maxit, 80, 0)[0]).toEqual([heading]);
});

test('the best rating is the highest that had settled', () => {
	const leads = [30, 30, 30, -9, -9, -9, -2, 2, -2, -2, 9, 9, -9];
	const games = leads.map(margin =>
		summaryOf({start: 'fair', opponent: 'greedy'}, {winner: Number(margin < 0), margin}),
	);
	const {rating} = statsOf(games.toReversed(), maxit);
	const history = rating.history.map(one => one.rating);
	expect(rating).toMatchObject({rating: history[12], best: history[11], settled: true});
	expect(history[2]).toBeGreaterThan(rating.best);
	expect(blocks(games, maxit, 80, 0)[0][0]).toContain(`13 rated games. Best ${rating.best}.`);
	expect(statsOf(games.slice(0, 9).toReversed(), maxit).rating).toMatchObject({best: null, settled: false});
});

test('columns stay apart however many games there are', () => {
	const many = [0, null, 1].flatMap(winner => Array(100_000).fill(game('smart', winner)));
	expect(blocks(many, maxit, 0)[0][1]).toMatch(/^Level 7 · Smart +100000 100000 100000 +0 100000$/);
});

test('Maxit has no optimum to work out', async () => {
	const stats = statsOf(played, maxit);
	expect(await withOptima(stats, played, maxit)).toBe(stats);
});

test("a bot's games are counted, and leave the rating as it was", () => {
	const games = ['bot', 'greedy'].map(opponent => summaryOf({start: 'fair', opponent}, {winner: 0}));
	expect(statsOf(games, maxit)).toMatchObject({
		rating: statsOf(games.slice(1), maxit).rating,
		own: {length: 2},
	});
});
