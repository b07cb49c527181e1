import {existsSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import path from 'node:path';
import {expect, test} from 'vitest';
import {eventually} from '../friends/wire.js';
import {home, homeFile, onLinux, onWindows, polyfills, startOnWindows, success} from './support.js';

const solve = flags => ['solve', ...flags.split(' '), '--json', '--think', '100000'];

test.each([
	['--size 6 --seed 1', ['move', 'value']],
	['mastermind --clue 1122=1,0', ['remaining', 'expected']],
])('solve %s proves what it does on Linux', async (flags, fields) => {
	const result = await onWindows(solve(flags));
	expect(result).toMatchObject(success);
	const [windows, linux] = [result, await onLinux(solve(flags))].map(({stdout}) => JSON.parse(stdout));
	expect(windows.exact).toBe(true);
	for (const field of fields) expect(windows).toHaveProperty(field, linux[field]);
});

// A search does without a helper that fails, so its result can't show that one took part.
// A helper waits before each question that it joins, so a second wait follows some work.
const spy = `
const {wait} = Atomics;
let waits = 0;
Atomics.wait = (...args) => {
	if (++waits === 2) require('node:fs').writeFileSync('helped', '');
	return wait(...args);
};`;

test.runIf(availableParallelism() > 1)('a helper thread joins a long search', async () => {
	homeFile('spy.cjs', `if (!require('node:worker_threads').isMainThread) {${spy}}`);
	startOnWindows(solve('--size 7 --seed 1 --each'), {
		variables: {NODE_OPTIONS: `${polyfills} --require ./spy.cjs`},
	});
	await eventually(() => expect(existsSync(path.join(home, 'helped'))).toBe(true));
});
