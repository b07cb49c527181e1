// Simulated newcomers who play Matched with the menu's settings. Their results are drawn from real games, on other
// deals than those that the table of ratings was fitted to.
import {mean} from '../../source/common/charts.js';
import {pick, seeded} from '../../source/common/random.js';
import {ladder, levels} from '../../source/games/maxit/computer/levels.js';
import {leader} from '../../source/games/seats.js';
import {resolvedChoices} from '../../source/records/matchmaking.js';
import {expectedScore} from '../../source/records/odds.js';
import {currentRating, ratingsOf} from '../../source/records/rating.js';
import {maxit, summaryOf} from '../support/summaries.js';
import {levelGames} from './level-games.js';
import {ms, percent, ratio, row, seed, sum} from './measure.js';

const deals = 200;
const newcomers = 150;
const checkpoints = [5, 10, 30];
const gamesEach = checkpoints.at(-1);
const gamesToSettle = 10;

/** Players who err as no level does, and so don't fit the model. `levelAt` gives the index of a level. */
const uneven = [
	{name: 'level 2, with 25% of moves at random', levelAt: (_, random) => (random(100) < 25 ? 0 : 1)},
	{name: 'level 5, with 10% at random', levelAt: (_, random) => (random(100) < 10 ? 0 : 4)},
	{name: 'level 7, with 5% at random', levelAt: (_, random) => (random(100) < 5 ? 0 : 6)},
	{name: 'level 9, with 20% as level 2', levelAt: (_, random) => (random(100) < 20 ? 1 : 8)},
	{name: 'level 8, greedy in the ending', levelAt: ply => (ply < 15 ? 7 : 3)},
];

const scoreOf = (margin, seat) => (seat === 0 ? 1 + Math.sign(margin) : 1 - Math.sign(margin)) / 2;

/** Plays every player against every level from both seats, and gives a way to look up the first mover's margins. */
async function marginsOn(board) {
	const pairings = [];
	for (let first = 0; first < levels.length + uneven.length; first++) {
		for (let second = 0; second < levels.length + uneven.length; second++)
			if (Math.min(first, second) < levels.length) pairings.push({first, second, deals});
	}

	const margins = new Map(pairings.map(({first, second}) => [`${first} ${second}`, []]));
	for (const {first, second, margin} of await levelGames(board, pairings, `players ${seed}`, uneven))
		margins.get(`${first} ${second}`).push(margin);
	return (player, level, seat) => margins.get(seat === 0 ? `${player} ${level}` : `${level} ${player}`);
}

/** A level's own rating, or else the one that predicts the player's score against all the levels. */
function trueRating(player, choices, marginsOf) {
	if (player < levels.length) return levels[player].rating;
	const pairings = [...levels.keys()].flatMap(level => [0, 1].map(seat => ({choices, level, seat})));
	const scored = sum(
		pairings.map(({level, seat}) =>
			mean(marginsOf(player, level, seat).map(margin => scoreOf(margin, seat))),
		),
	);
	let rating = levels[0].rating;
	while (sum(pairings.map(pairing => expectedScore(ladder, pairing, rating))) < scored) rating++;
	return rating;
}

/** One newcomer's games, oldest first. `playerIn` says who they play like in each. */
function career(playerIn, choices, marginsOf, random) {
	let summaries = [];
	const games = [];
	while (games.length < gamesEach) {
		const player = playerIn(games.length);
		const resolved = resolvedChoices(summaries, maxit, choices);
		const level = levels.findIndex(({name}) => name === resolved.opponent);
		const seat = resolved.first === 'human' ? 0 : 1;
		const margin = pick(marginsOf(player, level, seat), random);
		summaries = [summaryOf(resolved, {winner: leader(margin) ?? null, margin}, {seat}), ...summaries];
		games.push({player, score: scoreOf(margin, seat), ...currentRating(summaries, maxit)});
	}

	return games;
}

function report(name, careers, truths) {
	const errorOf = ({rating, player}) => Math.abs(rating - truths[player]);
	const errors = checkpoints.map(count =>
		Math.sqrt(mean(careers.map(games => errorOf(games[count - 1]) ** 2))),
	);
	const within = mean(careers.flat().map(game => Number(errorOf(game) <= 2 * game.deviation)));
	const score = mean(careers.flatMap(games => games.slice(gamesToSettle).map(game => game.score)));
	row(name, errors.map(Math.round).join(' '), percent(within), percent(score));
}

async function simulate(board) {
	const marginsOf = await marginsOn(board);
	const choices = {
		rules: board.rules,
		size: String(board.size),
		start: 'fair',
		opponent: 'matched',
		first: 'auto',
	};
	const steady = ({name}, player) => ({name, playerIn: () => player});
	const groups = {
		'the levels': levels.map(steady),
		'uneven players': uneven.map((one, index) => steady(one, levels.length + index)),
		'improving players': [1, 2, 3, 4, 5].map(start => ({
			name: `from level ${start + 1}, one up every 8 games`,
			playerIn: game => start + Math.floor(game / 8),
		})),
	};
	const truths = [...levels, ...uneven].map((_, player) => trueRating(player, choices, marginsOf));
	row(`${board.rules} ${board.size}×${board.size}`, 'RMS error', 'within ±', 'score');
	row('', checkpoints.join(' '), '', `after ${gamesToSettle}`);
	for (const [title, kinds] of Object.entries(groups)) {
		const all = [];
		for (const {name, playerIn} of kinds) {
			const random = seeded(seed, name);
			const careers = Array.from({length: newcomers}, () => career(playerIn, choices, marginsOf, random));
			report(`    ${name}`, careers, truths);
			all.push(...careers);
		}

		report(`  ${title}`, all, truths);
	}
}

function cpuMs(job) {
	const before = process.cpuUsage();
	job();
	return process.cpuUsage(before).user / 1000;
}

function longRecord() {
	const random = seeded(seed, 'long record');
	const summaries = Array.from({length: 100_000}, () => {
		const margin = random(61) - 30;
		const choices = {start: 'fair', opponent: pick(levels, random).name};
		return summaryOf(choices, {winner: leader(margin) ?? null, margin}, {seat: random(2)});
	});
	const text = JSON.stringify(summaries.map(summary => ({...summary, game: summary.game.id})));
	const rating = cpuMs(() => ratingsOf(summaries, maxit));
	const parsing = cpuMs(() => JSON.parse(text));
	row('rating 100,000 games', ms(rating), `${ratio(rating, parsing)} the time to parse their summaries`);
}

/** How soon the rating finds the truth, what players score against Matched, and the time for a long record. */
export async function matched() {
	longRecord();
	await simulate({rules: 'standard', size: 5});
	await simulate({rules: 'classic', size: 5});
}
