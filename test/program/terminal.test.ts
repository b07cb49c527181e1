import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {contrast, rgbOf} from '../../source/terminal/palette.js';
import {keys} from '../support/keys.js';
import {example} from '../support/matches.js';
import {expectRestored, launch} from '../support/program.js';
import {bin} from '../support/pty.js';
import {scratchFile} from '../support/scratch.js';

const {down, right, left, enter} = keys;
const board = scratchFile(example);
const program = `"${process.execPath}" "${bin}"`;

/** The program between two looks at the terminal's settings, below a screenful of scrollback. */
const inShell = (command, options) =>
	launch('', {
		command: [
			'sh',
			'-c',
			`trap : HUP INT QUIT TERM; seq 100; mode=$(stty -g); ${command}; code=$?; test "$mode" = "$(stty -g)" && echo "exit $code, same mode"`,
		],
		...options,
	});

async function expectAsFound(shell, code) {
	await shell.exited;
	expectRestored(shell);

	expect(shell.lines.slice(0, 100)).toEqual(Array.from({length: 100}, (_, line) => String(line + 1)));
	expect(shell.text).toContain(`exit ${code}, same mode`);
}

test.each([
	['q', 'q', 0],
	['Ctrl-C, merged with other keys', 'xx\u0003', 130],
])('%s leaves the terminal and its scrollback as they were', async (_, typed, code) => {
	const shell = inShell(`${program} 10`);
	await shell.until('Your move');
	expect(shell.terminal.buffer.active.type).toBe('alternate');
	shell.type(right + typed);
	await expectAsFound(shell, code);
});

test.each([
	['SIGTERM', 143],
	['SIGHUP', 129],
	['SIGINT', 130],
	['SIGQUIT', 131],
])('%s restores the terminal', async (signal, code) => {
	const shell = inShell(program);
	await shell.until('Quit');
	process.kill(-shell.child.pid, signal);
	await expectAsFound(shell, code);
});

test('a crash restores the terminal, and then says what happened', async () => {
	const fault = scratchFile(
		"process.stdin.on('resume', () => setTimeout(() => { throw new Error('planted'); }, 50));",
		'fault.cjs',
	);
	const shell = inShell(program, {env: {NODE_OPTIONS: `--require ${fault}`}});
	await expectAsFound(shell, 1);
	expect(shell.text).toMatch(/maxit crashed[^]*planted/);
});

test.each([
	['q', 'q'],
	['Ctrl-C', '\u0003'],
])('%s at the start, over a slow link, leaves nothing for the shell to read', async (_, key) => {
	const shell = inShell(`${program} 3; echo gone; read typed; echo "read [$typed]"`, {lagMs: 600});
	await shell.until('Your move');
	await shell.press(key, 'gone');
	await sleep(700);
	await shell.press(enter, 'read [');
	expect(shell.text).toContain('read []');
});

test('with no alternate screen, nothing of the board is left behind', async () => {
	const shell = inShell(`${program} 10`).withoutAlternateScreen();
	await shell.until('Your move');
	shell.type('q');
	await shell.exited;
	expect(shell.lines.slice(-24).join('\n').trimEnd()).toBe('exit 0, same mode');
});

