import {expect, test} from 'vitest';
import {pick, seeded} from '../../source/common/random.js';
import {mean} from '../../source/common/charts.js';
import {forSeat0, leader, other} from '../../source/games/seats.js';
import {meaningOf} from '../../source/app/ending-text.js';
import {replay} from '../../source/match/match.js';
import {countsAsRated, currentRating, isRated, matchedLevel, ratingsOf} from '../../source/records/rating.js';
import {resultOf} from '../../source/match/result.js';
import {choose, example, matchOf, playOut} from '../support/matches.js';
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
	[{size: '3', opponent: 'expert'}, {}, false],
	[{}, {assisted: true}, false],
	[{}, {game: mastermind}, false],
])('whether %j with %j is rated', (choices, more, wanted) => {
	const summary = summaryOf({start: 'fair', ...choices}, undefined, more);
	expect(isRated(summary, summary.choices)).toBe(wanted);
});

test.each([
	[{length: 0}, false],
	[{length: 1}, true],
	[{length: 1, seat: 1}, false],
	[{length: 0, result: {winner: 1}}, true],
	[{length: 1, assisted: true}, false],
])('whether a game with %j is past dropping for nothing', (more, wanted) => {
	expect(countsAsRated(summaryOf({start: 'fair'}, undefined, more))).toBe(wanted);
});

const {levels} = maxit.ladder;
const ratingOf = name => levels.find(level => level.name === name).rating;

/** A rated game that the player ended so many points ahead in. */
function played(opponent, lead, {seat = 0, ...choices} = {}) {
	const margin = forSeat0(seat, lead);
	return summaryOf({start: 'fair', opponent, ...choices}, {winner: leader(margin) ?? null, margin}, {seat});
}

/** Some games against one level, newest first, that leave the rating near that level's. */
const evenWith = (opponent, count = 20) =>
	Array.from({length: count}, (_, index) => played(opponent, [2, -2][index % 2], {seat: (index >> 1) % 2}));
const changeAfter = (...games) => currentRating(games, maxit)?.change;

test('a win raises the rating and a loss lowers it, from either seat, and only rated games count', () => {
	expect(changeAfter(rated('level3', 0))).toBeGreaterThan(100);
	expect(changeAfter(rated('level3', 1, {seat: 1}))).toBeGreaterThan(100);
	expect(changeAfter(rated('level3', 1))).toBeLessThan(-100);
	expect(changeAfter(rated('greedy', null))).toBeGreaterThan(0);
	expect(changeAfter(rated('level2', null))).toBeLessThan(0);
	expect(
		changeAfter(rated('level2', 0, {assisted: true}), rated('level2', 0, {result: undefined})),
	).toBeUndefined();
	expect(currentRating([rated('level2', 0)], mastermind)).toBeUndefined();
});

test('a first game moves the rating by 250 at most', () => {
	const start = ratingOf('level3');
	const resigned = rated('random', 1, {resigned: 0});
	expect(currentRating([resigned], maxit)).toMatchObject({rating: start - 250, change: -250, settled: false});
	const dailies = [played('level5', -6), played('level5', 1)];
	const [won, lost] = ratingsOf(dailies, maxit).values();
	expect(won.rating).toBe(start + 250);
	expect(Math.abs(lost.change)).toBeLessThan(100);
});

test('no record moves it by over 250 a game, the wrong way, or below level 1', () => {
	const random = seeded('records', 'results');
	for (let record = 0; record < 60; record++) {
		const leaning = random(121) - 60;
		const games = Array.from({length: 40}, () => {
			const board = {size: String(4 + random(7)), rules: pick(['standard', 'classic'], random)};
			const lead = random(20) === 0 ? pick([1e9, -1e9], random) : leaning + random(81) - 40;
			return played(pick(levels, random).name, lead, {...board, seat: random(2)});
		});
		let before = ratingOf('level3');
		for (const [{result, seat}, {rating, change, deviation}] of ratingsOf(games, maxit)) {
			expect(rating).toBe(before + change);
			expect(Math.abs(change)).toBeLessThanOrEqual(250);
			expect(change * forSeat0(seat, Math.sign(result.margin)) >= 0).toBe(true);
			expect(rating).toBeGreaterThanOrEqual(ratingOf('random'));
			expect(deviation).toBeGreaterThan(0);
			before = rating;
		}
	}
});

test('losing every game ends at the rating of level 1', () => {
	const losses = Array.from({length: 30}, () => played('random', -40));
	expect(currentRating(losses, maxit)).toMatchObject({rating: ratingOf('random'), change: 0});
});

test('a rating is not changed by the games after it, or by par', () => {
	const games = evenWith('smart');
	const later = [played('expert', 9), ...games.map(game => ({...game, par: {value: 3, exact: true}}))];
	expect([...ratingsOf(later, maxit).values()].slice(0, -1)).toEqual([...ratingsOf(games, maxit).values()]);
});

test('a win is worth more by a wider margin, from the second seat, and where the level is further ahead', () => {
	const gain = game => changeAfter(game, ...evenWith('smart'));
	expect(gain(played('smart', 15))).toBeGreaterThan(gain(played('smart', 2)));
	expect(gain(played('smart', 5, {seat: 1}))).toBeGreaterThan(gain(played('smart', 5)));
	const upset = choices => gain(summaryOf({start: 'fair', opponent: 'level8', ...choices}, {winner: 0}));
	expect(upset({size: '8'})).toBeGreaterThan(upset({size: '5'}));
	expect(upset({size: '8'})).toBeGreaterThan(upset({size: '8', rules: 'classic'}));
});

