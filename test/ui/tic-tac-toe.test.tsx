import {expect, test} from 'vitest';
import {showMatch} from '../support/app.js';
import {keys} from '../support/keys.js';
import {matchOf} from '../support/matches.js';

const {enter, up} = keys;
const between = moves => matchOf('tictactoe', {opponent: 'human'}, moves);
const small = {colour: false, columns: 40, rows: 12, frameMs: 60_000};

test('takes x y in any form, Space, and clicks', async () => {
	const screen = await showMatch(between([]));
	await screen.press('2 0', enter, '(0, 1) ', '12', enter);
	await screen.click('2 2');
	await screen.press('0', enter);
	expect(screen.text).toContain('"0" is not a cell');
	await screen.press('19', enter);
	expect(screen.text).toContain('"1 9" is not a cell');
	await screen.press('w', enter);
	expect(screen.text).toContain('"w" is not a cell');
	await screen.press('20', enter);
	expect(screen.text).toContain('2 0 is taken');
	expect(screen.store.latest('unfinished', 1)[0].moves).toEqual(['2,0', '0,1', '1,2', '2,2']);
});

test('marks the last move, and then the winning line', async () => {
	const screen = await showMatch(between(['0 0', '0 1', '1 0', '1 1']), small);
	expect(screen.text).toContain('*  O  *');
	await screen.press('20', enter);
	expect(screen.text).toMatch(/(★ {2}X {2}★ ?){3}[^]*Player 1 wins/);
	expect(screen.text).not.toContain('swap sides');
});

test('draws large marks where there is room', async () => {
	const {text} = await showMatch(between(['0 0', '1 0']));
	expect(text).toMatch(/▀█▄ ▄█▀ .*▄█?▀+█?▄/);
});

test('help says how to name a cell', async () => {
	const screen = await showMatch(between([]));
	await screen.press('?');
	expect(screen.text).toContain('go to x 1, y 2');
});

test('a hint marks its cell', async () => {
	const screen = await showMatch(matchOf('tictactoe', {}, ['0 0', '1 1', '2 2', '1 0']), small);
	await screen.press('t');
	await screen.until('They threaten to complete a line.');
	await screen.press('t');
	await screen.until('Play 1 2.');
	expect(screen.text).toContain('[ 1 2 ]');
	await screen.press(up);
	expect(screen.text).toContain('> 1 2 <');
});
