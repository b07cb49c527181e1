import {readFileSync} from 'node:fs';
import {fromBech32m, toBech32m} from '@exodus/bytes/bech32.js';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {challengeLine, comparisonLine} from '../../source/friends/code/comparison.js';
import {formatGameCode, gameCodes, parseGameCode} from '../../source/friends/code/game-code.js';
import {challengeOf, shareLine} from '../../source/friends/code/sharing.js';
import {tidyName} from '../../source/friends/name.js';
import {Packer, Unpacker} from '../../source/friends/packing.js';
import {formatWord} from '../../source/friends/word.js';
import {replay} from '../../source/match/match.js';
import {toMatch, toRecord} from '../../source/storage/record.js';
import {example, matchOf} from '../support/matches.js';
import {codeOf, finished, withFriend} from './support.js';

const runs = {seed: 1, numRuns: Number(process.env.FUZZ ?? 300)};
const pinned = readFileSync('fixtures/game-codes.jsonl', 'utf8')
	.trim()
	.split('\n')
	.map(line => JSON.parse(line));
const [{code}] = pinned;

test.each(pinned)('a kept code opens: $about', ({code: kept, name, seat, setBy, match}) => {
	const shared = parseGameCode(kept);
	expect({...shared, match: undefined}).toEqual({name, seat, setBy});
	expect({...shared.match, game: shared.match.game.id}).toMatchObject(match);
	expect(formatGameCode(shared)).toBe(kept);
});

test.each([
	['maxit', {size: '2'}],
	['maxit', {size: '10', opponent: 'human'}],
	['maxit', {rules: 'classic', first: 'computer', think: '77'}],
	['maxit', {board: '-999 999\n0 5\n', start: 'a1'}],
	['tictactoe', {'play-as': 'o'}],
	['mastermind', {pegs: '6', colours: '10', guesses: '15', repeats: 'no'}],
	['mastermind', {opponent: 'human'}],
])('%s %o comes back as it went in', (id, choices) => {
	for (const seed of ['a', 'Ünï code', 'x'.repeat(200)]) {
		const match = finished(matchOf(id, {...choices, seed}));
		const opened = parseGameCode(codeOf(match)).match;
		expect(opened.deal.setup).toEqual(match.deal.setup);
		expect(opened.moves).toEqual(match.moves);
		expect(choices.opponent ? opened.id : opened.seed).toBe(choices.opponent ? match.id : seed);
	}
});

test('a save is damaged if its friend has no seat in it', async () => {
	const match = await withFriend('tictactoe');
	for (const change of [{deal: matchOf('tictactoe').deal}, {series: {reversed: true}}])
		expect(() => toMatch({version: 3, ...toRecord({...match, ...change})})).toThrow('damaged');
});

test('a whole 5×5 game fits 120 characters that need no quoting, with the longest name', () => {
	for (let seed = 0; seed < 100; seed++) {
		for (const choices of [
			{seed: `seed-${seed}`},
			{opponent: 'human', seed: `${seed}`},
			{seed: 'daily-2026-06-01'},
		]) {
			const match = finished(matchOf('maxit', {size: '5', ...choices}));
			expect(codeOf(match, 'W'.repeat(20))).toMatch(/^[a-z\d]{1,120}$/);
		}
	}
});

test("a code holds no file's name", () => {
	expect(parseGameCode(codeOf(finished(matchOf('maxit', {board: example})))).match.deal.choices.board).toBe(
		'shared',
	);
});

test.each([
	`maxit open ${code}`,
	`Beat this: \`maxit open ${code}\`. Good luck 2 you!`,
	`“${code.toUpperCase()}”`,
	`> maxit open ${code.slice(0, 2)}\r\n> ${code.slice(2, 50)}\n> ${code.slice(50)}.`,
	`codes start mxg1, like ${code}`,
])('a code survives a chat: %#', text => {
	expect(formatGameCode(parseGameCode(text))).toBe(code);
});

test('a code that is cut, or has a character changed, added or dropped, is refused', () => {
	for (let at = 0; at < code.length; at++) {
		const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
		const damaged = [head, head + tail, ...[...'q7p1'].map(one => head + one + tail)];
		if (at > 0) damaged.push(`${head}q${code.slice(at)}`);
		for (const text of damaged.filter(one => one !== code))
			expect(() => parseGameCode(text)).toThrow(Refusal);
	}
});

test('what is wrong with a word is said', () => {
	expect(() => parseGameCode('hello')).toThrow('That is no game code; one starts with mxg1.');
	expect(() => parseGameCode(code.slice(0, -1))).toThrow('damaged or cut short');
	expect(() => parseGameCode(toBech32m('mxg1x', Uint8Array.of(9)))).toThrow('damaged or cut short');
	expect(() => parseGameCode(formatWord({...gameCodes, version: 2}, () => undefined))).toThrow(
		'newer version',
	);
});

