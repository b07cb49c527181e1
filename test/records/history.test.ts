import {afterEach, expect, test, vi} from 'vitest';
import {findGame} from '../../source/games/registry.js';
import {gradingMethod} from '../../source/match/match.js';
import {deleteQuestion, historyJson, historyLine, historyOf, matching} from '../../source/records/history.js';
import {mastermind, summaryOf} from '../support/summaries.js';

afterEach(() => vi.unstubAllEnvs());

const fair = {start: 'fair', opponent: 'level2'};
const time = Date.parse('2027-01-04T23:30Z');
const par = {value: 2, exact: true};
const entries = [
	summaryOf(
		fair,
		{winner: 0, margin: 7},
		{time, par, accuracy: 80, mistakes: [], method: gradingMethod, seed: 'oak'},
	),
	summaryOf({}, undefined, {game: mastermind, seed: 'elm', daily: '2027-01-04'}),
	summaryOf({}, {winner: 0, tally: 5}, {game: mastermind, par: {value: -4.38, exact: false}}),
	summaryOf({size: '4'}, {winner: 0, margin: 3}, {seat: 1, par, assisted: true}),
	summaryOf({}, {winner: 1}, {resigned: 0, practice: true, assisted: true}),
	summaryOf({}, {winner: null}, {game: findGame('tictactoe'), par: {value: 0, exact: true}}),
	summaryOf(fair, {winner: null, margin: 0}, {deleted: true}),
];
const items = historyOf(entries);

test('each game has a line, in local time, and the number that opens it', () => {
	vi.stubEnv('TZ', 'Asia/Tokyo');
	expect(items.map(item => `${item.number}. ${historyLine(item)}`)).toEqual([
		expect.stringMatching(
			/^1\. 2027-01-05 08:30 {2}Maxit · 5×5 · Level 2: Won by 7, par \+2, accuracy 80%, rating \d+ \(\+\d+\)$/,
		),
		'1. Mastermind daily · 4 pegs, 6 colours · You break: Unfinished',
		'2. Mastermind · 4 pegs, 6 colours · You break: Won in 5, par 4.34',
		'3. Maxit · 4×4 · Level 7 · Smart: Lost by 3, par -2, assisted',
		'4. Maxit · 5×5 · Level 7 · Smart: Resigned, practice',
		'5. Tic-tac-toe · Smart: Drawn',
	]);
});

test.each([
	[{opponent: 'human'}, 1, 'Two players: Won by resignation'],
	[{opponent: 'human'}, 0, 'Two players: Resigned'],
	[{breaker: 'bot'}, 0, 'Bot breaks: Won by forfeit', 1],
])('a game with %j that seat %i gave up says so, and has no par', (choices, resigned, words, seat = 0) => {
	const entry = summaryOf(choices, {winner: 1 - resigned}, {game: mastermind, resigned, seat});
	expect(historyLine({entry})).toBe(`Mastermind · 4 pegs, 6 colours · ${words}`);
});

test("a script gets the figures from the player's side, and never the seed of an unfinished game", () => {
	expect(items.slice(0, 5).map(historyJson)).toMatchObject([
		{time: '2027-01-04T23:30:00.000Z', result: 'won', margin: 7, accuracy: 80, rated: true, seed: 'oak'},
		{
			time: null,
			result: 'unfinished',
			margin: null,
			par: null,
			rating: null,
			daily: '2027-01-04',
			seed: null,
		},
		{game: 'mastermind', guesses: 5, par: 4.34},
		{result: 'lost', margin: -3, par: -2, rated: false},
		{result: 'lost', resigned: true, practice: true},
	]);
});

test.each([
	[' ', [0, 1, 2, 3, 4, 5]],
	['WON maxit', [0]],
	['4x4', [3]],
	['4×4', [3]],
	['oak', [0]],
	['elm', []],
])('a search for %j finds %j', (search, found) => {
	expect(matching(items, search).map(item => items.indexOf(item))).toEqual(found);
});

test('a search finds a seed that has an x between two digits', () => {
	const seeded = historyOf([summaryOf({}, {winner: 0, margin: 1}, {seed: 'k3x4abc'})]);
	expect(matching(seeded, 'k3x4abc')).toHaveLength(1);
});

test('an estimated par is marked, an accuracy of an older method is left out, and a code that was set is not lost', () => {
	const others = [
		summaryOf({}, {winner: 0, margin: 1}, {par: {value: 2, exact: false}, accuracy: 30, mistakes: []}),
		summaryOf({breaker: 'computer'}, {winner: 0, tally: 4}, {game: mastermind, seat: 1}),
	];
	expect(historyOf(others).map(item => historyLine(item).split(': ')[1])).toEqual([
		'Won by 1, par ~+2',
		'Broken in 4, par 4.34',
	]);
});

test('a race is won, drawn or lost, from either seat', () => {
	const races = [
		summaryOf({opponent: 'level3'}, {winner: 1, tally: 5}, {game: mastermind}),
		summaryOf({opponent: 'level3'}, {winner: null, tally: 4}, {game: mastermind}),
		summaryOf(
			{opponent: 'human'},
			{winner: 0, tally: 6},
			{game: mastermind, seat: 1, friend: {name: 'Bob', seat: 0}},
		),
	];
	expect(historyOf(races).map(item => historyLine(item).split(': ')[1].split(',')[0])).toEqual([
		'Lost in 5',
		'Drawn in 4',
		'Lost in 6',
	]);
});

test('deleting says what it does to the rating', () => {
	const unplayed = summaryOf(fair, undefined, {seat: 1, length: 1});
	const copy = summaryOf(fair, undefined, {forked: true});
	expect([entries[0], summaryOf(fair), unplayed, entries[3], copy].map(deleteQuestion)).toEqual([
		'Delete this game? Your rating keeps its result.',
		'Delete this game? It is rated, so that is a loss.',
		'Delete this game?',
		'Delete this game?',
		'Delete this copy of the game? The other stays.',
	]);
});
