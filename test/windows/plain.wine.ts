import {readdirSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {example} from '../support/matches.js';
import {home, homeFile, lines, onLinux, onWindows, success} from './support.js';

test.each([
	[['5', 'level6', '--start', 'fair', '--first', 'computer'], ['moves', 'quit'], 'Computer plays'],
	[['mastermind', '--secret', '3456'], ['1122', '3456', 'n'], 'Correct'],
	[['tictactoe', '--play-as', 'x', '--opponent', 'random'], ['1 1', 'quit'], 'Computer plays'],
])('%j prints what it does on Linux', async (flags, moves, words) => {
	const args = [...flags, '--seed', '1'];
	const options = {input: lines(...moves)};
	const result = await onWindows(args, options);
	expect(result).toEqual(await onLinux(args, options));
	expect(result).toMatchObject(success);
	expect(result.stdout).toContain(words);
});

test('a board that PowerShell wrote in UTF-16 is played', async () => {
	const board = homeFile(
		'Mis tableros/año.txt',
		Buffer.from(`\uFEFF${example.replaceAll('\n', '\r\n')}`, 'utf16le'),
	);
	const result = await onWindows([board, 'greedy'], {input: lines('b2', 'quit')});
	expect(result).toMatchObject(success);
	expect(result.stdout).toContain('Computer plays b1 (26)');
});

test("the code cache takes the place of Linux's, and the program starts from it", async () => {
	// The cache is written only if Node has no flags.
	const options = {variables: {NODE_OPTIONS: ''}};
	const version = {...success, stdout: `${manifest.version}\n`};
	expect(await onWindows(['--version'], options)).toEqual(version);
	const caches = readdirSync(path.join(home, 'maxit/code')).filter(name => name.startsWith('cli.cjs.'));
	expect(caches).toEqual([expect.stringMatching(/-win32-x64\.cache$/)]);
	expect(await onWindows(['--version'], options)).toEqual(version);
});
