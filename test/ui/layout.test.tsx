import {describe, expect, test} from 'vitest';
import {SetupFlow} from '../../source/app/flows/setup.js';
import {findGame} from '../../source/games/registry.js';
import {show} from '../support/app.js';
import {matchOf} from '../support/matches.js';
import {menu, playing, silent} from '../support/session.js';

const play = (...args) => playing(matchOf(...args));
const longNumbers = Array(100).fill('-999').join(' ');

// Each screen, and what has to be in sight.
const screens = {
	menu: [menu, /Quit/],
	'set-up': [app => new SetupFlow(app, findGame('mastermind'), {}), /Colours/],
	'2×2': [play('maxit', {size: '2'}), /Your move/],
	'5×5': [play('maxit', {size: '5'}, ['a1', 'a2']), /Your move/],
	'8×8 classic': [play('maxit', {rules: 'classic'}), /Your move/],
	'10×10': [play('maxit', {size: '10'}), /j [^]*Your move/],
	'10×10 of -999': [play('maxit', {board: longNumbers}), /j [^]*Your move/],
	'tic-tac-toe': [play('tictactoe', {}, ['0 0', '1 1']), /Your move/],
	'4×6 Mastermind': [play('mastermind', {}, ['1122']), /Your guess/],
	'6×10 Mastermind': [
		play('mastermind', {pegs: '6', colours: '10', guesses: '15'}, Array(14).fill('112233')),
		/15 ▶[^]*Your guess/,
	],
	'a race': [play('mastermind', {opponent: 'level1'}, ['1122']), /Computer[^]*Your guess/],
	'a 6×10 race': [
		play('mastermind', {pegs: '6', colours: '10', guesses: '15', opponent: 'human'}, ['112233']),
		/Player 1[^]*your guess/,
	],
	'a 5×10 race': [
		play('mastermind', {pegs: '5', colours: '10', opponent: 'human'}, ['11223']),
		/Player 1[^]*your guess/,
	],
	'answering 6 pegs': [
		play('mastermind', {pegs: '6', breaker: 'computer', feedback: 'pegs'}, ['112233']),
		/this guess/,
	],
	'answering counts': [play('mastermind', {breaker: 'computer'}, ['1122']), /this guess/],
};

describe.each([true, false])('colour %s', colour => {
	test.each(Object.keys(screens))(
		'%s fits 80×24, and any other window or says that it does not',
		async name => {
			const [route, wanted] = screens[name];
			const screen = await show(route, {colour, engine: silent});
			expect(screen.text).toMatch(wanted);
			for (const [columns, rows] of [
				[80, 24],
				[100, 50],
				[64, 30],
				[52, 18],
				[40, 24],
				[36, 12],
			]) {
				await screen.resize(columns, rows);
				const lines = screen.text.split('\n');
				expect(lines).toHaveLength(rows);
				expect(Math.max(...lines.map(line => line.length))).toBeLessThanOrEqual(columns);
				if (screen.text.includes('too small')) expect(columns).toBeLessThan(80);
				else expect([wanted.test(screen.text), lines.at(-1).includes('q quit')]).toEqual([true, true]);
			}
		},
	);
});

test('a message that is too long for its rows is cut short, visibly', async () => {
	const screen = await show(menu);
	screen.notices.show('word '.repeat(60));
	await screen.until(/word…\n/);
});
