import {rmSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {FriendFlow} from '../../source/app/flows/friends/menu.js';
import {TurnsFlow} from '../../source/app/flows/friends/turns.js';
import {HistoryFlow} from '../../source/app/flows/history.js';
import {parseGameCode} from '../../source/friends/code/game-code.js';
import {show, showFromMenu} from '../support/app.js';
import {keys} from '../support/keys.js';
import {matchOf, playedBy} from '../support/matches.js';
import {folderWith, menu} from '../support/session.js';
import {codeOf, withFriend} from './support.js';

const played = () => playedBy('greedy', matchOf('maxit', {size: '2', opponent: 'greedy'}));
const friends = app => new FriendFlow(app);
const copied = screen => parseGameCode(screen.copy.mock.lastCall[0]);

test('a finished game is sent with one key, once the player has a name', async () => {
	const screen = await showFromMenu(played());
	await screen.until('z send');
	await screen.press('z', 'Quxx', '\u007F', '\u007F');
	await screen.paste('inn\r');
	expect(screen.text).toContain('Your name: Quinn_');
	await screen.press('\r');
	expect(screen.text).toContain('Send your friend this line');
	expect(screen.text.replaceAll(/\s/g, '')).toContain(screen.copy.mock.lastCall[0].replaceAll(' ', ''));
	await screen.press(keys.escape, 'z');
	expect(screen.copy).toHaveBeenCalledTimes(2);
	expect(copied(screen).name).toBe('Quinn');
});

test('a challenge is accepted with one paste, and ends with both results', async () => {
	const theirs = played();
	const screen = await show(menu);
	await screen.paste(`Try this!\r${codeOf(theirs)}`);
	await screen.until('Ann drew. Can you do better?');
	await screen.press(theirs.moves[0], '\r');
	await screen.until('Computer plays');
	await screen.press(theirs.moves[2], '\r');
	await screen.until('It is a tie.');
	await screen.press('\r');
	await screen.until('Their game');
	expect(screen.text).toContain('It is a tie.');
	await screen.press('\r');
	await screen.until('played by Ann');
});

test.each([
	['a challenge', async () => played(), 0],
	['a turn', async () => withFriend('tictactoe', {}, ['a1']), 1],
])('an Enter after pasting %s makes no move, and the next one does', async (_, theirs, moves) => {
	const screen = await show(menu);
	const movesMade = () => screen.app.snapshot().screen.play.match.moves.length;
	screen.store.preferences.rememberName('Bob');
	await screen.paste(codeOf(await theirs()));
	await screen.until('Enter start');
	await screen.press('\r');
	expect(movesMade()).toBe(moves);
	expect(screen.text).not.toContain('Enter start');
	await screen.press('\r');
	expect(movesMade()).toBeGreaterThan(moves);
});

test('a pasted game is started by a click too, and the menu says whose challenge it is', async () => {
	const screen = await show(menu);
	await screen.paste(codeOf(played()));
	await screen.until('Enter start');
	await screen.click('Enter start');
	expect(screen.text).toMatch(/Your move: [ab][12]/);
	await screen.press(keys.escape);
	await screen.until('Maxit from Ann · 2×2');
});

test('where a paste comes as keys, Friend collects them until Enter', async () => {
	const code = codeOf(played());
	const screen = await show(friends);
	await screen.press('m');
	expect(screen.text).toContain('Code: m_');
	await screen.press(keys.escape);
	expect(screen.text).not.toContain('Code:');
	await screen.press(code.slice(0, 9), '\r');
	await screen.until('damaged or cut short');
	await screen.press(code.slice(9), '\r');
	await screen.until('Can you do better?');
});

test('a narrow window has the words of a list under it', async () => {
	const screen = await show(friends, {columns: 40});
	expect(screen.text).toMatch(/Your name[^]*Paste here what a friend sent/);
});

test('setting a code offers no race, no play and no seed', async () => {
	const screen = await show(friends);
	await screen.click('Set a code');
	await screen.click('More');
	expect(screen.text).toMatch(/Set a code for your friend\.[^]*Continue[^]*Guesses/);
	expect(screen.text).not.toMatch(/race|play|seed/i);
});

test('a question is left with Esc', async () => {
	const screen = await show(friends);
	await screen.click('Your name');
	await screen.press(keys.escape);
	expect(screen.text).toContain('Play a friend');
});

test('a move by turns gives the next line, and the reply is pasted at the table', async () => {
	const mine = await withFriend('maxit', {size: '2', start: 'anywhere'}, [], {name: '日本語のとてxy'});
	const screen = await show(app => new TurnsFlow(app, mine));
	expect(screen.text).not.toMatch(/hint|undo/);
	await screen.press('a1\r');
	expect(screen.text).toContain('the line below.  Paste the reply here.');
	expect(screen.text).toContain('maxit open mxg1');
	expect(screen.text).toContain('▶ 日本語のと…');
	expect(copied(screen).match.moves).toEqual(['a1']);
	screen.store.preferences.rememberName('Wilhelmina Wolkenkuc');
	screen.app.replace(new TurnsFlow(screen.app, {...mine, moves: ['a1']}));
	await screen.resize(36, 24);
	expect(screen.text).toContain('press z');
	await screen.resize(80, 24);
	screen.store.preferences.rememberName('Ann');
	await screen.paste(codeOf({...mine, friend: {name: 'Ann', seat: 0}, moves: ['a1', 'a2']}, 'Bob'));
	await screen.until(/This move is from Bob[^]*The game is with 日本語のとてxy\./);
	await screen.press('2');
	await screen.until('Bob plays a2');
	await screen.press('\u0012', 'y');
	await screen.until('Press z to send Bob the result.');
	expect(copied(screen).match.resigned).toBe(0);
	await screen.press('z');
	expect(screen.text).toContain('Send your friend this line');
});

test('the line for a friend outlasts a window that is dragged down to one column', async () => {
	const mine = await withFriend('maxit', {size: '2', start: 'anywhere'}, ['a1']);
	const screen = await show(app => new TurnsFlow(app, mine));
	for (const columns of [3, 2, 1, 80]) await screen.resize(columns, 24);
	expect(screen.text).toContain('maxit open mxg1');
});

test("in a race by turns the player's lane stays on top, and the friend's guesses stay hidden", async () => {
	const mine = await withFriend('mastermind', {secret: '3456'}, ['1122', '3456']);
	const screen = await show(app => new TurnsFlow(app, mine, {remark: 'That code is an old one.'}));
	expect(screen.text).toContain('That code is an old one.');
	expect(screen.text).toMatch(/1 +1 +2 +2.*│ +\? +\? +\? +\?.*★/);
	await screen.press('3456\r');
	await screen.until('Bob wins, 1 guess to 2.');
	expect(screen.text).toMatch(/│ +3 +4 +5 +6/);
});

test('in a race by turns, whoever is left guesses on with no code to send', async () => {
	const mine = await withFriend('mastermind', {secret: '3456'}, ['1122', '3456']);
	const screen = await show(app => new TurnsFlow(app, mine));
	await screen.press('3344\r');
	expect(screen.text).toContain('Your guess');
	expect(screen.copy).not.toHaveBeenCalled();
});

test('a game that has gone since the history was read is not sent', async () => {
	const folder = folderWith(played());
	const screen = await show(app => new HistoryFlow(app), {folder});
	await screen.until('%');
	screen.store.flush();
	rmSync(path.join(folder, 'finished'), {recursive: true});
	await screen.press('z');
	expect(screen.text).toContain('That game has gone.');
});
