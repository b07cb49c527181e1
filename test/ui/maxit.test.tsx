import {expect, test, vi} from 'vitest';
import {cellsOf} from '../../source/terminal/cells.js';
import {show, showFromMenu, showMatch} from '../support/app.js';
import {keys} from '../support/keys.js';
import {engine, example, matchOf} from '../support/matches.js';
import {menu, silent} from '../support/session.js';

const {up, down, left, right, enter, escape, tab, backtab, backspace, newGame, home, resign} = keys;
const against = (opponent, moves, more) => matchOf('maxit', {board: example, opponent, ...more}, moves);
const promptOf = screen => /move: (\w*)/.exec(screen.text)[1];
const lastMoves = ['a2', 'a3', 'c3', 'c1', 'b1'];

test('shows the labels, the scores, the last move, the taken and the legal squares without colour', async () => {
	const screen = await showMatch(against('human', ['b2', 'c2'], {board: '3 19 9\n2 28 13\n21 5 8'}), {
		colour: false,
		columns: 40,
		rows: 12,
	});
	expect(screen.styled).not.toContain('\u001B');
	expect(screen.text).toContain('Player 1 28   Player 2 5');
	expect(
		screen.text
			.split('\n')
			.slice(1, 8)
			.map(line => line.trim())
			.filter(Boolean),
	).toEqual(['1   ▼2    3', 'a    3  (19)   9', 'b    2    ·   13', 'c▶ [21] * 5* ( 8)']);
});

test('legal, other and taken squares differ in colour too', async () => {
	const {styled} = await showMatch(against('human', ['b2', 'c2']), {columns: 56});
	const rows = styled.split('\n').slice(1).map(cellsOf);
	const fillOf = wanted => {
		const columns = rows.map(
			cells =>
				cells
					.map(({text}) => text)
					.join('')
					.indexOf(` ${wanted} `) + 1,
		);
		const row = columns.findIndex(Boolean);
		return /;48;5;\d+/.exec(rows[row][columns[row]].style)[0];
	};

	expect(new Set(['11', '20', '29', '8', '·'].map(fillOf)).size).toBe(5);
});

test('arrows and hjkl move one square, and stop at the edge', async () => {
	const screen = await showMatch(against('human'));
	const visited = [];
	for (const key of [up, left, right, down, 'l', 'l', 'j', 'h', 'k']) {
		await screen.press(key);
		visited.push(promptOf(screen));
	}

	expect(visited).toEqual(['a1', 'a1', 'a2', 'b2', 'b3', 'b3', 'c3', 'c2', 'b2']);
});

test('Tab goes round the legal squares, with what each leaves', async () => {
	const screen = await showMatch(against('human', ['b2']));
	const visited = [];
	for (const key of [backtab, backtab, tab, tab, tab]) {
		await screen.press(key);
		visited.push(promptOf(screen));
	}

	expect(visited).toEqual(['c2', 'b3', 'c2', 'a2', 'b1']);
	expect(screen.text).toContain('Taking 26 leaves them 29 at c1.');
});

test('a typed square lands there, h and j rows included', async () => {
	const screen = await showMatch(matchOf('maxit', {size: '10', opponent: 'human'}));
	const visited = [];
	for (const typed of ['h3', 'J10', backspace, 'c', '4', 'hh5', 'l', '2']) {
		await screen.press(typed);
		visited.push(promptOf(screen));
	}

	expect(visited).toEqual(['h3', 'j10', 'j1', 'c', 'c4', 'h5', 'h6', 'h2']);
	await screen.press('h5 ', 'i', 'h', down, '5', enter);
	expect(screen.store.latest('unfinished', 1)[0].moves).toEqual(['h5', 'j5']);
});

test('an illegal move says why, rings and costs nothing', async () => {
	const screen = await showMatch(against('human', ['b2']));
	await screen.press('a1');
	expect(screen.text).toContain('Take from row b or column 2.');
	await screen.press(enter);
	expect(screen.text).toContain('a1 is not in row b or column 2.');
	await screen.press('x9', enter);
	expect(screen.text).toContain('x9 is off the board');
	expect(screen.ring).toHaveBeenCalledTimes(2);
	expect(screen.text).toContain('Player 1 22   Player 2 0');
});

