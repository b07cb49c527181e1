import {expect, test} from 'vitest';
import {showMatch} from '../support/app.js';
import {keys} from '../support/keys.js';
import {matchOf} from '../support/matches.js';
import {silent} from '../support/session.js';

const {up, down, left, right, enter, escape, tab, backtab, backspace} = keys;
const hidden = (moves, more) => matchOf('mastermind', {secret: '1122', ...more}, moves);
const byHand = (moves, more) => matchOf('mastermind', {breaker: 'computer', ...more}, moves);
const draftOf = screen => /guess: ?(\w*)/.exec(screen.text)[1];
const contradiction = ['1122', '0,0', '3344', '0,0', '5566', '0,0'];

test('digits, arrows and Backspace edit the guess', async () => {
	const screen = await showMatch(hidden([]));
	const drafts = [];
	for (const key of ['12', backspace, up, up, right, down, down, left, left, backspace, '34 56', backspace]) {
		await screen.press(key);
		drafts.push(draftOf(screen));
	}

	expect(drafts).toEqual(['12', '1', '11', '12', '12', '126', '125', '125', '125', '_25', '3456', '345']);
});

test.each([
	['7', '"7" means nothing here. Type 4 colours: 1 red, 2 green'],
	[`é${enter}`, '"é" is not a colour in play'],
	['12345', 'The row is full'],
	[`12${enter}`, 'Fill in all 4 places first.'],
	[`1123${enter}`, '1123 repeats a colour'],
])('%j is refused', async (typed, reason) => {
	const screen = await showMatch(hidden([], {secret: '1234', repeats: 'no'}));
	await screen.press(typed);
	expect(screen.text).toMatch(new RegExp(`10 of 10 left[^]*${reason}`));
});

test('every guess stays on show, and it asks to play again until no', async () => {
	const screen = await showMatch(hidden([], {colours: '4'}));
	await screen.press('1 2 1 1 ', '1122', enter);
	expect(screen.text).toMatch(
		/1 +2 +1 +1 +● ○ ○ · +1 exact, 2 misplaced[^]*Correct! You win in 2 guesses.*Play again\? \(y\/n\)/,
	);
	await screen.press('y', 't');
	await screen.until('try a guess with 3 colours');
	await screen.press('t');
	await screen.until('Try 1123');
	await screen.press('c');
	await screen.until('1123 fits every clue');
	expect(draftOf(screen)).toBe('1123');
	for (let guess = 0; guess < 10; guess++) await screen.press('1111', enter.repeat(guess > 0 ? 2 : 1));
	expect(screen.text).toMatch(/The code was \d{4}/);
	expect(screen.ended).toBe(false);
	await screen.press('n');
	expect(screen.ended).toBe(true);
});

test.each(['blue', 'green', 'purple aqua', 'nut'])(
	'"%s" stays in the prompt as text until it is cleared',
	async word => {
		const screen = await showMatch(hidden(['1211']));
		await screen.press('3456', word);
		expect(screen.text).toMatch(
			new RegExp(`9 of 10 left[^]*Your guess: ${word}_[^]*Type 4 colours[^]*Esc clear$`),
		);
		await screen.press(escape);
		expect([draftOf(screen), screen.ended]).toEqual(['3456', false]);
		await screen.press('u');
		expect(screen.text).toContain('10 of 10 left');
	},
);

test('a word can be erased or given up, and colours by name make a guess', async () => {
	const screen = await showMatch(hidden([]));
	await screen.press('bl', backspace, backspace, '1', 'g', left, '2');
	expect(draftOf(screen)).toBe('12');
	await screen.press('blue green red red', enter);
	expect(screen.store.latest('unfinished', 1)[0].moves).toEqual(['3211']);
});

test('typing replaces a hint, and an arrow edits it', async () => {
	const screen = await showMatch(hidden([], {colours: '4'}));
	await screen.press('t');
	await screen.until('t more');
	await screen.press('t');
	await screen.until('Try 1123');
	await screen.press('44,33');
	expect(draftOf(screen)).toBe('4433');
	await screen.press(enter, 'u', 't');
	await screen.until('t more');
	await screen.press('t');
	await screen.until('guess: 1123');
	await screen.press(left, '4');
	expect(draftOf(screen)).toBe('1143');
});

