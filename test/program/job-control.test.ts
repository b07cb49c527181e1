import {existsSync, readFileSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {example} from '../support/matches.js';
import {expectRestored, launch} from '../support/program.js';
import {bin} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const program = `"${process.execPath}" "${bin}" ${scratchFile(example)} human`;

/** An interactive shell that reports on its jobs at once, with a game that Ctrl-Z has stopped. */
async function stopped() {
	const shell = launch('', {command: ['bash', '--norc', '--noprofile', '-ib'], env: {PS1: 'ready> '}});
	onTestFinished(() => shell.ended || shell.hangUp());
	await shell.until('ready>');
	await shell.press(`mode=$(stty -g); ${program}\n`, 'move');
	await shell.press('b2\r\u001A', /Stopped[^]*ready>/);
	expectClean(shell);
	return shell;
}

/** The shell's line editor turns bracketed paste on for itself. */
const expectClean = shell => expectRestored(shell, {bracketedPasteMode: expect.any(Boolean)});

async function inBackground(shell) {
	const mark = shell.output.length;
	await shell.press('bg\n', /Stopped[^]*Stopped/);
	expect(shell.output.slice(mark)).not.toContain('\u001B[?1049h');
}

async function expectSameMode(shell) {
	await shell.press('test "$mode" = "$(stty -g)" && echo same$((1+1))\n', 'same2');
	expectClean(shell);
}

test.each([
	['at once', async () => undefined],
	['after bg', inBackground],
])('fg %s brings the game back at the new size', async (_, meanwhile) => {
	const shell = await stopped();
	await meanwhile(shell);
	shell.resize(100, 30);
	await shell.press('echo typed$((1+1))\n', 'typed2');
	await shell.press(
		'fg\n',
		() => shell.terminal.buffer.active.type === 'alternate' && /quit/.test(shell.lines[29]),
	);
	await shell.press('b1\r', /Player 1 22 +Player 2 26/);
	await shell.press('q', /ready>\s*$/);
	await expectSameMode(shell);
});

test.each([
	['at once', async () => undefined],
	['after bg', inBackground],
])('kill %s ends a stopped game, and leaves the shell clean', async (_, meanwhile) => {
	const shell = await stopped();
	await meanwhile(shell);
	await shell.press('kill %1\n', 'Terminated');
	await expectSameMode(shell);
});

test('a closed terminal kills the game by SIGHUP', async () => {
	const game = launch('5');
	await game.until('Your move');
	game.hangUp();
	expect(await game.exited).toMatchObject({signal: 1});
});

test.each(['', '--plain'])('a closed terminal that sends no signal is a hang-up too %s', async flag => {
	const status = `${scratch()}/status`;
	// The signal goes to the shell alone, which outlives it.
	const shell = launch('', {command: ['sh', '-c', `trap : HUP; ${program} ${flag}; echo $? > ${status}`]});
	await shell.until('move');
	shell.hangUp();
	await vi.waitUntil(() => existsSync(status) && readFileSync(status, 'utf8'), 30_000);
	expect(readFileSync(status, 'utf8')).toBe('129\n');
});