test('a click takes a square; one on a label does nothing', async () => {
	const screen = await showMatch(against('greedy'));
	await screen.click(' c  ');
	await screen.click('29  ');
	await screen.until('Computer plays b1 (26)');
	await screen.click('Computer b1');
	expect(screen.text).toContain('You 29   Computer 26');
	await screen.click('Enter take');
	expect(screen.text).not.toContain('You 29 ');
});

test('keys work while the computer thinks', async () => {
	const screen = await showMatch(against('expert'), {engine: silent});
	await screen.press('b2', enter);
	expect(screen.text).toMatch(/You 22[^]*Computer is thinking/);
	await screen.press(right, enter);
	expect(screen.text).toContain("It is the computer's turn.");
	await screen.press('u', 't');
	expect(screen.text).toMatch(/You 0[^]*The coach is thinking[^]*r redo/);
	await screen.press('r');
	expect(screen.text).toContain('You 22');
});

test('a hint is a nudge, a move that stays marked, and a line; the expert says when it is proven', async () => {
	const screen = await showMatch(against('expert'));
	await screen.press('t');
	await screen.until('Look in row c.');
	expect(screen.text).not.toMatch(/> +29 +</);
	await screen.press('t');
	await screen.until('Take 29 at c1');
	await screen.press(up);
	expect(screen.text).toMatch(/> +29 +</);
	await screen.press('t');
	await screen.until(/Then they take 26 at b1[^]*t hint/);
	await screen.press(down, enter);
	await screen.until('Expert · proven perfect');
});

test('asking again while the coach thinks gets the next step of the hint', async () => {
	let release;
	const gate = new Promise(resolve => (release = resolve));
	const late = vi.fn(async (...job) => gate.then(async () => engine(...job)));
	const screen = await showMatch(against('human'), {engine: late});
	await screen.press('tt');
	release();
	await screen.until('Take 29 at c1');
	expect(late).toHaveBeenCalledOnce();
});

test('a direct launch ends by itself, with the grades', async () => {
	const screen = await showMatch(against('greedy', lastMoves, {first: 'computer'}), {resultMs: 200});
	expect(screen.text).toContain('Taking 11 ends the game.');
	await screen.press(enter);
	expect(screen.text).toMatch(/Computer wins, 68 to 63\.\n[^]*\n +q quit$/);
	await vi.waitFor(() => expect(screen.ended).toBe(true), 20_000);
	expect(screen.app.ending().grades.map(({exact}) => exact)).toEqual(Array(6).fill(true));
	expect(screen.ring).not.toHaveBeenCalled();
});

test('through the menu, a result offers what to do next', async () => {
	const screen = await showMatch(against('greedy', [], {board: '9 .\n. 1'}));
	await screen.press(escape, enter, enter);
	await screen.until(
		/★ You win, 9 to 0. ★[^]*You win by 9; par was a win by 9\. .*no number left in row a or\s+column 1\. No mistake could be seen/,
	);
	expect(screen.ring).toHaveBeenCalledOnce();
	await screen.press('u', enter, 'm');
	expect(screen.text).toContain('You 0');
	await screen.press(enter, 's');
	await screen.until(/Computer wins, 9 to 0\.[^]*It is a draw over both legs/);
	await screen.press('y');
	await screen.until('Your move');
	expect(screen.ended).toBe(false);
});

test('a new game can be taken back until its first move, however many were dealt', async () => {
	const screen = await showMatch(against('human', ['b2']));
	await screen.press('n');
	expect(screen.text).toMatch(/Player 1 22[^]*For a new game, press Ctrl-N/);
	await screen.press(escape, newGame, newGame);
	expect(screen.text).toMatch(/Player 1 0[^]*An undo goes back[^]*u go back/);
	await screen.press('u');
	expect(screen.text).toContain('Player 1 22');
	await screen.press(newGame, enter, 'u');
	expect(screen.text).toContain('Player 1 0');
});

test.each(['и3', '&', 'x3', 'all done ', 'hint', 'cut'])(
	'%j and Enter play nothing, and say so',
	async typed => {
		const screen = await showMatch(against('human', ['b2']));
		await screen.press(typed, enter);
		expect(screen.text).toMatch(/Player 1 22 {3}Player 2 0[^]*(is not a square|is off the board)/);
	},
);