test('a key changes a few cells, clears nothing, and the frame does not drift', async () => {
	const game = launch('10');
	await game.until('Your move: a1');
	const [before, mark] = [game.text, game.output.length];
	await game.press(right, 'Your move: a2');
	expect(Buffer.byteLength(game.output.slice(mark))).toBeLessThan(1000);
	await game.press(down.repeat(9), 'Your move: j2');
	await game.press(keys.up.repeat(9) + left, () => game.text === before);
	expect(game.output.slice(mark)).not.toMatch(/\[\d?[JK]|\n/);
});

test('80×24 to 30×8 and back is a notice, then the same game', async () => {
	const game = launch('5 human');
	await game.until('move:');
	await game.press('c3\r', 'Player 2, your move');
	const before = game.text;
	game.resize(30, 8);
	await game.until('too small');
	game.resize(80, 24);
	await game.until(() => game.text === before);
});

test.each([
	['480×154', {columns: 480, rows: 154}],
	['CI=true', {env: {CI: 'true'}}],
	['DEV=true', {env: {DEV: 'true'}}],
])('%s plays', async (_, options) => {
	const game = launch(`${board} greedy`, options);
	await game.until('Your move');
	await game.press('b2\r', 'You 22   Computer 26');
	game.type('q');
	expect(await game.exited).toMatchObject({exitCode: 0});
});

test('NO_COLOR sends no styles, and marks the cursor with characters', async () => {
	const game = launch(board, {env: {NO_COLOR: '1'}});
	await game.until(/\[ +11 +\]/);
	expect(game.output).not.toMatch(/\[[\d;]*m/);
});

test('Down, Down, Enter in one write opens the third item', async () => {
	const menu = launch('');
	await menu.until('Quit');
	await menu.press(down + down + enter, 'TIC-TAC-TOE');
	await menu.press(`${enter}00${enter}`, 'Computer plays');
});

test('30 arrows in one write are 30 moves', async () => {
	const game = launch('10');
	await game.until('Your move');
	await game.press(right.repeat(9) + down.repeat(9) + left.repeat(7) + keys.up.repeat(5), 'Your move: e3');
});

test('a guess and Enter typed before the first frame are played', async () => {
	const game = launch('mastermind --secret 1122');
	await game.press('1234\r', '1 exact, 1 misplaced');
	await game.press('1211\r', '1 exact, 2 misplaced');
});

test.each(['\u007F', '\b'])('12 and then %j leaves 1', async backspace => {
	const game = launch('mastermind');
	await game.until('Your guess');
	await game.press('12', 'Your guess: 12');
	await game.press(backspace, /Your guess: 1\n/);
});

// A busy machine can stretch the gap between the writes until they really are two keys.
test('a sequence that is split across writes is one key', {retry: 2}, async () => {
	const game = launch('5');
	await game.until('Your move');
	game.type('\u001B');
	await sleep(2);
	await game.press('[C', 'Your move: a2');
});

test('unknown keys, mouse reports and paste markers are not text', async () => {
	const game = launch('mastermind');
	await game.until('Your guess');
	await game.press('\u001B[25;5~\u001B[<35;12;3M\u001B[200~45\u001B[201~6', /Your guess: 456\n/);
});

test('Alt combinations are ignored, and Esc alone still leaves', async () => {
	const game = launch('');
	await game.until('Quit');
	await game.press(down + enter, 'MASTERMIND');
	await game.press(enter, 'Your guess');
	await game.press('1\u001Bb\u001Bf\u001B\u007F\u001B\u001B[D\u001B[3$2', /Your guess: 12\n/);
	await game.press('\u007F\u007F\u001B', 'Quit');
});

test('a megabyte of pasted text plays nothing, and a short paste plays', async () => {
	const game = launch('mastermind --secret 1122');
	await game.until('Your guess');
	expect(game.terminal.modes.bracketedPasteMode).toBe(true);
	game.type(`\u001B[200~${'3333\nquit\n'.repeat(100_000)}\u001B[201~`);
	await game.press('\u001B[200~1211\n\u001B[201~', '1 exact, 2 misplaced');
	expect(game.text).not.toContain('0 exact');
});

test.each(['alacritty', 'foot', 'tmux', 'xterm-kitty'])('TERM=%s has colour', async TERM => {
	const game = launch(board, {env: {TERM}});
	await game.until('Your move');
	expect(game.output).toContain('48;5;');
});

test('every colour of the menu and its logo can be read on white and on black', async () => {
	const menu = launch('');
	await menu.until('Quit');
	const inks = new Set([...menu.output.matchAll(/;38;5;(\d+)m/g)].map(([, ink]) => Number(ink)));
	const worst = ink => Math.min(...[16, 231].map(paper => contrast(rgbOf(ink), rgbOf(paper))));
	expect(inks.size).toBeGreaterThanOrEqual(5);
	expect([...inks].filter(ink => worst(ink) < 4.45)).toEqual([]);
});

test('TERM=linux gets eight colours and the glyphs of its font', async () => {
	const game = launch(board, {env: {TERM: 'linux'}});
	await game.until('Your move');
	expect(game.output).toMatch(/;3\d;4\dm[^]*[▀▄]/);
	expect(game.output).not.toMatch(/8;5;|[━▗▶]/);
});

test('TERM=vt100 gets no colour, and only ASCII', async () => {
	const game = launch(board, {env: {TERM: 'vt100'}});
	await game.until(/\[ +11 +\]/);
	expect(game.output).not.toMatch(/\[[\d;]*m|\P{ASCII}/u);
});

test('where symbols are drawn wide, every number keeps its place', async () => {
	const [usual, wide] = [launch(board), launch(board).withWideSymbols()];
	const numbers = game => game.text.replaceAll(/[^\d\n]/g, ' ').replaceAll(/ +$/gm, '');
	await usual.until('quit');
	await wide.until(() => /^\p{ASCII}*$/u.test(wide.text) && numbers(wide) === numbers(usual));
	expect(wide.output).toContain('48;5;');
});

test('the mouse goes from the menu to a move, in a window larger than the stage', async () => {
	const game = launch('', {columns: 200, rows: 60});
	for (const target of ['Tic-tac-toe', '▶ Play', '1 1']) {
		await game.until(target);
		game.click(target);
	}

	await game.until('Computer plays');
	game.click('q quit');
	await game.exited;
	expectRestored(game);
});

test('quitting while the expert searches ends the process', async () => {
	const game = launch('10 expert --first computer --think 600000');
	await game.until('Computer is thinking');
	await sleep(500);
	await game.press('?', 'Take turns');
	game.type('q');
	expect(await game.exited).toMatchObject({exitCode: 0});
});

test('a direct launch ends by itself, with its result in the scrollback', async () => {
	const game = launch(`--size 2 --board ${scratchFile('1 2\n3 9')} --opponent expert`);
	await game.until('Your move');
	await game.press('b2\r', 'Computer plays');
	game.type('a1\r');
	expect(await game.exited).toMatchObject({exitCode: 0});
	expectRestored(game);
	expect(game.text).toMatch(
		/^You: 10 {3}Computer: 5\n[^]*You win, 10 to 5\.\n[^]*maxit review\nReplay this deal/,
	);
});
