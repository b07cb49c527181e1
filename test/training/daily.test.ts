import {readFileSync} from 'node:fs';
import * as fc from 'fast-check';
import {afterEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {dealer} from '../../source/app/dealer.js';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {findGame} from '../../source/games/registry.js';
import {printable} from '../../source/common/words.js';
import {
	bestStreakOf,
	dailyMatch,
	dailyStanding,
	dailyState,
	parseDate,
	practiceDaily,
	shareLines,
	streakOf,
	today,
} from '../../source/training/daily.js';
import {gradingMethod, replay} from '../../source/match/match.js';
import {levelOpponent} from '../../source/match/players.js';
import {entryOf, Store} from '../../source/storage/store.js';
import {engine, example, matchOf, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {mastermind, maxit, summaryOf} from '../support/summaries.js';

vi.useFakeTimers({toFake: ['Date']});
afterEach(() => vi.unstubAllEnvs());

function setClock(time, zone = 'UTC') {
	vi.stubEnv('TZ', zone);
	vi.setSystemTime(time);
}

function player(folder = scratch()) {
	const store = new Store(folder, vi.fn());
	onTestFinished(() => store.flush());
	const deal = dealer(undefined, {engine, played: async () => store.entries()});
	return {
		store,
		deal,
		open: async (date = today(), game = mastermind) => dailyMatch(game, date, store, deal),
		win: match => saveIn(store, {...match, moves: [...match.moves, match.deal.setup.secret]}),
		standing: async (date = today()) => dailyStanding(await store.entries(), mastermind, date),
	};
}

// Everyone has to get these, in every release, so the fixture's lines never change.
const pinned = readFileSync('fixtures/dailies.jsonl', 'utf8').trim().split('\n').map(JSON.parse);

test.each(pinned)('the $game daily of $date has the same deal and replies', async ({date, ...wanted}) => {
	const game = findGame(wanted.game);
	setClock(`${date}T12:00Z`);
	const match = await player().open(date, game);
	expect(match.deal.setup).toEqual(wanted.setup);
	const opponent = levelOpponent(engine, {...match, level: match.deal.choices.opponent, ms: 1000});
	for (const [ply, {before, move, seat}] of replay({...match, moves: wanted.moves}).steps.entries())
		if (seat === 1) expect((await opponent.move(before, ply)).move).toBe(move);
});

describe('dates', () => {
	test.each([
		['2027-01-04T10:30Z', 'Pacific/Kiritimati', '2027-01-05'],
		['2027-01-04T10:30Z', 'Pacific/Pago_Pago', '2027-01-03'],
		['2027-01-04T18:14:59Z', 'Asia/Kathmandu', '2027-01-04'],
		['2027-01-04T18:15:00Z', 'Asia/Kathmandu', '2027-01-05'],
		// The last second of a day of 23 hours, and of one of 25.
		['2027-03-28T22:59:59Z', 'Europe/London', '2027-03-28'],
		['2027-03-28T23:00:00Z', 'Europe/London', '2027-03-29'],
		['2027-10-31T23:59:59Z', 'Europe/London', '2027-10-31'],
	])('at %s in %s it is %s', (time, zone, date) => {
		setClock(time, zone);
		expect(today()).toBe(date);
	});

	test.each(['2027-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-1-4', '04/01/2027', 'today', ''])(
		'%j is none',
		text => expect(() => parseDate(text)).toThrow('is not a date; write it as YYYY-MM-DD'),
	);

	test('every day of the calendar is one', async () => {
		const days = fc.date({min: new Date('0000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true});
		const dates = days.map(day => day.toISOString().slice(0, 10));
		await fc.assert(fc.property(dates, date => parseDate(` ${date}\n`) === date));
	});

	test('any text is a day of the calendar or gets one printable line', async () => {
		const nearly = fc.stringMatching(/^\d{4}-[01]\d-[0-3]\d$/);
		const texts = fc.oneof(nearly, fc.string({unit: 'binary'}), fc.stringMatching(/^[-+\dT: ]{0,12}$/));
		await fc.assert(
			fc.property(texts, text => {
				const date = attempt(() => parseDate(text));
				if (date instanceof Refusal) expect(printable(date.message)).toBe(date.message);
				else expect(new Date(date).toISOString()).toBe(`${text.trim()}T00:00:00.000Z`);
			}),
			{numRuns: 1000},
		);
	});
});

describe('a streak', () => {
	const on = (daily, more) => summaryOf({}, {winner: 1}, {daily, finishedOn: daily, ...more});

	test.each([
		['Europe/London', '2027-03-29T12:00Z', ['2027-03-29', '2027-03-28', '2027-03-27']],
		['America/New_York', '2027-11-09T04:59Z', ['2027-11-07', '2027-11-06', '2027-11-05']],
		['UTC', '2028-03-01T00:00Z', ['2028-03-01', '2028-02-29', '2028-02-28']],
		['Pacific/Honolulu', '2027-12-31T20:00Z', ['2028-01-01', '2027-12-31', '2027-12-30']],
	])('in %s at %s runs through %j', (zone, time, dates) => {
		setClock(time, zone);
		expect(
			streakOf(
				dates.map(date => on(date)),
				maxit,
			),
		).toBe(3);
	});

	test.each([
		[{}, 3],
		[{assisted: true, deleted: true}, 3],
		[{practice: true}, 1],
		[{resigned: 0}, 1],
		[{result: undefined}, 1],
		[{game: mastermind}, 1],
		[{finishedOn: '2027-01-04'}, 3],
		[{finishedOn: '2027-01-05'}, 1],
		[{finishedOn: undefined, time: Date.parse('2027-01-04T23:59Z')}, 3],
		[{finishedOn: undefined, time: Date.parse('2027-01-05T00:00Z')}, 1],
	])('with %j in its middle is %i', (more, length) => {
		setClock('2027-01-04T12:00Z');
		expect(streakOf([on('2027-01-04'), on('2027-01-03', more), on('2027-01-02')], maxit)).toBe(length);
	});

	test('is at its best in the longest run of days that were played out', () => {
		const days = [1, 2, 4, 5, 6, 7, 8, 9].map(day =>
			on(`2027-01-0${day}`, {resigned: day === 7 ? 0 : undefined}),
		);
		expect([bestStreakOf(days, maxit), bestStreakOf(days, mastermind)]).toEqual([3, 0]);
	});

	test("waits for today's game, and ends with a resignation or a day off", () => {
		setClock('2027-01-04T23:59:59Z');
		const yesterday = on('2027-01-03');
		expect(streakOf([on('2027-01-04', {result: undefined}), yesterday], maxit)).toBe(1);
		expect(streakOf([on('2027-01-04', {resigned: 0}), yesterday], maxit)).toBe(0);
		setClock('2027-01-05T00:00Z');
		expect(streakOf([yesterday], maxit)).toBe(0);
	});
});

describe('a try', () => {
	test('is taken up where it was left, and only the first counts', async () => {
		setClock('2027-01-04T12:00Z');
		const {store, open, win, standing} = player();
		expect(await standing()).toBe('Not played yet');
		saveIn(store, {...(await open()), moves: ['1122']});
		expect(await standing()).toBe('Unfinished');
		win(await open());
		expect(win(await open())).toMatchObject({practice: true, assisted: true, moves: {length: 1}});
		expect(await standing()).toBe('Won in 2 · streak of 1 day');
	});

	test('belongs to the day on which it began, though midnight passes in the dealing', async () => {
		setClock('2027-01-04T23:59:59.999Z');
		const {open, win, standing} = player();
		const dealing = open();
		setClock('2027-01-05T00:00Z');
		expect(win(await dealing)).toMatchObject({daily: '2027-01-04', practice: false});
		expect(await standing()).toBe('Not played yet · streak of 1 day');
		win(await open());
		expect(await standing()).toBe('Won in 1 · streak of 2 days');
	});

	test("at a friend's date, a day ahead, counts when that day comes and breaks nothing before it", async () => {
		const {open, win, standing} = player();
		for (const day of [2, 3]) {
			setClock(`2027-01-0${day}T12:00Z`);
			win(await open());
		}

		setClock('2027-01-04T12:00Z');
		expect(win(await open('2027-01-05')).practice).toBe(false);
		expect(await standing()).toBe('Not played yet · streak of 2 days');
		win(await open());
		setClock('2027-01-05T12:00Z');
		expect(await standing()).toBe('Won in 1 · streak of 4 days');
	});

	test("counts at yesterday's date, is practice before that, and is refused after tomorrow", async () => {
		setClock('2027-01-04T12:00Z');
		const {store, deal, open} = player();
		expect([(await open('2027-01-03')).practice, (await open('2027-01-02')).practice]).toEqual([false, true]);
		const later = '2027-01-06';
		for (const ask of [open(later), dailyState(maxit, later, store), practiceDaily(maxit, later, deal)])
			await expect(ask).rejects.toThrow("is not out yet; the latest is tomorrow's, 2027-01-05.");
	});

	test('that is finished two days late does not mend the streak', async () => {
		setClock('2027-01-02T12:00Z');
		const {store, open, win, standing} = player();
		saveIn(store, {...(await open()), moves: ['1122']});
		setClock('2027-01-03T12:00Z');
		win(await open());
		setClock('2027-01-04T12:00Z');
		win(await open('2027-01-02'));
		expect(await standing()).toBe('Not played yet · streak of 1 day');
		expect(await standing('2027-01-02')).toBe('Won in 2 · too late for the streak');
	});

	test('that was finished in time still was after a flight east', async () => {
		setClock('2027-01-04T20:00Z', 'Pacific/Honolulu');
		const {open, win, standing} = player();
		win(await open('2027-01-03'));
		win(await open());
		setClock('2027-01-05T06:00Z', 'Pacific/Kiritimati');
		expect(await standing()).toBe('Not played yet · streak of 2 days');
	});

	test('is unplayed, unfinished and then finished, and a replay changes none of that', async () => {
		setClock('2027-01-04T12:00Z');
		const {store, deal, open, win} = player();
		const state = async () => dailyState(mastermind, today(), store);
		expect(await state()).toEqual({kind: 'unplayed'});
		const {id} = saveIn(store, {...(await open()), moves: ['1122']});
		expect(await state()).toMatchObject({kind: 'unfinished', match: {id, moves: ['1122']}});
		win(await open());
		const replayed = win(await practiceDaily(mastermind, today(), deal));
		expect([replayed.practice, replayed.id === id]).toEqual([true, false]);
		expect(await state()).toMatchObject({kind: 'finished', match: {id, moves: {length: 2}}});
	});

	test('in two windows is one game, and the first to finish counts', async () => {
		setClock('2027-01-04T12:00Z');
		const one = player();
		const two = player(one.store.folder);
		const [first, second] = [await one.open(), await two.open()];
		// This identity is in people's saves, so it never changes.
		expect([first.id, second.id]).toEqual(['800871abe8d0', '800871abe8d0']);
		two.win({...second, moves: ['1122', '3344']});
		setClock('2027-01-04T12:01Z');
		const copy = one.win(first);
		expect([await one.standing(), entryOf(copy, await one.store.entries())]).toMatchObject([
			'Won in 3 · streak of 1 day',
			{practice: true},
		]);
	});

	test('is practice if its seed has been played as an ordinary game', async () => {
		setClock('2027-01-04T12:00Z');
		const {deal, open, win} = player();
		win(await deal(mastermind, {seed: 'daily-2027-01-04'}));
		expect((await open()).practice).toBe(true);
	});

	test('is not won back by deleting it', async () => {
		setClock('2027-01-04T12:00Z');
		const {store, open, standing} = player();
		saveIn(store, {...(await open()), moves: ['1122']});
		store.delete((await store.entries())[0]);
		expect([(await open()).practice, await standing()]).toEqual([true, 'Resigned']);
	});
});

describe('the lines for a friend', () => {
	const daily = '2027-01-04';
	const board = {...matchOf('maxit', {board: example}, ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']), daily};
	const code = {...matchOf('mastermind', {secret: '1234'}, ['1356', '1234']), daily, assisted: false};

	test('of Maxit have the result, par and the slips, and no square', () => {
		const graded = {
			...board,
			par: {value: 17},
			accuracy: 67,
			mistakes: [2],
			ranks: ['best', 'miss', 'inaccuracy', 'good'],
			method: gradingMethod,
		};
		expect(shareLines(graded, 3, true)).toEqual([
			'Maxit daily 2027-01-04',
			'Won by 5, par +17, accuracy 67%',
			'🟩🔻🟡🟩',
			'Streak: 3 days',
		]);
		expect(shareLines({...board, assisted: true}, 0, true).slice(1)).toEqual(['Won by 5, assisted']);
		expect(shareLines({...graded, moves: ['a2'], resigned: 0}, 0, true).slice(1)).toEqual([
			'Resigned, par +17',
		]);
	});

	test('of Mastermind have the answers, and no colour', () => {
		expect(shareLines(code, 1, true).slice(1)).toEqual(['Won in 2', '🟩🟨⬜⬜', '🟩🟩🟩🟩', 'Streak: 1 day']);
		expect(shareLines({...code, practice: true}, 1, false).slice(1)).toEqual(['Won in 2, for practice']);
	});
});