test('easy wins over a far weaker level do not make the next loss dear', () => {
	const easy = Array.from({length: 10}, () => played('level2', 30));
	const games = [played('level9', -3), ...easy, ...evenWith('level9')];
	expect(Math.abs(currentRating(games, maxit).rating - ratingOf('level9'))).toBeLessThan(100);
});

test('Matched picks a stronger level for a player who opens', () => {
	const games = evenWith('smart');
	const [opening, replying] = [0, 1].map(seat => ratingOf(matchedLevel(games, maxit, {}, seat)));
	expect(opening).toBeGreaterThan(replying);
});

test('a rating settles after ten games, unless they were too one-sided to say much', () => {
	const settledAfter = games => currentRating(games, maxit).settled;
	expect([settledAfter(evenWith('greedy', 9)), settledAfter(evenWith('greedy', 10))]).toEqual([false, true]);
	expect(settledAfter(Array.from({length: 12}, () => played('random', 80)))).toBe(false);
});

test('Matched starts low, and climbs and falls with the results', () => {
	const levelsAfter = winners => {
		const games = winners.reduce(
			(before, winner) => [rated(matchedLevel(before, maxit), winner), ...before],
			[],
		);
		return games.map(({choices}) => choices.opponent).reverse();
	};

	expect(levelsAfter(Array(8).fill(0)).join()).toMatch(/^level3,.*expert$/);
	expect(levelsAfter(Array(8).fill(1)).join()).toMatch(/^level3,level2,.*random$/);
	expect(
		matchedLevel(
			[...Array(30)].map(() => played('random', -40)),
			maxit,
			{},
			1,
		),
	).toBe('random');
});

/** Thirty games against Matched, oldest first. `play` gives the result of one against a level, with the player in a seat. */
function career(game, choices, play) {
	let games = [];
	while (games.length < 30) {
		const seat = games.length % 2;
		const opponent = matchedLevel(games, game, choices, seat);
		const summary = summaryOf({...choices, opponent}, play(opponent, seat), {seat});
		games = [{...summary, game}, ...games];
	}

	return [...ratingsOf(games, game)].map(([{result, seat}, rating]) => ({
		...rating,
		score: result.winner === null ? 0.5 : Number(result.winner === seat),
	}));
}

/** Checks what is promised of the rating, for players whose true rating is known. */
function expectFound(careers) {
	const errorOf = ({rating, truth}) => Math.abs(rating - truth);
	expect(Math.sqrt(mean(careers.map(games => errorOf(games[9]) ** 2)))).toBeLessThan(150);
	const later = careers.flatMap(games => games.slice(10));
	expect(Math.abs(mean(later.map(({score}) => score)) - 0.5)).toBeLessThan(0.1);
	// The deviation is neither too sure nor too wary. It allows for learning, which these players don't do.
	const standardised = Math.sqrt(mean(later.map(game => (errorOf(game) / game.deviation) ** 2)));
	expect(standardised).toBeGreaterThan(0.5);
	expect(standardised).toBeLessThan(1.2);
}

test.each([
	['level3', '6'],
	['level5', '6'],
	['greedy', '7'],
])(
	'a player like %s has its rating after ten real games of size %s, and scores a half',
	{tags: 'long'},
	(own, size) => {
		const choices = {size, start: 'fair'};
		const deals = Array.from({length: 60}, (_, seed) => matchOf('maxit', {...choices, seed: `${seed}`}));
		const random = seeded(own, 'games');
		const play = (opponent, seat) => {
			const move = (view, mover) => choose('maxit', view, mover === seat ? own : opponent, random).move;
			const {match, view} = playOut(pick(deals, random), move);
			return resultOf(match, view);
		};

		const careers = Array.from({length: 20}, () => career(maxit, choices, play));
		expectFound(careers.map(games => games.map(game => ({...game, truth: ratingOf(own)}))));
	},
);

/** Results that follow Elo's curve, with no margin, and draws in a quarter of even games. */
function byRatings({ladder}, truth, random) {
	return (opponent, seat) => {
		const {rating} = ladder.levels.find(({name}) => name === opponent);
		const score = 1 / (1 + 10 ** ((rating - truth) / 400));
		const draws = score * (1 - score);
		const drawn = random(1000) / 1000;
		if (drawn < draws) return {winner: null};
		return {winner: drawn < score + draws / 2 ? seat : other(seat)};
	};
}

/** A game with one variant, no margin and no better seat. */
const race = {...maxit, ladder: {levels: levels.slice(0, 7), whyUnrated: () => undefined}};

test.each([500, 1000, 1400])('in a game with no margin, a player of %i is found and scores a half', truth => {
	const play = byRatings(race, truth, seeded('race', String(truth)));
	const careers = Array.from({length: 60}, () => career(race, {}, play));
	expectFound(careers.map(games => games.map(game => ({...game, truth}))));
});

test('two games with ladders each have a rating of their own', () => {
	const games = [rated('level3', 0), rated('level3', 1, {game: race})];
	const changes = [maxit, race, maxit].map(game => Math.sign(currentRating(games, game).change));
	expect(changes).toEqual([1, -1, 1]);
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
])('the meaning of %j with %j', (choices, {rating, streak, ...more}, text) => {
	const match = {...matchOf('maxit', {board: example, ...choices}, finished), ...more};
	const node = replay(match);
	expect(meaningOf({match, node, result: resultOf(match, node.view), rating, streak}).join(' ')).toMatch(
		text,
	);
});
