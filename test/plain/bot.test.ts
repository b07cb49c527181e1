import {expect, test} from 'vitest';
import {run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {atTerminal, board} from './support.js';

const script = scratchFile(
	`require('node:readline').createInterface({input: process.stdin}).on('line', line => console.log(JSON.parse(line).legal[0]));`,
	'first.cjs',
);
const bot = ['--bot', `"${process.execPath}" "${script}"`];

test('a game against a bot is saved without its command, and needs it again to go on', async () => {
	const options = atTerminal();
	const {out} = await run([board, '--think', '30000', ...bot], ['b2', 'quit'], options);
	expect(out).toMatch(/Computer plays a2 \(20\)[^]*maxit continue --bot COMMAND\n$/);
	expect(await run('continue', [], options)).toMatchObject({
		code: 2,
		err: expect.stringContaining('--bot COMMAND'),
	});
	expect((await run(['continue', ...bot], ['a1', 'quit'], options)).out).toContain('Computer plays a3 (23)');
});

test('a bot that does not start forfeits, with the reason', async () => {
	const {code, out} = await run([board, '--bot', `${scratch()}/missing`], ['b2']);
	expect(code).toBe(0);
	expect(out).toMatch(/forfeits: it could not start[^]*Human wins by forfeit/);
});
