import {expect, test} from 'vitest';
import {seeded} from '../../source/common/random.js';
import {aftermathOf} from '../../source/app/aftermath.js';
import {replay} from '../../source/match/match.js';
import {playersOf} from '../../source/match/players.js';
import {currentRating, isRated, matchedLevel} from '../../source/records/rating.js';
import {resultOf} from '../../source/match/result.js';
import {example, matchOf} from '../support/matches.js';
import {mastermind, maxit, summaryOf} from '../support/summaries.js';

const rated = (opponent, winner, more) => summaryOf({start: 'fair', opponent}, {winner}, more);

test.each([
	[{}, {}, true],
	[{rules: 'classic', size: '8', first: 'computer'}, {}, true],
	[{opponent: 'expert'}, {}, true],
	[{opponent: 'expert', think: '10'}, {}, false],
	[{opponent: 'human'}, {}, false],
	[{opponent: 'bot'}, {}, false],
	[{start: 'random'}, {}, false],
	[{size: '2'}, {}, false],
	[{}, {assisted: true}, false],
	[{}, {game: mastermind}, false],
])('whether %j with %j is rated', (choices, more, wanted) => {
	const summary = summaryOf({start: 'fair', ...choices}, undefined, more);
	expect(isRated(summary, summary.choices)).toBe(wanted);
});

test('a win raises the rating and a loss lowers it, from either seat, and only rated games count', () => {
	const changeAfter = (...games) => currentRating(games, maxit)?.change;
	const win = changeAfter(rated('level2', 0));
	expect(win).toBeGreaterThan(100);
	expect([
		changeAfter(rated('level2', 1, {seat: 1})),
		changeAfter(rated('level2', 1)),
		changeAfter(rated('level2', null)),
	]).toEqual([win, -win, 0]);
	expect(
		changeAfter(rated('level2', 0, {assisted: true}), rated('level2', 0, {result: undefined})),
	).toBeUndefined();
	expect(currentRating([rated('level2', 0)], mastermind)).toBeUndefined();
});

test('Matched starts low, and climbs and falls with the results', () => {
	const levelsAfter = winners => {
		const games = winners.reduce(
			(played, winner) => [rated(matchedLevel(played, maxit), winner), ...played],
			[],
		);
		return games.map(({choices}) => choices.opponent).reverse();
	};

	expect(levelsAfter(Array(8).fill(0)).join()).toMatch(/^level2,level3,.*expert$/);
	expect(levelsAfter(Array(3).fill(1))).toEqual(['level2', 'level2', 'random']);
});

test('a player of any level but the top is scoring near a half after ten games, if results follow the ratings', () => {
	const {levels} = maxit.ladder;
	const random = seeded('matched', 'results');
	for (const own of levels.slice(0, -1)) {
		let score = 0;
		for (let player = 0; player < 40; player++) {
			let games = [];
			while (games.length < 20) {
				const level = levels.find(({name}) => name === matchedLevel(games, maxit));
				const chance = 1 / (1 + 10 ** ((level.rating - own.rating) / 400));
				games = [rated(level.name, Number(random(1000) >= 1000 * chance)), ...games];
				if (games.length > 10) score += chance / 400;
			}
		}

		expect(Math.abs(score - 0.5)).toBeLessThan(0.15);
	}
});

const finished = ['a2', 'a3', 'c3', 'c1', 'b1', 'a1'];

test.each([
	[
		{},
		{par: {value: 17, exact: true}},
		'You win by 5; par was a win by 17. It ended with no number left in row a or column 1.',
	],
	[
		{first: 'computer'},
		{par: {value: 3, exact: false}, series: {firstLeg: 5}},
		'You lose by 5; par was a loss by about 3. It is a draw over both legs.',
	],
	[{opponent: 'human'}, {par: {value: 0, exact: true}}, 'Player 1 wins by 5; par was a draw. It ended'],
	[
		{opponent: 'human'},
		{par: {value: 17, exact: true}, series: {reversed: true, firstLeg: 9, wins: [1, 0]}},
		'Player 2 wins by 5; par was a win by 17 for Player 2. Player 1 wins by 4 over both legs. It is 1 to 1 in games.',
	],
	[{opponent: 'human'}, {series: {reversed: true, wins: [0, 2]}}, 'Player 2 leads 3 to 0 in games.'],
	[{opponent: 'human'}, {series: {wins: [1, 1]}}, 'Player 1 leads 2 to 1 in games.'],
	[
		{},
		{rating: {rating: 900, change: 50}, streak: 2, daily: '2027-01-04'},
		/^Rating 900 \(\+50\)\. Streak: 2 days\.$/,
	],
	[{}, {streak: 2, daily: '2027-01-03', practice: true}, /^$/],
	[{opponent: 'human'}, {par: {value: -2, exact: true}}, 'par was a win by 2 for Player 2.'],
	[{opponent: 'human'}, {par: {value: 1, exact: true}, resigned: 0}, 'Par was a win by 1 for Player 1.'],
])('the aftermath of %j with %j', (choices, {rating, streak, ...more}, text) => {
	const match = {...matchOf('maxit', {board: example, ...choices}, finished), ...more};
	const node = replay(match);
	expect(
		aftermathOf(
			{match, node, result: resultOf(match, node.view), rating, streak},
			playersOf(match, 'You'),
		).join(' '),
	).toMatch(text);
});
