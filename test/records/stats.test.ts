import {expect, test} from 'vitest';
import {gradingMethod} from '../../source/match/match.js';
import {statsBlocks} from '../../source/records/stats-text.js';
import {fullStatsOf, statsJson, statsOf} from '../../source/records/stats.js';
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
	expect(statsJson(statsOf(played.toReversed(), maxit))).toEqual({
		game: 'maxit',
		rating: null,
		advice: null,
		daily: null,
		trends: [],
		own: [
			{opponent: 'level3', won: 1, drawn: 0, lost: 0, streak: 1, bestStreak: 1},
			{opponent: 'expert', won: 4, drawn: 1, lost: 1, streak: 1, bestStreak: 3},
		],
		assisted: [{opponent: 'expert', won: 0, drawn: 0, lost: 1, streak: 0, bestStreak: 0}],
	});
});

test('the text has one short record, of the games that were played alone and with no help', () => {
	expect(blocks([...played, game('human', 0)], maxit, 80).at(-1)).toEqual([
		'On your own: 5 won, 1 drawn, 1 lost.',
	]);
	expect(blocks([game('human', 0)], maxit, 80)).toEqual([
		['All your games so far had help, or were between two people.'],
	]);
	expect(blocks([], maxit, 80)).toEqual([]);
});

test('a code that the player set is no game of theirs', () => {
	expect(blocks(played, mastermind, 80).at(-1)).toEqual([
		'On your own: 3 won, 0 drawn, 1 lost.',
		'With 4 pegs, 4 colours you take 5.33 guesses on average.',
	]);
});

test("the daily's streak comes with its best", () => {
	const days = ['2020-01-01', '2020-01-02'].map(daily => game('level5', 0, {daily, finishedOn: daily}));
	expect(blocks(days, maxit, 80).at(-1)[0]).toBe('Daily streak: 0 days. Best 2.');
});

test('the optimum is known for the usual shape, and else comes from a saved proof or the engine', async () => {
	async function optimumOf(summary, client, signal) {
		const summaries = [{...summary, mistakes: [], method: gradingMethod}];
		const stats = await fullStatsOf(summaries, mastermind, {engine: client, signal});
		return [stats.trends[0].optimum?.value, statsBlocks(mastermind, stats, {}).at(-1).at(-1).split('; ')[1]];
	}

	const usual = summaryOf({}, {winner: 0, tally: 4}, {game: mastermind, par: {value: -4.38, exact: false}});
	expect(await optimumOf(usual)).toEqual([4.34, 'par is 4.34.']);
	expect(await optimumOf(code(0, 4), engine)).toEqual([3.54, 'par is 3.54.']);
	expect(await optimumOf(code(0, 4), async () => [{value: -3.6, exact: false}])).toEqual([3.6, undefined]);
	expect(await optimumOf(code(0, 4, {par: {value: -3.5, exact: true}}))).toEqual([3.5, 'par is 3.50.']);
	expect(await optimumOf(code(0, 4), undefined, AbortSignal.abort())).toEqual([undefined, undefined]);
});

test('the margin against par is by board, from either seat, with the last ten apart', () => {
	const against = (margin, size, seat = 0) => summaryOf({size}, {winner: 0, margin}, {seat, par: {value: 2}});
	const games = [
		against(-8, '4', 1),
		...Array(10).fill(against(-10, '5')),
		...Array(10).fill(against(4, '5')),
	];
	expect(statsOf(games.toReversed(), maxit).trends).toMatchObject([
		{variant: '5×5', values: {length: 20}, mean: -5, recent: 2},
		{variant: '4×4', values: [10], mean: 10, recent: 10},
	]);
});

test('the rating is charted over time, but not for a screen reader', () => {
	const games = [0, 0, 1, 0].map(winner => summaryOf({start: 'fair', opponent: 'greedy'}, {winner}));
	const [heading, ...chart] = blocks(games, maxit, 80)[1];
	expect(heading).toMatch(/^Rating \d+ ± \d+, after 4 rated games\. Not settled yet\.$/);
	expect(chart.join('\n')).toMatch(/^ \d+ ┤[ ▁-█]+\n +│.*\n \d+ ┤[▁-█]{16}$/);
	expect(blocks(games, maxit, 80, 0)[1]).toEqual([heading]);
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
	expect(blocks(games, maxit, 80, 0)[1][0]).toContain(`13 rated games. Best ${rating.best}.`);
	expect(statsOf(games.slice(0, 9).toReversed(), maxit).rating).toMatchObject({best: null, settled: false});
});

test("a bot's games are counted, and leave the rating as it was", () => {
	const games = ['bot', 'greedy'].map(opponent => summaryOf({start: 'fair', opponent}, {winner: 0}));
	expect(statsOf(games, maxit)).toMatchObject({
		rating: statsOf(games.slice(1), maxit).rating,
		own: {length: 2},
	});
});
