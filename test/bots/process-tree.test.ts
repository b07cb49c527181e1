import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {expect, test, vi} from 'vitest';
import {wordsOf} from '../../source/bots/command.js';
import {startProcessTree} from '../../source/bots/process-tree.js';
import {pretendWindows} from './support.js';

vi.mock('node:child_process', async original => {
	const real = await original();
	return {...real, spawn: vi.fn(real.spawn), spawnSync: vi.fn()};
});

test('a backslash escapes, except on Windows', () => {
	expect(wordsOf(String.raw`python3 my\ bot.py '$HOME' *`)).toEqual(['python3', 'my bot.py', '$HOME', '*']);
	pretendWindows();
	expect(wordsOf(String.raw`"C:\My Bots\" \\host\a.py 'b\c'`)).toEqual([
		'C:\\My Bots\\',
		'\\\\host\\a.py',
		'b\\c',
	]);
});

test('on Windows, taskkill ends the tree of a process that still runs', async () => {
	pretendWindows();
	const ended = startProcessTree([process.execPath, '-e', '0'], {});
	await once(ended.child, 'exit');
	ended.end();
	const {child, end} = startProcessTree([process.execPath, '-e', 'process.stdin.resume()'], {});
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
