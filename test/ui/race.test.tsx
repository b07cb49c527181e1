import {expect, test} from 'vitest';
import {show, showFromMenu} from '../support/app.js';
import {keys} from '../support/keys.js';
import {matchOf, raceOf} from '../support/matches.js';
import {menu, reviewing} from '../support/session.js';

const {enter, down, right} = keys;
const run = ['5566', '1243', '1234'];

test("Enter, Enter from the menu's Mastermind starts a rated race, and its end gives a rating", async () => {
	const screen = await show(menu);
	await screen.press(down, enter);
	await screen.until(/Opponent +‹ +Matched[^]*You will play Level 3, rated \d+\. The game is rated\./);
	await screen.press(enter);
	await screen.until(/Level 3 · rated[^]*Computer[^]*Fewer guesses wins/);
	await screen.press(screen.app.snapshot().screen.play.match.deal.setup.secret, enter);
	await screen.until(/★ Correct! You win, 1 guess to \d+\. ★[^]*Rating \d+ \(\+\d+\)[^]*y new code/);
	expect(screen.text).not.toContain('swap');
});

test('the set-up screen offers no rival while the computer breaks the code', async () => {
	const screen = await show(menu);
	await screen.press(down, enter, down, right);
	expect(screen.text).not.toContain('Opponent');
	await screen.press(enter);
	await screen.until('Computer breaks');
});

test("the rival's answers show as they come, with a warning when it is close, and its guesses at the end", async () => {
	const screen = await showFromMenu(raceOf(run), {colour: false});
	await screen.press('1111', enter, '2222', enter);
	expect(screen.text).toMatch(/│ +(\? +){4}· · · ·[^]*│ +(\? +){4}✓ ✓ ○ ○ ![^]*Computer is closing in\./);
	await screen.press('3333', enter);
	expect(screen.text).toMatch(/✓ ✓ ✓ ✓ ★[^]*Computer broke the code in 3\. You can still finish\./);
	expect(screen.text).not.toMatch(/│ +\d/);
	await screen.press('1234', enter);
	expect(screen.text).toMatch(/│ +5 +5 +6 +6 [^]*│ +1 +2 +4 +3 [^]*Correct! Computer wins, 3 guesses to 4\./);
});

test("the review shows the rival's guesses up to each move, beside the accuracy and the moves", async () => {
	const screen = await show(reviewing(raceOf(run, ['1111', '1234'])));
	await screen.until(/Accuracy \d+%[^]*2 You +1234/);
	await screen.press(right);
	expect(screen.text).toMatch(/│ +5 +5 +6 +6 /);
	expect(screen.text).not.toMatch(/1 +2 +4 +3/);
});

test("a guess to learn from is numbered by its player's own rows", async () => {
	const screen = await showFromMenu(
		matchOf('mastermind', {opponent: 'human', secret: '5656'}, ['1122', '1122']),
	);
	await screen.press('1111', enter, keys.resign, 'y');
	await screen.until('Learn from guess 2, 1111 by Player 1.');
});

test("two people see each other's guesses and a code that was missed, and keep a running score", async () => {
	const screen = await showFromMenu(matchOf('mastermind', {opponent: 'human', secret: '1234', guesses: '4'}));
	await screen.press('5566', enter);
	expect(screen.text).toMatch(/│ +Player 1[^]*│ +5 +5 +6 +6 [^]*Player 2, your guess/);
	await screen.press(keys.resign, 'y');
	expect(screen.text).toMatch(/use.*│ +1 +2 +3 +4[^]*Player 1 wins by resignation/);
	await screen.until(/Two players[^]*Player 1 leads 1 to 0 in games\./);
	await screen.press('y');
	await screen.until('Player 1, your guess');
	await screen.press(keys.resign, 'y');
	await screen.until('It is 1 to 1 in games.');
});
