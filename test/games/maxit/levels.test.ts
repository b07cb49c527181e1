import {expect, test} from 'vitest';
import {seeded} from '../../../source/common/random.js';
import {mean} from '../../../source/common/charts.js';
import {range} from '../../../source/common/words.js';
import {ladder, levels} from '../../../source/games/maxit/computer/levels.js';
import {measured} from '../../../source/games/maxit/computer/strengths.js';
import {options} from '../../../source/games/maxit/options.js';
import {expectedScore} from '../../../source/records/odds.js';
import {choose, matchOf, playOut} from '../../support/matches.js';

const tooSmall = 'the board is too small to tell the levels apart';

test.each([
	[{}, undefined],
	[{opponent: 'expert', think: '250'}, undefined],
	[{opponent: 'expert', think: '249'}, 'the expert has too little time'],
	[{opponent: 'human'}, 'it is between two people'],
	[{opponent: 'bot'}, 'a bot has no rating'],
	[{start: 'random'}, 'only fair deals count'],
	[{size: '2'}, tooSmall],
	[{size: '3'}, tooSmall],
	[{size: '3', rules: 'classic'}, tooSmall],
])('why a fair game with %j is unrated: %s', (choices, why) => {
	expect(ladder.whyUnrated({opponent: 'smart', start: 'fair', size: '5', think: '1', ...choices})).toBe(why);
});

test.each(['standard', 'classic'])(
	'under %s rules every board from 4×4 up is rated, by its own row',
	rules => {
		for (const size of range(4, 10)) {
			const choices = {opponent: 'smart', start: 'fair', rules, size: String(size)};
			const {ratings, spreads} = ladder.strengths(choices);
			expect(ladder.whyUnrated(choices)).toBeUndefined();
			expect(ratings).toBe(measured[rules][size].ratings);
			expect(ratings).toEqual(ratings.toSorted((one, another) => one - another));
			expect([ratings.length, spreads.length]).toEqual([levels.length, levels.length]);
		}
	},
);

test.each([
	['standard', '8', 'greedy', 'level3'],
	['classic', '4', 'smart', 'level5'],
	['classic', '7', 'level6', 'greedy'],
	['classic', '8', 'level5', 'greedy'],
])(
	'the table predicts new games of %s size %s, %s against %s, over both seats',
	{tags: 'long'},
	(rules, size, own, rival) => {
		const choices = {rules, size, start: 'fair'};
		const deals = range(1, 300).map(seed => matchOf('maxit', {...choices, seed: `check ${seed}`}));
		const random = seeded(own, 'moves');
		const {rating} = levels.find(({name}) => name === own);
		const level = levels.findIndex(({name}) => name === rival);
		const errors = [0, 1].map(seat => {
			const move = (view, mover) => choose('maxit', view, mover === seat ? own : rival, random).move;
			const scores = deals.map(deal => {
				const {scores: points} = playOut(deal, move).view;
				return (1 + Math.sign(points[seat] - points[1 - seat])) / 2;
			});
			return mean(scores) - expectedScore(ladder, {choices, level, seat}, rating);
		});
		// Three standard errors of these 600 games and of the table, together.
		expect(Math.abs(mean(errors))).toBeLessThan(0.08);
	},
);

test('each level beats the one below on fair deals', {tags: 'long'}, () => {
	const deals = range(0, 99).map(seed => matchOf('maxit', {size: '4', start: 'fair', seed: `${seed}`}));
	const names = levels.map(({name}) => name);
	for (const [below, name] of names.slice(1).entries()) {
		const results = [0, 1].flatMap(seat => {
			const move = (view, mover, random) =>
				choose('maxit', view, mover === seat ? name : names[below], random).move;
			return deals.map(deal => {
				const {scores} = playOut(deal, move).view;
				return Math.sign(scores[seat] - scores[1 - seat]);
			});
		});
		expect(mean(results), name).toBeGreaterThan(0);
	}
});

const option = name => options.find(one => one.name === name);

test('a level always shows its number', () => {
	expect(option('opponent').values.map(({label}) => label)).toEqual([
		'Matched',
		'Level 1 · Random',
		'Level 2',
		'Level 3',
		'Level 4 · Greedy',
		'Level 5',
		'Level 6',
		'Level 7 · Smart',
		'Level 8',
		'Level 9',
		'Level 10 · Expert',
		'Human',
	]);
	expect(option('opponent').about).toBe('level1 to level10, random, greedy, smart, expert, matched or human');
});

test('a fair deal, which may not be proven, is only said to be about even', () => {
	const {help} = option('start').values.find(({value}) => value === 'fair');
	expect(help).toContain('about even');
	expect(help).not.toContain('win');
});
