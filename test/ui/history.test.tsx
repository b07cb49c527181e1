import {readdirSync, rmSync} from 'node:fs';
import {expect, test} from 'vitest';
import {HistoryFlow} from '../../source/app/flows/history.js';
import {Store} from '../../source/storage/store.js';
import {show} from '../support/app.js';
import {keys} from '../support/keys.js';
import {matchOf, playedBy, saveIn} from '../support/matches.js';
import {playing} from '../support/session.js';
import {scratch} from '../support/scratch.js';

const {up, down, left, right, home, end, enter, escape, backspace} = keys;
const fair = seed =>
	playedBy('greedy', matchOf('maxit', {size: '4', start: 'fair', opponent: 'greedy', seed}));
const begun = seed => ({...fair(seed), moves: fair(seed).moves.slice(0, 2)});

async function historyOf(matches, options) {
	const folder = scratch();
	const store = new Store(folder, () => undefined);
	for (const match of matches) saveIn(store, match);
	store.flush();
	const screen = await show(app => new HistoryFlow(app), {folder, ...options});
	await screen.until(/ of |No games/);
	return Object.assign(screen, {folder});
}

test('pages through the games by key and by click, newest first', async () => {
	const screen = await historyOf(Array.from({length: 40}, (_, game) => fair(`game${game}`)));
	const visited = [];
	for (const key of [up, down, right, left, end, down, home]) {
		await screen.press(key);
		visited.push(/(\d+) of 40[^]*seed "game(\d+)"/.exec(screen.text).slice(1).join());
	}

	expect(visited).toEqual(['1,39', '2,38', '19,21', '2,38', '40,0', '40,0', '1,39']);
	await screen.click('Result');
	await screen.click('Maxit · 4×4 · Level 4 · Greedy  ');
	expect(screen.text).toContain('17 of 40');
	await screen.click('▶');
	await screen.until('Accuracy');
	await screen.press(escape);
	await screen.until(/17 of 40[^]*▶.* \+\d +\d+% +\d+ \(/);
});

test('finds games by any words, q among them', async () => {
	const screen = await historyOf([fair('quiet'), matchOf('mastermind', {}, ['1122']), fair('loud')], {
		columns: 100,
	});
	await screen.press('/', 'qx', left);
	expect(screen.text).toMatch(/Find: qx_[^]*No game has those words/);
	await screen.press(backspace, enter);
	expect(screen.text).toMatch(/1 of 1[^]*Find: q\n.*"quiet"/);
	await screen.press(escape, '/', 'unfinished');
	expect(screen.text).toMatch(/1 of 1[^]*\d{4}-\d\d-\d\d \d\d:\d\d Mastermind/);
	await screen.press(escape, down, enter);
	expect([screen.text, screen.ended]).toEqual([expect.stringContaining('Your guess'), false]);
});

test('a game that was resigned at once is not offered for review', async () => {
	const screen = await historyOf([{...fair('a'), resigned: 0, moves: []}]);
	expect(screen.text).toContain('Resigned');
	expect(screen.text).not.toContain('Enter review');
});

test('deleting asks first, and can neither dodge a loss nor erase one', async () => {
	const screen = await historyOf(
		[{...fair('a'), resigned: 0, moves: []}, begun('b'), matchOf('tictactoe', {}, ['1 1'])],
		{columns: 50},
	);
	await screen.press('d');
	await screen.click('Tic-tac-toe · ');
	await screen.press('n', 'd');
	expect(screen.text).toMatch(/1 of 3[^]*Delete this game\? \(y\/n\)/);
	await screen.press('y');
	await screen.until('1 of 2');
	await screen.press('d');
	expect(screen.text).toMatch(/so that is a\s+loss/);
	await screen.press('y');
	await screen.until('1 of 1');
	await screen.press(enter);
	expect(screen.text).toContain('no move to review');
	await screen.press('d');
	expect(screen.text).toMatch(/Your rating keeps its/);
	await screen.press('y');
	await screen.until('No games yet');
	await screen.press(escape, '8');
	await screen.until(/after 2 rated games/);
	expect(readdirSync(`${screen.folder}/unfinished`)).toEqual([]);
});

test('a narrow window cuts a long name short, visibly', async () => {
	const screen = await historyOf([matchOf('mastermind', {}, ['1122'])], {columns: 44});
	expect(screen.text).toMatch(/Mastermind · .*… +Unfinished/);
});

test('the menu stops offering the game that was just left, once it is deleted', async () => {
	const screen = await show(playing(matchOf('tictactoe', {opponent: 'human'})));
	await screen.press(enter, escape, '8');
	await screen.until('1 of 1');
	await screen.press('d', 'y', escape);
	await screen.until(/▶ History/);
	expect(screen.text).not.toContain('Continue');
});

test('a game that has gone since the list was read drops out of it', async () => {
	const screen = await historyOf([fair('a')]);
	rmSync(`${screen.folder}/finished`, {recursive: true});
	await screen.press(enter);
	await screen.until('No games yet');
});
