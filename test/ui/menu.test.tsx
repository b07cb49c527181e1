import {mkdirSync, writeFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {SetupFlow} from '../../source/app/flows/setup.js';
import {findGame} from '../../source/games/registry.js';
import {show} from '../support/app.js';
import {keys} from '../support/keys.js';
import {example, matchOf, playedBy} from '../support/matches.js';
import {folderWith, menu, playing} from '../support/session.js';
import {scratch} from '../support/scratch.js';

const {up, down, left, right, enter, escape, backspace} = keys;

test('goes from one game to another without restarting', async () => {
	const screen = await show(menu);
	expect(screen.text).toMatch(/▶ Maxit[^]*Mastermind[^]*Tic-tac-toe[^]*Stats[^]*Quit/);
	expect(screen.text).not.toContain('Continue');
	await screen.press(left, enter, enter);
	await screen.until('5×5 · Level 3');
	await screen.press(escape, down, down, enter, enter);
	expect(screen.text).toContain('Your guess:');
});

test('Quit and q exit', async () => {
	const screen = await show(menu);
	await screen.press(up, enter);
	const other = await show(menu);
	await other.press('q');
	expect([screen.ended, other.ended]).toEqual([true, true]);
});

test('set-up explains each choice and remembers it', async () => {
	const folder = scratch();
	const screen = await show(menu, {folder});
	await screen.press(enter, right, '3', down, left, left);
	expect(screen.text).toMatch(/Level 10 · Expert[^]*The full engine/);
	await screen.press(down, left, 'h', ' ', enter);
	await screen.until('4×4 · Level 10 · Expert');

	screen.store.flush();
	const later = await show(menu, {folder});
	await later.press(enter);
	expect(later.text).toMatch(/Expert[^]*4×4/);
	await later.press(down, right, up);
	await later.until('Not rated: it is between two people');
	await later.press(escape);
	expect(later.text).toContain('Stats');
});

test('set-up says why choices do not go together', async () => {
	const screen = await show(
		app => new SetupFlow(app, findGame('mastermind'), {pegs: '6', colours: '4', repeats: 'no'}),
	);
	await screen.press(enter);
	expect(screen.text).toContain('6 pegs need at least 6 colours');
});

test('the mouse gets from the menu into a game, and the keys go on from where it clicked', async () => {
	const screen = await show(menu);
	await screen.click('Tic-tac-toe');
	await screen.click('›');
	expect(screen.text).toContain('Smart');
	await screen.click('‹');
	await screen.press(up, up);
	await screen.click('▶ Play');
	expect(screen.text).toMatch(/TIC-TAC-TOE +Greedy/);
	await screen.click('Esc menu');
	await screen.click('↑↓');
	await screen.click('Enter open');
	expect(screen.text).toContain('Your move');
});

test('Esc loses nothing, even where nothing can be saved', async () => {
	const folder = `${scratch()}/blocked`;
	writeFileSync(folder, '');
	const screen = await show(playing(matchOf('maxit', {board: example, opponent: 'human'})), {folder});
	await screen.press('b2', enter);
	expect(screen.text).toContain('This game is not being saved');
	await screen.press(escape, down, enter, escape, up);
	expect(screen.text).toContain('Maxit · 3×3 · Two players · move 2');
	await screen.press(enter);
	expect(screen.text).toContain('Player 1 22');
});

test('Continue offers each unfinished game, the last played first', async () => {
	const screen = await show(menu, {
		folder: folderWith(matchOf('tictactoe', {}, ['1 1', '0 0']), matchOf('mastermind', {}, ['1122'])),
	});
	expect(screen.text).toMatch(/‹ 1 of 2 ›[^]*Mastermind · 4 pegs, 6 colours · You break · 9 of 10 left/);
	await screen.press(right, right, left, 'x');
	expect(screen.text).toContain('Tic-tac-toe · Smart · move 3');
	await screen.click('‹');
	await screen.click('other games');
	await screen.click('›');
	expect(screen.text).toContain('‹ 1 of 2 ›');
	await screen.click('Continue');
	await screen.press('3344', enter, escape);
	expect(screen.text).toMatch(/‹ 1 of 2 ›[^]*You break · 8 of 10 left/);
});

test('a damaged save is reported, and not offered', async () => {
	const folder = scratch();
	mkdirSync(`${folder}/unfinished`);
	writeFileSync(`${folder}/unfinished/1.json`, '{"version":1,"ga');
	const screen = await show(menu, {folder});
	expect(screen.text).toContain('it is damaged');
	expect(screen.text).not.toContain('Continue');
	await screen.press(down);
	expect(screen.text).not.toContain('it is damaged');
});

test('a narrow menu keeps its items, and a tiny one takes no keys but q', async () => {
	const screen = await show(menu, {columns: 40, rows: 16});
	expect(screen.text).toMatch(/M A X I T[^]*Mastermind\n/);
	await screen.resize(20, 5);
	await screen.press(down, enter);
	await screen.resize(40, 16);
	expect(screen.text).toContain('▶ Maxit');
});

test('stats show a game at a time', async () => {
	const wins = [1, 2, 15].map(count => {
		const match = matchOf('mastermind', {guesses: '15', secret: '1234'}, [
			...Array(count - 1).fill('1111'),
			'1234',
		]);
		return {...match, assisted: false};
	});
	const screen = await show(menu, {folder: folderWith(...wins)});
	await screen.press('8');
	await screen.until('No finished games yet.');
	await screen.press(right);
	await screen.until(/6 colours you take 6\.00 guesses on average; par is 4\.34/);
	expect(screen.text).not.toContain('↓ more');
	await screen.resize(80, 50);
	await screen.press(left);
	expect(screen.text).toContain('[ Maxit ]');
	await screen.click('Tic-tac-toe');
	expect(screen.text).toContain('[ Tic-tac-toe ]');
	await screen.press(escape);
	expect(screen.text).toContain('Quit');
});

test("the set-up screen takes a friend's seed, letters that are keys included", async () => {
	const screen = await show(menu);
	await screen.press(down, enter, up, enter, down, down, down);
	expect(screen.text).toContain("Press → to type a friend's seed");
	await screen.press(right, 'Quietx', backspace, escape);
	expect(screen.text).toMatch(/▶ Seed +Quiet /);
	await screen.press(right, enter);
	await screen.until('Your guess');
	await screen.press('1122', enter);
	expect(screen.store.latest('unfinished', 1)[0].seed).toBe('Quiet');
});

test('the cursor stays where it was after Stats or a puzzle', async () => {
	const screen = await show(menu);
	await screen.press(up, up, enter, '?');
	expect(screen.text).toMatch(/Your record is kept in[^]*merges the records/);
	await screen.press(escape, escape);
	expect(screen.text).toContain('▶ Stats');
	await screen.press('4', down, enter);
	await screen.until('PUZZLE ');
	await screen.press(escape);
	expect(screen.text).toContain('▶ Mastermind');
	await screen.press(escape);
	expect(screen.text).toContain('▶ Puzzles');
});

test('what few people change waits under More', async () => {
	const screen = await show(menu);
	await screen.press(enter, up);
	expect(screen.text).toMatch(/▶ More…\s+Start, Thinking time, Seed\./);
	expect(screen.text).toMatch(/choose +Enter open +Esc menu/);
	await screen.press(enter, right);
	expect(screen.text).toMatch(/▶ Start +‹ +Anywhere[^]*Thinking time[^]*Seed/);
});

test('a small window scrolls the stats, and the arrows go round the games', async () => {
	const rated = seed =>
		playedBy('random', matchOf('maxit', {size: '4', start: 'fair', opponent: 'greedy', seed}));
	const screen = await show(menu, {folder: folderWith(...[...'abcdef'].map(rated)), columns: 50, rows: 16});
	await screen.press('8');
	await screen.until(/would have saved[^]*↓ more/);
	await screen.press(...Array(20).fill(down), up, down);
	expect(screen.text).toMatch(/On your own[^]*↑ up/);
	await screen.press(left);
	expect(screen.text).toContain('[ Tic-tac-toe ]');
});