test('a rated game says so, warns before help, and ends with the rating', async () => {
	const screen = await show(menu);
	await screen.press(enter);
	await screen.until('You will play Level 3, rated 1050. The game is rated.');
	await screen.press(enter);
	await screen.until('5×5 · Level 3 · rated');
	await screen.press(enter);
	await screen.until('Computer plays');
	await screen.press('uuut', enter);
	expect(screen.text).toMatch(
		/· rated[^]*An undo makes this game unrated. Go ahead\? \(y\/n\)[^]*y yes +n no +q quit$/,
	);
	await screen.press(escape, 'undo', 'u', escape);
	expect(screen.text).toContain('· rated');
	await screen.press(resign, 'n', resign);
	expect(screen.text).toContain('Resign this game?');
	await screen.press('y');
	await screen.until(/Computer wins by resignation[^]*Par was a win by \d\.\s+Rating \d+ \(-\d+\)/);
	await screen.press('y');
	await screen.until(/rated[^]*Your move/);
	await screen.press('t', 'y');
	await screen.until('t more');
	expect(screen.text).not.toContain('rated');
	await screen.press(escape, down, enter);
	await screen.until(/Your rating is \d+\./);
});

test('two people swap seats and keep a running score', async () => {
	const screen = await showMatch(against('human', [], {board: '9 .\n. 1'}));
	await screen.press(escape, enter, enter, 's');
	expect(screen.text).toContain('Player 2, your move');
	await screen.press('b2', enter);
	await screen.until(
		/Player 1 0 {3}Player 2 1[^]*Player 1 wins by 8 over\s+both\s+legs\.\s+It is 1 to 1 in games/,
	);
});

test('on a board with no row l, l and a digit are an arrow and a column', async () => {
	const screen = await showMatch(matchOf('maxit', {size: '5'}));
	await screen.press('l4', home);
	expect(promptOf(screen)).toBe('a4');
});

test('a long message does not move the board', async () => {
	const screen = await showMatch(matchOf('maxit', {size: '5'}));
	const head = () => screen.text.split('\n').slice(1, 5);
	const before = head();
	await screen.press('t');
	await screen.until('t more');
	await screen.press('t');
	await screen.until('Proven');
	expect(head()).toEqual(before);
});

test('help shows the rules and the keys, side by side or in turn', async () => {
	const screen = await showMatch(against('smart'));
	await screen.press('?');
	expect(screen.text).toMatch(/Take turns[^]*Tab +next legal square/);
	await screen.resize(44, 20);
	expect(screen.text).not.toContain('next legal square');
	await screen.press(tab);
	expect(screen.text).toContain('next legal square');
	await screen.press('x');
	expect(screen.text).toContain('Your move');
});

test('too small a window gets a notice, and the same game comes back', async () => {
	const screen = await showMatch(against('human', ['b2']));
	await screen.press('c2');
	const before = screen.styled;
	await screen.resize(30, 8);
	expect(screen.text).toContain('too small');
	await screen.press(enter);
	await screen.resize(80, 24);
	expect(screen.styled).toBe(before);
});

test('classic rules point at one line only', async () => {
	const choices = {board: '-1 ** 3\n4 -5 6\n7 8 9', rules: 'classic'};
	const row = await showMatch(against('human', [], choices));
	const column = await showMatch(against('human', ['a1'], choices));
	expect([row, column].map(({text}) => [text.includes('a▶'), text.includes('▼')])).toEqual([
		[true, false],
		[false, true],
	]);
	expect(row.text).toMatch(/\* +◆ +\*/);
});

test('a score too long for large figures is written plainly', async () => {
	const screen = await showMatch(against('human', ['a1', 'a2', 'b2'], {board: '-999 1\n1 -999'}));
	expect(screen.text.match(/-1998/g)).toHaveLength(2);
});

test('each of a quick run of keys acts', async () => {
	const screen = await showMatch(against('human', ['b2', 'b1', 'c1']));
	await screen.press('uur');
	expect(screen.text).toContain('Player 1 22   Player 2 26');
	await screen.press('uq');
	expect([screen.store.latest('unfinished', 1)[0].moves, screen.ended]).toEqual([['b2'], true]);
});

test('a result says which keys keep the deal', async () => {
	const screen = await showFromMenu(against('greedy', [], {board: '9 .\n. 1'}));
	await screen.press(enter);
	expect(screen.text).toMatch(
		/s swap, same deal +m same deal +y new deal +v review +z send +Esc menu +q quit$/,
	);
});
