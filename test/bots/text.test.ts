import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {botEnvironment} from '../../source/bots/environment.js';
import {longestReply, ReplyReader} from '../../source/bots/replies.js';
import {lastWords, shortened, traceback} from '../../source/bots/text.js';

const settings = {seed: 1, numRuns: 2000};
const scraps = fc.oneof(
	fc.constantFrom('\n', '\r\n', ' ', '\t', 'a1', 'B2\n', '\u001B[2J', '\0', '\uFEFF', '\u2028'),
	fc.string({unit: 'binary', maxLength: 4}),
);
const pieces = fc.array(
	fc.array(scraps, {maxLength: 4}).map(some => some.join('')),
	{maxLength: 5},
);

/** The last thing that a reader makes of the output for one position. */
function hear(reader, output) {
	let heard;
	reader.expect();
	for (const piece of output) if (!heard?.deed) heard = reader.read(piece) ?? heard;
	return heard;
}

test('however the output is cut up, one whole line is an answer, and any more is a fault', async () => {
	await fc.assert(
		fc.property(fc.array(pieces, {maxLength: 4}), outputs => {
			const reader = new ReplyReader();
			for (const output of outputs) {
				const lines = output.join('').split('\n');
				const said = lines.map(line => line.trim()).filter(Boolean);
				const heard = hear(reader, output);
				if (said.length > 1) return void expect(heard.deed).toMatch(/^answered twice\P{Cc}+$/u);
				if (said.length === 0 || lines.at(-1).trim()) return void expect(heard).toBeUndefined();
				expect(heard).toEqual({answer: said[0]});
			}
		}),
		settings,
	);
});

test('a greeting is a fault', () => {
	expect(new ReplyReader().read('\nReady!\n').deed).toMatch(/^printed "Ready!" before it had a position/);
});

test('the limit on output is for each position', () => {
	const reader = new ReplyReader();
	const full = [' '.repeat(longestReply - 3), 'a1\n'];
	expect([hear(reader, full), hear(reader, full)]).toEqual([{answer: 'a1'}, {answer: 'a1'}]);
	expect(hear(reader, [' ', ...full]).deed).toMatch(/flooded/);
});

test('last words are short and printable, whatever was written', async () => {
	await fc.assert(
		fc.property(pieces, fc.nat(50), (some, times) => {
			expect(lastWords(some.join('').repeat(times)) ?? 'none').toMatch(/^[^\p{Cc}\p{Cf}\u2028]{1,160}$/u);
		}),
		settings,
	);
});

test.each([
	['python3 bots/mine.py', 11, 'pytho…ne.py'],
	['python3 bots/mine.py', 10, 'pyth…ne.py'],
	['山田太郎のボット', 16, '山田太郎のボット'],
	['山田太郎のボット', 11, '山田…ット'],
	[`a${'\u0301'.repeat(99)}z`, 3, 'a…z'],
])('text %# is shortened to its columns', (text, columns, wanted) => {
	expect(shortened(text, columns)).toBe(wanted);
});

test.each([
	['Traceback:\n  File "mine.py", line 4\nKeyError: 3\n\n', 'KeyError: 3'],
	['Exception in thread "main" Oops\r\n\tat Mine.main(Mine.java:4)\r\n', 'Exception in thread "main" Oops'],
	["Error: gone\n    at f (a.js:1) {\n  code: 'X'\n}\n\nNode.js v20.20.2\n", 'Error: gone'],
	['\n \n', undefined],
])('the last words of %j are %j', (stderr, words) => {
	expect(lastWords(stderr)).toBe(words);
});

test('the environment loses what could hold the seed or the secret or colour a move, and no more', () => {
	const kept = {
		PATH: '/bin',
		PYTHONUNBUFFERED: '1',
		npm_config_cache: '/cache',
		API_SECRET: 'mine',
		UNSET: undefined,
	};
	const env = {
		...kept,
		npm_lifecycle_script: 'maxit arena',
		npm_config_seed: '7',
		SUDO_COMMAND: 'maxit',
		MAKEFLAGS: 'ARGS=--seed=1',
		SEED: '1',
		FORCE_COLOR: '1',
		CODE: '6543',
	};
	expect(botEnvironment(env, ['maxit', '--seed', '1', '--secret=6543'])).toStrictEqual(kept);
});

test('a traceback keeps its indents and its error, and is short and printable', () => {
	const overflow = `StackOverflowError\r\n${'\tat \u001B[31mMine.search\r\n'.repeat(1024)}`;
	expect(traceback(overflow.trimEnd() + '\r\n\t... more')).toEqual([
		'StackOverflowError',
		'    at Mine.search',
		'    ... more',
	]);
	expect(traceback(' \n')).toEqual([]);
	const long = traceback(Array.from({length: 99}, (_, line) => `${line}`.repeat(500)).join('\n'));
	expect([long.length, long.at(-1)]).toEqual([30, '98'.repeat(100)]);
});
