import {EventEmitter} from 'node:events';
import {readdirSync, readFileSync} from 'node:fs';
import {PassThrough} from 'node:stream';
import {expect, test, vi} from 'vitest';
import {moody} from '../bots/support.js';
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

test('a bot that does not start is refused before the game', async () => {
	expect(await run([board, '--bot', './nope'], ['b2'])).toEqual({
		code: 2,
		out: '',
		err: 'maxit: --bot could not start: "./nope" was not found.\n',
	});
});

test('a bot that crashes forfeits, and its traceback is shown and logged', async () => {
	const logs = scratch();
	const {out, err} = await run(
		[board, '--think', '30000', '--bot', moody('good', 'throws'), '--log', logs],
		['b2', 'a1'],
	);
	expect(out).toMatch(/forfeits: it exited with code 1[^]*Human wins by forfeit/);
	expect(err).toMatch(/\| SyntaxError[^]*\| +at /);
	const [file] = readdirSync(logs);
	expect(readFileSync(`${logs}/${file}`, 'utf8')).toMatch(
		/^game 1 request: .*\ngame 1 reply: a2 [^]*\ngame 1 stderr: SyntaxError[^]*\ngame 1 forfeit: it exited/,
	);
});

test('a forfeit with no traceback is told only once', async () => {
	const {out, err} = await run([board, '--bot', 'false'], ['b2']);
	expect([out, err]).toEqual([expect.stringContaining('exited with code 1'), '']);
});

test('at the end a bot gets the end of its input, and time to save', async () => {
	const saved = `${scratch()}/saved`;
	const script = scratchFile('read position; echo a1; read position || echo learnt > "$1"');
	await run([board, '--first', 'computer', '--bot', `sh "${script}" "${saved}"`], ['quit']);
	expect(readFileSync(saved, 'utf8')).toBe('learnt\n');
});

test('a log needs a bot', async () => {
	expect(await run([board, '--log', scratch()])).toMatchObject({
		code: 2,
		err: expect.stringContaining('--bot'),
	});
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
