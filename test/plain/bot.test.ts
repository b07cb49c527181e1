import {EventEmitter} from 'node:events';
import {readFileSync} from 'node:fs';
import {PassThrough} from 'node:stream';
import {expect, test, vi} from 'vitest';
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

test('a bot is ended with a process that exits in the middle of a game', async () => {
	const pidFile = `${scratch()}/pid`;
	const idle = scratchFile(
		`require('node:fs').writeFileSync(process.argv[2], String(process.pid)); console.log('a1'); process.stdin.resume();`,
		'idle.cjs',
	);
	const [input, host] = [new PassThrough(), new EventEmitter()];
	const command = [board, '--first', 'computer', '--bot', `"${process.execPath}" "${idle}" "${pidFile}"`];
	const running = run(command, input, {on: host.on.bind(host)});
	// The prompt reads its line only once the bot has moved.
	await vi.waitUntil(() => input.listenerCount('readable') > 0, 30_000);
	const pid = Number(readFileSync(pidFile, 'utf8'));
	const probe = () => process.kill(pid, 0);
	expect(probe).not.toThrow();
	host.emit('exit');
	await vi.waitFor(() => expect(probe).toThrow('ESRCH'), 30_000);
	input.end('quit\n');
	expect((await running).out).toContain('Computer plays a1');
});
