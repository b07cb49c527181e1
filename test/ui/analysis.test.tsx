import {describe, expect, test} from 'vitest';
import {savedReviewFlow} from '../../source/app/saved.js';
import {fromPosition} from '../../source/match/match.js';
import {show, showFromMenu} from '../support/app.js';
import {keys} from '../support/keys.js';
import {example, matchOf, playedBy} from '../support/matches.js';
import {reviewing, silent} from '../support/session.js';

const {up, down, left, right, home, end, enter, escape, tab} = keys;
const moves = 'a1 c1 b1 b2 b3 a3 c3 c2 a2'.split(' ');
const lost = matchOf('maxit', {board: example, opponent: 'greedy'}, moves);
const review = (match, options) => show(reviewing(match), options);
const positionOf = ({game, deal}) => fromPosition(game, game.start(deal.setup), {kind: 'person'});

async function graded(match, options) {
	const screen = await review(match, options);
	await screen.until('Accuracy');
	return screen;
}

describe('a finished game', () => {
	test('opens at once, before any grade, and has no line to show yet', async () => {
		const screen = await review(lost, {engine: silent});
		expect(screen.text).toMatch(/Move 1 of 9 +You play a1 +Analysing 0\/9[^]*Analysing…/);
		await screen.press('p');
		expect(screen.text).toContain('There is no such line to show here yet.');
	});

	test('grades each move, says why, and charts the game', async () => {
		const screen = await graded(lost);
		expect(screen.text).toMatch(/▲ You[^]*◆[^]*█[^]*▼ Computer[^]*▶1 You +a1 +11 +✗/);
		expect(screen.text).toMatch(/▸ +11 +◂[^]*> +29 +<[^]*Miss\. It costs 27 points.*\n.*29 at c1/);
	});

	test("puts each legal move's result on its square, with or without colour", async () => {
		for (const colour of [true, false]) {
			const {text} = await graded(lost, {colour});
			expect(text).toMatch(/▸ +11 +◂.*\n(.*\n)? {3,}\S* *-10[^]*> +29 +<.*\n(.*\n)? {3,}\S* *\+17/);
		}
	});

	test('steps by keys and by clicks, and jumps to the worst move', async () => {
		const screen = await graded(lost);
		const visited = [];
		const steps = [left, enter, end, right, left, 'w', end, home].map(key => () => screen.press(key));
		for (const step of [...steps, () => screen.click('Computer b2'), () => screen.click('◆', 5)]) {
			await step();
			visited.push(/Move \d|The end/.exec(screen.text)[0].replace('Move ', ''));
		}

		expect(visited).toEqual(['1', '2', 'The end', 'The end', '9', '1', 'The end', '1', '4', '5']);
		await screen.press(escape);
		expect(screen.text).toContain('Stats');
	});

	test('opens on the move to learn from, or else on a good one that was hard to find', async () => {
		const slipped = matchOf('maxit', {board: example}, ['c1', 'b1', 'b3']);
		const opened = match => show(app => savedReviewFlow(app, match));
		await (await opened(slipped)).until(/Move 3 of 3 +You play b3, your costliest move/);
		const perfect = await opened(matchOf('maxit', {board: '** 13 7\n. . 1\n16 2 30'}, ['a2']));
		await perfect.until(/There was no mistake that could be seen\.\n +Well found: move 1, a2/);
	});

	test('w says so when no move lost anything', async () => {
		const screen = await graded(playedBy('expert', matchOf('maxit', {board: example})));
		expect(screen.text).not.toContain('w mistakes');
		await screen.press('w');
		expect(screen.text).toContain('There was no mistake that could be seen.');
	});

	test('walks the refutation and the better line, and Esc returns to the game', async () => {
		const screen = await graded(lost);
		await screen.press('p', right);
		expect(screen.text).toMatch(/You 11 +Computer 29[^]*After the move: a1, c1/);
		await screen.press(escape, 't', right);
		expect(screen.text).toMatch(/You 29 +Computer 26[^]*A better line: c1, b1/);
		await screen.press(left, left);
		expect(screen.text).toContain('Move 1 of 9');
	});

	test('takes what-if moves for both sides, typed, chosen and clicked', async () => {
		const screen = await graded(lost);
		await screen.press('b2', enter);
		await screen.until(/Move, result, line[^]*What if: b2[^]*The best move is b1/);
		await screen.press(down);
		expect(screen.text).toMatch(/▶ b1 [^]*Move: b1/);
		await screen.press(up);
		expect(screen.text).toContain('Move: c2');
		await screen.press(enter);
		await screen.click('  29  ');
		expect(screen.text).toMatch(/You 51 +Computer 8[^]*What if: b2, c2, c1/);
		await screen.press('a3', enter);
		expect(screen.text).toContain('a3 is not in row c or column 1');
		await screen.press(escape, up);
		expect(screen.text).toMatch(/You 0 [^]*▶ a1 /);
		await screen.press(tab);
		expect(screen.text).toContain('Move: a2');
	});

	test('retry plays on from before the move, as practice', async () => {
		const screen = await review(lost);
		await screen.press('r', right, 'm', 'c3', enter);
		expect(screen.store.latest('unfinished', 1)[0]).toMatchObject({
			practice: true,
			moves: {0: 'a1', 1: 'c1', 2: 'c3'},
		});
	});

	test('has help, which leads back to the same move', async () => {
		const screen = await review(lost);
		await screen.press(right, '?');
		expect(screen.text).toMatch(/position before a move[^]*★ best[^]*play on from here/);
		await screen.press(escape);
		expect(screen.text).toContain('Move 2 of 9');
	});

	test('opens from a result, and closes back to it', async () => {
		const screen = await showFromMenu(
			matchOf('tictactoe', {opponent: 'human'}, ['0 0', '1 0', '1 1', '2 2', '0 1', '2 1']),
		);
		await screen.press('0 2', enter, 'v');
		await screen.until(/draw[^]*Key: mover's result[^]*Mistake\. It turns a draw into a loss\./);
		await screen.press(escape);
		await screen.click('q quit');
		expect(screen.text).toContain('Player 1 wins');
		expect(screen.app.ending().match.moves).toHaveLength(7);
	});

	test('a large window has the chart, the moves and the choices together', async () => {
		const {text} = await graded(lost, {columns: 140, rows: 45});
		expect(text).toMatch(/Accuracy[^]*◆[^]*9 You +a2[^]*Move, result, line.*\n.*c1 +29 +\+17 b1 b2/);
	});

	test('a long game says that it is still refining, and marks its estimates', async () => {
		const match = playedBy('greedy', matchOf('maxit', {size: '7'}));
		const rough = async (_, {moves: asked}, {ms}) =>
			ms > 50 && asked.length === 1
				? silent()
				: asked.map(move => ({move, value: 3, exact: false, line: [move]}));
		const screen = await review(match, {engine: rough, columns: 100, rows: 34});
		await screen.until(/~\+3[^]*Refining, \d+ left/);
	});

	test('10×10 has its chart, its moves and its results at 80×24', async () => {
		const big = async (_, {moves: asked}) =>
			asked.map((move, index) => ({
				move,
				value: index === 0 ? 1234 : -index,
				exact: index < 10,
				line: [move],
			}));
		const screen = await review(matchOf('maxit', {size: '10'}, ['a2', 'a3']), {engine: big});
		await screen.until(/>12… ▸-1 +-2 [^]*~-10 .*◆[^]*2 Them a3[^]*a win by 4/);
	});
});

describe('Mastermind', () => {
	const broken = matchOf('mastermind', {colours: '4', secret: '3412'}, ['1111', '1122', '3412']);

	test('shows the codes that remain, a better guess and the luck', async () => {
		const screen = await review(broken);
		await screen.until(/256 codes remain[^]*Better guess: 1123/);
		await screen.press(right, right);
		await screen.until(/\d+ codes remain[^]*3412[^]*That was lucky/);
	});

	test('charts the codes left where there is room', async () => {
		const screen = await review(broken, {columns: 120, rows: 40});
		await screen.until(/Codes left[^]*◆[^]*3 You +3412[^]*256 codes remain/);
	});

	test('passes over answers', async () => {
		const match = matchOf('mastermind', {breaker: 'computer', colours: '4'}, ['1123', '0,0', '4444', '4,0']);
		const screen = await review(match);
		await screen.until(/256 codes still fitted/);
		await screen.press(right);
		await screen.until(/You play 0,0[^]*An answer is not graded/);
	});

	test('the end of a resigned game shows the code, and settles', async () => {
		const screen = await review({...broken, moves: ['1111'], resigned: 0});
		await screen.press(end);
		await screen.until(/The end\n[^]*The code was 3412/);
	});

	test('the largest game has its moves at 80×24', async () => {
		const match = matchOf('mastermind', {pegs: '6', colours: '10', guesses: '15'}, ['112233']);
		expect((await review(match, {engine: silent})).text).toMatch(/1 You +112233[^]*15 +·/);
	});

	test('advises at a physical set, from guesses and the answers that they got', async () => {
		const screen = await review(positionOf(matchOf('mastermind', {breaker: 'computer', colours: '4'})));
		await screen.until(/ANALYSIS[^]*Try 1123/);
		expect(screen.text).not.toContain('play on');
		await screen.press(enter);
		expect(screen.text).toContain('So far: 1123');
		await screen.press('u', '1122', enter, '00', enter);
		await screen.until(/16 codes remain[^]*So far: 1122 0,0/);
	});
});

test('any position opens with its choices, and can be played on against the computer', async () => {
	const screen = await review(positionOf(lost));
	await screen.until(/ANALYSIS[^]*c1 +29 +\+17[^]*Move: c1[^]*The best move is c1/);
	expect(screen.text).not.toContain('played');
	await screen.press(right, down, enter, left);
	expect(screen.text).toContain('So far: c1 ');
	await screen.press('m');
	expect(screen.text).toMatch(/MAXIT[^]*Your move/i);
});

test('a game from a position offers no swap, rematch or replay command', async () => {
	const screen = await review(positionOf(matchOf('tictactoe')));
	await screen.press('m', keys.resign, 'y');
	await screen.until('Play again?');
	expect(screen.text).not.toMatch(/swap|same deal|Replay/);
});

test('two keys in a row each act, however soon', async () => {
	const screen = await graded(lost);
	await screen.press(end, 'wp');
	expect(screen.text).toContain('After the move: a1');
});

test('a narrow window keeps the arrows on the key bar', async () => {
	const screen = await review(lost, {columns: 60, rows: 20});
	expect(screen.text.split('\n').at(-1)).toMatch(/← back +→ next .*Esc close +q quit/);
});

test('c checks a guess against the clues', async () => {
	const screen = await graded(
		matchOf('mastermind', {colours: '4', secret: '3412'}, ['1111', '1122', '3412']),
	);
	await screen.press(right, 'c');
	expect(screen.text).toContain("1122 can't be the code");
});
