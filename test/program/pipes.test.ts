import {spawnSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {seeded} from '../../source/common/random.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

/** Runs a shell line in which `maxit` is the built program. */
const shell = (line, input) =>
	spawnSync('bash', ['-c', `maxit() { "${process.execPath}" "${bin}" "$@"; }; ${line}`], {
		env: environment(scratch()),
		encoding: 'utf8',
		maxBuffer: 1 << 28,
		input,
	});

const ended = {status: 1, stderr: 'maxit: Input ended in the middle of a game.\n'};

test('input from /dev/null exits with a message', () => {
	expect(shell('maxit < /dev/null')).toMatchObject(ended);
});

test('a megabyte line is refused, and the game goes on', () => {
	const {status, stdout} = shell('maxit mastermind --secret 1234', `${'1'.repeat(1 << 20)}\n1234\n`);
	expect([status, stdout.length < 1000]).toEqual([0, true]);
	expect(stdout).toMatch(/over 1000 characters[^]*Correct/);
});

test('binary input gets plain words back', () => {
	const random = seeded('binary', 'input');
	const bytes = Array.from({length: 100_000}, () => 128 + random(128) - (random(3) ? 0 : 128));
	// With no digits and no letters, no line can be a move or a command.
	const junk = Buffer.from(bytes.filter(byte => byte < 0x30 || byte > 0x7a));
	const result = shell('maxit tictactoe --play-as x --opponent human', junk);
	expect(result).toMatchObject(ended);
	expect(result.stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test('a closed stdout ends endless bad input quietly', () => {
	expect(shell('yes nonsense | maxit | head -n 3; exit ${PIPESTATUS[1]}')).toMatchObject({
		status: 0,
		stderr: '',
	});
});

test.each([
	'maxit puzzle --count 10000 --level 5 --json',
	'maxit puzzle mastermind --count 10000 --level 5',
	`yes '{"game":"tictactoe","mark":"x","board":[[null,null,null],[null,null,null],[null,null,null]]}' | maxit solve -`,
	`maxit solve --think 20 ${`${scratchFile('1 2 3 4 5 6 7 8 9 10\n2 30 4 15 6 27 8 9 1 3\n'.repeat(5))} `.repeat(2500)}`,
])('long work %# stops when its reader has gone', command => {
	// Each would use up this much processor time if it ran on.
	const {status, stdout, stderr} = shell(
		`ulimit -t 10; set -o pipefail; (set +o pipefail; ${command}) | head -n 1`,
	);
	expect([status, stdout.split('\n').length, stderr]).toEqual([0, 2, '']);
});

test.runIf(existsSync('/dev/full'))('output that a full disk refuses is an error', () => {
	expect(shell('maxit solve tictactoe > /dev/full')).toMatchObject({
		status: 1,
		stderr: "maxit: the output can't be written (ENOSPC).\n",
	});
});

test('long output reaches a slow reader whole', () => {
	expect(
		shell(
			'maxit solve mastermind --pegs 6 --colours 5 --all --json --think 1 | (sleep 0.3; wc -l)',
		).stdout.trim(),
	).toBe('15625');
});

test('a board can come through a pipe', () => {
	expect(JSON.parse(shell('maxit solve <(echo 11 20 23 26 22 15 29 8 22) --json').stdout)).toMatchObject({
		move: 'c1',
		value: 17,
	});
});

test("the version is the package's", () => {
	expect(shell('maxit --version').stdout).toBe(`${manifest.version}\n`);
});
