import {expect, onTestFinished, test, vi} from 'vitest';
import {written} from '../../source/common/message.js';
import {gradingMethod} from '../../source/match/match.js';
import {adviceOf} from '../../source/records/advice.js';
import {withLatestGrades} from '../../source/records/grading.js';
import {statsBlocks} from '../../source/records/stats-text.js';
import {fullStatsOf, statsJson, statsOf} from '../../source/records/stats.js';
import {Store} from '../../source/storage/store.js';
import {engine, matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {mastermind, maxit, summaryOf} from '../support/summaries.js';

/** A graded game in which each habit would have gained so much, all at one turn. */
function gameWith(gains, {exact = true, moves = ['c1', 'a2'], ...more} = {}) {
	const [played, instead] = moves;
	const habitOf = gain => ({gain, exact, example: gain > 0 ? {index: 6, played, instead, gain} : undefined});
	const habits = Object.fromEntries(
		Object.entries({next: gains.reply ?? 0, ...gains}).map(([name, gain]) => [name, habitOf(gain)]),
	);
	return summaryOf({}, {winner: 1}, {method: gradingMethod, mistakes: [], habits, ...more});
}

const times = (count, ...game) => Array.from({length: count}, () => gameWith(...game));
const linesOf = (entries, game = maxit) =>
	statsBlocks(game, statsOf(entries, game), {columns: 80, rows: 0})[0].map(written);

test.each([
	[{reply: 6.5, next: 8.4, ending: 4.8}, 'reply'],
	[{reply: 2, next: 2.1, ending: 5.3}, 'ending'],
	[{reply: 0.7, next: 2.1, ending: 2.7}, 'next'],
	[{reply: -3.9, stop: 3, ending: 5.3}, 'stop'],
	[{reply: 1.5, next: 6, ending: 3}, 'reply'],
	[{reply: 2.5, next: 0, ending: 0}, undefined],
	[{reply: -5.9, next: -1.3, ending: 0.9}, undefined],
])('with gains of %j the simplest habit that pays is %s', (gains, habit) => {
	expect(adviceOf(times(5, gains), maxit)?.habit).toBe(habit);
});

test('only the last 20 games count that were finished alone, with no help, and with a move made', () => {
	const others = [{assisted: true}, {practice: true}, {deleted: true}, {result: undefined}, {length: 0}];
	const between = {choices: summaryOf({opponent: 'human'}).choices};
	const entries = [
		...[...others, between].map(more => gameWith({reply: 900}, more)),
		...times(20, {reply: 6.54}),
		gameWith({reply: 900}),
	];
	expect(statsJson(statsOf(entries, maxit)).advice).toEqual({habit: 'reply', points: 6.5});
});

test('the advice has the gain, the method, and the clearest example', () => {
	expect(linesOf([...times(2, {reply: 5}), gameWith({reply: 14}), ...times(2, {reply: 5})])).toEqual([
		'Counting their reply would have saved you 7 points a game.',
		'Before you take a number, subtract the largest one that it opens.',
		'In game 3 of your history, move 7: a2 was 14 points better than c1.',
	]);
	const guesses = times(5, {fit: 1.24}, {game: mastermind, moves: ['1111', '2345'], exact: false});
	expect(linesOf(guesses, mastermind)[0]).toMatch(/would have saved you about 1\.2 guesses a game\.$/);
});

test.each([
	[
		[9, 8, 10, 9, 9],
		[2, 3, 2, 1, 2],
		'You are improving: it would have saved 9 a game before, and 2 lately.',
	],
	[[2, 3, 2, 1, 2], [9, 8, 10, 9, 9], 'It has slipped: it would have saved 2 a game before, and 9 lately.'],
	[
		[0, 20, 0, 20, 0],
		[0, 15, 0, 15, 0],
		'No clear change yet: it would have saved 8 a game before, and 6 lately.',
	],
])('gains of %j and then %j are told as they are', (earlier, later, line) => {
	expect(linesOf([...later, ...earlier].map(reply => gameWith({reply}))).at(-1)).toBe(line);
});

test('with no advice, the stats say why', () => {
	expect(
		[times(4, {reply: 9}), times(5, {reply: 9}, {method: 1}), times(6, {})].flatMap(one => linesOf(one)),
	).toEqual([
		'Advice comes after 1 more game on your own.',
		'Advice comes once your latest games are graded.',
		'No one habit would have saved you much in your last 6 games.',
	]);
	expect(adviceOf(times(5, {}, {habits: {ending: {gain: 9, exact: true}}}), maxit)).toBeNull();
	expect(adviceOf([], matchOf('tictactoe').game)).toBeNull();
});

test('saved games are graded once, and advise even where nothing can be saved or opened', async () => {
	const store = new Store(scratch(), vi.fn());
	onTestFinished(() => store.flush());
	for (const seed of 'abcdef') saveIn(store, playedBy('random', matchOf('maxit', {size: '4', seed})));
	const entries = await store.entries();
	const readOnly = {open: entry => (entry === entries[0] ? undefined : store.open(entry)), amend: vi.fn()};
	expect(await fullStatsOf(entries, maxit, {saves: readOnly, engine})).toMatchObject({
		advice: {habit: 'reply'},
		adviceFrom: {games: 6, graded: 5},
	});

	const {advice} = await fullStatsOf(entries, maxit, {saves: store, engine});
	const idle = vi.fn();
	expect((await fullStatsOf(await store.entries(), maxit, {saves: store, engine: idle})).advice).toEqual(
		advice,
	);
	expect(idle).not.toHaveBeenCalled();
});

test('the history has its finished games graded, and no others', async () => {
	const store = new Store(scratch(), vi.fn());
	onTestFinished(() => store.flush());
	saveIn(store, playedBy('random', matchOf('tictactoe')));
	saveIn(store, matchOf('tictactoe', {}, ['0 0']));
	const entries = await withLatestGrades(await store.entries(), {saves: store, engine});
	expect(entries.map(({accuracy}) => accuracy)).toEqual([undefined, expect.any(Number)]);
});
