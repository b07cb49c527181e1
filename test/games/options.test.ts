import {expect, test} from 'vitest';
import {firstChoices, openQuestions, settle, valueOf} from '../../source/games/options.js';
import {findGame} from '../../source/games/registry.js';

const {options} = findGame('maxit');

test('a menu starts from the first wanted value that it offers, or else from its own', () => {
	const choices = firstChoices(
		options,
		{size: '7', start: 'b2'},
		{size: '4', rules: 'classic', opponent: 'bot'},
	);
	expect(choices).toEqual({
		opponent: 'matched',
		size: '7',
		rules: 'classic',
		first: 'auto',
		start: 'fair',
		think: '1000',
	});
	expect(
		valueOf(
			options.find(({name}) => name === 'size'),
			choices,
		).label,
	).toBe('7×7');
});

test('a question is asked only where the flags leave it open', () => {
	const open = openQuestions(findGame('tictactoe').options, {'play-as': 'o'});
	expect(open.map(({question}) => question)).toEqual(['Which opponent?']);
});

test.each([
	['level1', 'random'],
	['Level 4', 'greedy'],
	['level5', 'level5'],
	['level7', 'smart'],
	['level10', 'expert'],
	[' DUMB', 'random'],
	['bot', 'bot'],
])('the opponent %j is %s', (opponent, name) => {
	expect(settle(options, {opponent}).opponent).toBe(name);
});

test.each([
	[{opponent: 'level11'}, '--opponent can\'t be "level11"; use matched, random,'],
	[{rules: 'bot'}, '--rules can\'t be "bot"; use standard or classic.'],
	[{think: '1.5'}, '--think can\'t be "1.5"; use a whole number from 1 to'],
])('%j is refused', (choices, message) => {
	expect(() => settle(options, choices)).toThrow(message);
});
