import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {symlinkSync, writeFileSync} from 'node:fs';
import {text} from 'node:stream/consumers';
import {spawn as crossSpawn} from 'cross-spawn';
import {expect, onTestFinished, test, vi} from 'vitest';
import {BotProcess} from '../../source/bots/bot-process.js';
import {splitCommand} from '../../source/bots/command.js';
import {startProcessTree} from '../../source/bots/process-tree.js';
import {scratch} from '../support/scratch.js';
import {pretendWindows} from './support.js';

vi.mock('node:child_process', async original => {
	const real = await original();
	return {...real, spawn: vi.fn(real.spawn), spawnSync: vi.fn()};
});

// It asks which system this is only as it loads.
vi.mock('cross-spawn', async original => {
	const real = Object.getOwnPropertyDescriptor(process, 'platform');
	Object.defineProperty(process, 'platform', {value: 'win32'});
	const loaded = await original().finally(() => Object.defineProperty(process, 'platform', real));
	return {...loaded, spawn: vi.fn(loaded.spawn)};
});

test('a command is cut into words as by a shell, and nothing is expanded', () => {
	expect(splitCommand(String.raw`python3 my\ bot.py '$HOME' *`)).toEqual([
		'python3',
		'my bot.py',
		'$HOME',
		'*',
	]);
});

test.each([
	[String.raw`"C:\My Bots\" \\host\a.py`, ['C:\\My Bots\\', '\\\\host\\a.py']],
	[String.raw`node O'Brien\bot.mjs`, ['node', "O'Brien\\bot.mjs"]],
	[String.raw`node O'Brien\bot.mjs D'Arcy`, ['node', "O'Brien\\bot.mjs", "D'Arcy"]],
	[String.raw`py 'Pat O'Brien\a.py' 'say "hi'`, ['py', "Pat O'Brien\\a.py", 'say "hi']],
	[String.raw` py --name="a b" "" 'tis `, ['py', '--name=a b', '', "'tis"]],
])('on Windows, %s keeps its backslashes and apostrophes', (command, words) => {
	pretendWindows();
	expect(splitCommand(command)).toEqual(words);
});

test('on Windows, a double quote must be closed', () => {
	pretendWindows();
	expect(() => splitCommand('node "my bot.mjs')).toThrow(/has an open quote\.$/);
});

test.each([
	[['bot.cmd'], String.raw`""DIR/bot.cmd""`],
	[['npx', 'tsx', 'a&b.ts'], String.raw`""DIR/npx.cmd" "tsx" "a&b.ts""`],
])('on Windows, %j is found as a batch file, and goes to the interpreter in quotes', async (words, line) => {
	const dir = scratch();
	for (const name of ['bot.cmd', 'npx.cmd']) writeFileSync(`${dir}/${name}`, '');
	writeFileSync(`${dir}/cmd.exe`, '#!/bin/sh\necho "$*"', {mode: 0o755});
	vi.stubEnv('comspec', `${dir}/cmd.exe`);
	onTestFinished(() => vi.unstubAllEnvs());
	pretendWindows();
	const {child} = startProcessTree(words, {PATHEXT: '.cmd'}, dir);
	expect(await text(child.stdout)).toContain(` /c ${line.replace('DIR', dir)}\n`);
});

test.each([
	['missing.cmd', 'was not found'],
	['MISSING.BAT', 'was not found'],
	['bot.cmd.exe', 'failed with EINVAL'],
])('on Windows, when Node refuses %s with EINVAL, it %s', async (program, reason) => {
	pretendWindows();
	crossSpawn.mockImplementationOnce(() => {
		throw Object.assign(new Error('spawn EINVAL'), {code: 'EINVAL'});
	});
	const bot = new BotProcess({words: [program]}, () => undefined);
	expect(await bot.startFailure).toBe(`"${program}" ${reason}`);
});

test('on Windows, taskkill ends the tree of a process that still runs', async () => {
	pretendWindows();
	const node = `${scratch()}/node.exe`;
	symlinkSync(process.execPath, node);
	const ended = startProcessTree([node, '-e', '0'], {});
	await once(ended.child, 'exit');
	ended.end();
	const {child, end} = startProcessTree([node, '-e', 'process.stdin.resume()'], {});
	end();
	expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
	expect(spawnSync.mock.calls).toEqual([
		['taskkill', ['/pid', String(child.pid), '/t', '/f'], {windowsHide: true}],
	]);
});

test('a system with no shell for the watcher still runs and ends a process', async () => {
	spawn.mockImplementationOnce((_, ...rest) => spawn('/no/such/shell', ...rest));
	const {child, end} = startProcessTree([process.execPath, '-e', 'process.stdin.resume()'], {});
	await once(child, 'spawn');
	end();
	expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
});