test('the same guess again asks first', async () => {
	const screen = await showMatch(hidden(['1211']));
	await screen.press('1211', enter);
	expect(screen.text).toMatch(/9 of 10 left[^]*You have tried 1211 already/);
	await screen.press(enter);
	expect(screen.text).toContain('8 of 10 left');
});

test('the keeper is offered no hint, and asking for one costs nothing', async () => {
	const screen = await showMatch(byHand(['1122']), {engine: silent});
	expect(screen.text).not.toContain('t hint');
	await screen.press('t');
	expect(screen.text).toContain('Only you know the code');
	await screen.press('10', enter);
	expect(screen.store.latest('unfinished', 1)[0].assisted).toBe(false);
});

test.each([['q quit'], ['v', 'q'], ['?', 'q']])(
	'leaving a finished game by %s keeps its result',
	async (...steps) => {
		const screen = await showMatch(hidden([], {colours: '4'}));
		await screen.press('1122', enter);
		for (const step of steps) await (step.length > 1 ? screen.click(step) : screen.press(step));
		expect(screen.app.ending().match.moves).toEqual(['1122']);
	},
);

test('no leads back to the menu where the game came from there', async () => {
	const screen = await showMatch(hidden([]));
	await screen.press(escape, enter, '1122', enter, 'n');
	expect(screen.text).toContain('Board games');
});

test('a guess can be made with the mouse', async () => {
	const screen = await showMatch(hidden([]));
	const pick = async colour => screen.click('use', 5 + 6 * (colour - 1));
	for (const colour of [1, 2, 3, 4]) await pick(colour);
	await screen.click('1 ▶', 11);
	await pick(6);
	await screen.click('?    ');
	await screen.click('use');
	await screen.click('use', 55);
	await screen.click('Enter  ');
	expect(screen.store.latest('unfinished', 1)[0].moves).toEqual(['1634']);
});

test('c checks the guess that is being typed', async () => {
	const screen = await showMatch(hidden(['1211'], {feedback: 'pegs'}));
	expect(screen.text).toContain('● ○ ○ ·');
	await screen.press('3333c');
	await screen.until(/codes remain\. 3333 can't be the code/);
	await screen.press('?');
	expect(screen.text).toContain('check this guess');
});

test('the computer guesses, and takes answers of either kind', async () => {
	const counts = await showMatch(byHand([], {colours: '4'}));
	await counts.until('How many of these pegs');
	await counts.press('?');
	expect(counts.text).toContain('0 … 4');
	await counts.press(escape, '40', enter);
	expect(counts.text).toContain('Correct! Computer wins in 1 guess.');

	const pegs = await showMatch(byHand(['1122'], {feedback: 'pegs'}), {engine: silent});
	expect(pegs.text).toContain('Mark each peg');
	await pegs.press('?');
	expect(pegs.text).toMatch(/Think of a code[^]*x o - +fill in your answer/);
	await pegs.press(escape);
	await pegs.press('xo--', enter);
	expect(pegs.text).toMatch(/● ○ · ·[^]*Computer is thinking/);
});

test('resigning leaves the guess that was not answered on the board', async () => {
	const screen = await showMatch(byHand(['1122']), {engine: silent});
	await screen.press(keys.resign, 'y');
	expect(screen.text).toMatch(/1 +1 +2 +2 +\n[^]*resign/);
});

test('contradicting answers can be corrected by key or click', async () => {
	const screen = await showMatch(byHand(contradiction), {engine: silent});
	expect(screen.text).toMatch(/no code fits them all\. Change answer 3/);
	await screen.press(enter);
	expect(screen.text).toMatch(/Your new answer to guess 3: 0,0[^]*That is the answer that you gave/);
	await screen.press(backtab);
	expect(screen.text).toContain('Change answer 2');
	await screen.click(' …  ');
	await screen.click('0 exact');
	await screen.press('20', enter);
	expect(screen.text).toMatch(/2 exact, 0 misplaced[^]*Computer is thinking/);
});

test('told the code, it marks the wrong answer', async () => {
	const screen = await showMatch(byHand(contradiction), {columns: 48});
	await screen.press(tab);
	expect(screen.text).toMatch(/Your code:[^]*Type your code/);
	await screen.press('3333', enter);
	expect(screen.text).toMatch(/3 +3 +4 +4 +· · · · wrong[^]*Answer 2 was wrong/);
	expect(screen.text.match(/· wrong/g)).toHaveLength(1);
});