test('any bytes under a good checksum are a legal game or a refusal', async () => {
	const bytes = fc.uint8Array({minLength: 1, maxLength: 90, size: 'max'});
	await fc.assert(
		fc.property(bytes, random => {
			// The version is in the last byte's low bits.
			const text = toBech32m('mxg', random.with(-1, (random.at(-1) & 0xe0) | 1), 2000);
			const shared = attempt(() => parseGameCode(text));
			if (shared instanceof Refusal) expect(shared.message).toMatch(/^That game code can't be opened: /);
			else expect(replay(shared.match).steps).toHaveLength(shared.match.moves.length);
		}),
		runs,
	);
});

test('a good code with one value changed is a legal game or a refusal', async () => {
	const outcomes = new Set();
	await fc.assert(
		fc.property(fc.constantFrom(...pinned), fc.nat(), fc.nat(255), (one, at, byte) => {
			const {bytes} = fromBech32m(one.code, 2000);
			const shared = attempt(() =>
				parseGameCode(toBech32m('mxg', bytes.with(at % bytes.length, byte), 2000)),
			);
			outcomes.add(shared instanceof Refusal);
			if (shared instanceof Refusal) {
				expect(shared.message).not.toMatch(/\p{Cc}/u);
				return;
			}

			expect(shared.name).toBe(tidyName(shared.name));
			expect(parseGameCode(formatGameCode(shared)).match.moves).toEqual(shared.match.moves);
		}),
		runs,
	);
	expect(outcomes.size).toBe(2);
});

test('any text is refused with words', async () => {
	await fc.assert(
		fc.property(fc.string({unit: 'binary'}), text => {
			expect(() => parseGameCode(`mxg1${text}`)).toThrow(Refusal);
		}),
		runs,
	);
});

test('a code that no release would write is refused', () => {
	const over = finished(matchOf('tictactoe'));
	const forged = match => () => parseGameCode(formatGameCode({match, name: 'Eve', seat: 0}));
	const withChoices = (match, choices) => ({
		...match,
		deal: {...match.deal, choices: {...match.deal.choices, ...choices}},
	});
	expect(forged(withChoices(over, {opponent: 'bot'}))).toThrow('its opponent is none that a code can have');
	expect(forged(withChoices(finished(matchOf('maxit')), {opponent: 'matched'}))).toThrow('its opponent');
	expect(forged(withChoices(finished(matchOf('maxit')), {size: '4'}))).toThrow('its deal breaks the rules');
	expect(forged({...over, resigned: 0})).toThrow('its moves break the rules');
	expect(forged(matchOf('tictactoe'))).toThrow('no game that can be shared');
	expect(forged({...over, daily: '2026-06-01', seed: 'daily-2026-06-01'})).toThrow(
		'no game that can be shared',
	);
});

test('what cannot be shared says why', async () => {
	expect(() => shareLine(matchOf('maxit'), 'Ann')).toThrow('Finish this game first');
	expect(() => shareLine(finished(matchOf('maxit', {opponent: 'bot'})), 'Ann')).toThrow('against a bot');
	expect(() => shareLine(matchOf('mastermind', {breaker: 'computer'}), 'Ann')).toThrow('--secret CODE');
	const live = await withFriend('tictactoe', {}, [], {name: 'Bob', live: true});
	expect(() => shareLine(live, 'Ann')).toThrow('once it is over');
});

test('a save whose challenge is damaged is a game like any other', () => {
	expect(challengeOf({...matchOf('maxit'), challenge: 'mxg1nonsense'})).toBeUndefined();
});

test.each([
	['  Ann \n Lee ', 'Ann Lee'],
	['\u001B]0;x\u0007\u009B2J\u202EEve', ']0;x2JEve'],
	['日本語のとても長い名前', '日本語のとて'],
	['YOU', 'Friend'],
	['\u001B\uD800', 'Friend'],
])('a name stays short text: %j', (given, name) => {
	expect(tidyName(given)).toBe(name);
	expect(parseGameCode(formatGameCode({...parseGameCode(code), name: given})).name).toBe(name);
});

test('packing refuses a value out of range, and unpacking one that is missing or left over', () => {
	const packer = new Packer();
	expect(() => packer.oneOf('c', ['a', 'b'])).toThrow(RangeError);
	packer.number(5, 7);
	expect(() => new Unpacker(packer.bytes()).number(100)).toThrow(Refusal);
	expect(() => new Unpacker(packer.bytes()).end()).toThrow(Refusal);
});

test('results are compared by the margin, the guesses or the win', () => {
	const noughts = (...moves) => matchOf('tictactoe', {}, moves);
	const won = noughts('a1', 'b1', 'a2', 'b2', 'a3');
	const lost = noughts('a1', 'b1', 'a2', 'b2', 'c3', 'b3');
	const drawn = noughts('a1', 'a2', 'a3', 'b2', 'b1', 'b3', 'c2', 'c1', 'c3');
	const compared = (own, match) => comparisonLine(own, {match, name: 'Ann'});
	expect(compared(won, drawn)).toBe('You won. Ann drew. You did better.');
	expect(compared({...noughts(), resigned: 0}, lost)).toBe('You resigned. Ann lost. Ann did better.');
	const board = (...moves) => matchOf('maxit', {board: '1 2\n3 9\n'}, moves);
	expect(compared(board('a1', 'a2', 'b2', 'b1'), board('b2', 'b1', 'a1', 'a2'))).toBe(
		'You won by 5. Ann won by 5. It is a tie.',
	);
	const guessed = (...moves) => matchOf('mastermind', {secret: '3456', guesses: '4'}, moves);
	expect(compared(guessed('3456'), guessed(...Array(4).fill('1111')))).toBe(
		'You broke the code in 1 guess, with help. Ann ran out of guesses, with help. You did better.',
	);
	expect(challengeLine({match: won, name: 'Ann'})).toBe('Ann won. Can you do better?');
});
