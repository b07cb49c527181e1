// Nothing here opens a socket.
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {limits} from '../../source/friends/live/channel.js';
import {gameMessage, guestMatch, ownMovesSince} from '../../source/friends/live/game-message.js';
import {Breach, formatMessage, parseMessage} from '../../source/friends/live/messages.js';
import {replay} from '../../source/match/match.js';
import {lastView, resultIn} from '../../source/match/result.js';
import {toMatch, toRecord} from '../../source/storage/record.js';
import {matchOf} from '../support/matches.js';
import {anyJunk, mutated} from '../support/mutate.js';
import {finished, withFriend} from './support.js';

const runs = {numRuns: Number(process.env.FUZZ ?? 1500)};
const live = {name: 'Bob', live: true};
const whole = async (id, choices) => finished(await withFriend(id, choices, [], live));
const sent = match => formatMessage(gameMessage(match, 'Ann', false));
const received = match => guestMatch(parseMessage(sent(match)));
const upTo = (match, length) => ({...match, moves: match.moves.slice(0, length)});

const matches = [
	await whole('tictactoe', {}),
	await whole('maxit', {size: '3', first: 'friend'}),
	await whole('maxit', {size: '4', rules: 'classic'}),
	await whole('mastermind', {guesses: '4'}),
	await whole('mastermind', {secret: '1231', colours: '3', first: 'friend'}),
	await whole('mastermind', {pegs: '3', colours: '3', repeats: 'no', feedback: 'pegs', secret: '231'}),
];

/** What a job gives, or undefined for a `Breach`. Any other error is a bug. */
function unlessBreach(job) {
	try {
		return job();
	} catch (error) {
		if (!(error instanceof Breach)) throw error;
		return undefined;
	}
}

test.each(matches)(
	"at every move of $game.id, the guest's copy goes on from the last and can be saved",
	match => {
		const {seat} = match.friend;
		const {steps} = replay(match);
		let copy;
		for (let length = 0; length <= steps.length; length++) {
			const next = received(upTo(match, length));
			const step = steps[length - 1];
			expect(ownMovesSince(copy, next)).toEqual(step?.seat === seat ? [step.move] : []);
			expect(
				toMatch({version: 3, ...JSON.parse(JSON.stringify(toRecord(next, resultIn(next))))}).moves,
			).toEqual(next.moves);
			copy = next;
		}

		expect(copy.moves).toEqual(match.moves);
		expect(resultIn(copy).winner).toBe(resultIn(match).winner);
	},
);

test("in a race, neither side's view has the other's guesses before the end", () => {
	for (const match of matches.filter(({game}) => game.apart)) {
		for (let length = 0; length < match.moves.length; length++) {
			for (const copy of [upTo(match, length), received(upTo(match, length))]) {
				const {secret, phase, race} = lastView(copy, replay(copy));
				expect(race.other.clues.filter(({guess}) => guess !== '')).toEqual([]);
				expect([race.other.secret, phase === 'solved' ? null : secret]).toEqual([null, null]);
			}
		}
	}
});

test('a race whose code comes too early or too late, or whose answers fit no code, is refused', async () => {
	const match = await withFriend('mastermind', {secret: '3456'}, ['1122', '3456', '3456'], live);
	const early = gameMessage(upTo(match, 1), 'Ann', false);
	for (const change of [
		{setup: match.deal.setup, moves: ['1122']},
		{moves: ['=0,0', '3456=4,0', '=4,0']},
		{moves: ['=0,0', '1111=1,0', '=0,0', '1111=2,0']},
	]) {
		expect(() => guestMatch({...early, ...change})).toThrow('rules');
	}
});

test("a host can't pass a game off as one that the guest has of another kind", () => {
	const copy = received(upTo(matches[0], 1));
	expect(() => ownMovesSince({...matchOf('tictactoe'), id: copy.id}, copy)).toThrow('rules');
});

test('the largest game fits a message with room to spare', async () => {
	const match = await withFriend('maxit', {size: '10', start: 'anywhere'}, [], live);
	const deal = {...match.deal, setup: {...match.deal.setup, cells: Array(100).fill(-999)}};
	const message = gameMessage({...match, deal}, 'W'.repeat(20), false);
	expect(formatMessage({...message, moves: Array(100).fill('j10')}).length).toBeLessThan(
		limits.lineLength / 2,
	);
});

test('any line gives a message or a breach', async () => {
	const typed = fc.record({
		version: fc.constant(1),
		type: fc.constantFrom('hello', 'move', 'resign', 'game', 'refuse', 'ping', '__proto__'),
		name: anyJunk,
		id: anyJunk,
		fault: anyJunk,
	});
	const anyLine = fc.oneof(
		fc.string({unit: 'binary'}),
		fc.json(),
		typed.map(value => JSON.stringify(value)),
	);
	await fc.assert(
		fc.property(anyLine, line => {
			const message = unlessBreach(() => parseMessage(line));
			if (message) expect(parseMessage(formatMessage(message))).toEqual(message);
		}),
		runs,
	);
});

test('a game with junk anywhere in it is refused, or is a game that can be shown and saved', async () => {
	const states = matches.flatMap(match => [upTo(match, 3), {...upTo(match, 2), resigned: 0}, match]);
	const path = fc.array(fc.nat(), {minLength: 1, maxLength: 4});
	const junk = fc.oneof(
		anyJunk,
		fc.constantFrom('=4,0', '1111=0,0', {run: ['1111']}, {secret: '1111'}, 'bot'),
	);
	await fc.assert(
		fc.property(fc.constantFrom(...states), path, junk, (match, where, what) => {
			const line = JSON.stringify(mutated(JSON.parse(sent(match)), where, what));
			const taken = unlessBreach(() => guestMatch(parseMessage(line)));
			if (!taken) return;
			unlessBreach(() => ownMovesSince(received(upTo(match, 1)), taken));
			expect(lastView(taken, replay(taken))).toBeDefined();
			const saved = JSON.parse(JSON.stringify(toRecord(taken, resultIn(taken))));
			expect(toMatch({version: 3, ...saved}).moves).toEqual(taken.moves);
		}),
		runs,
	);
});
