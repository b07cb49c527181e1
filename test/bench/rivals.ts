import {mean} from '../../source/common/charts.js';
import {seeded} from '../../source/common/random.js';
import {range} from '../../source/common/words.js';
import {findGame} from '../../source/games/registry.js';
import {currentRating, matchedLevel} from '../../source/records/rating.js';
import {matchOf} from '../support/matches.js';
import {fitRatings} from './bradley-terry.js';
import {median, ms, percent, row, seed, sum, timed} from './measure.js';

const game = findGame('mastermind');
const {levels} = game.ladder;
const codes = 2000;
const newcomers = 200;

/** The guesses that a level takes on a code, or infinity. Each `turn` is another run at the same code. */
function guessesAt(opponent, code, turn) {
	const {secret} = matchOf('mastermind', {seed: `${seed} ${code}`}).deal.setup;
	const {run} = matchOf('mastermind', {opponent, secret, seed: `${seed} ${code} ${opponent} ${turn}`}).deal
		.setup.race;
	return run.at(-1) === secret ? run.length : Infinity;
}

const marginOf = (own, other) => (own === other ? 0 : Math.sign(other - own));

/** A newcomer's score in games 11 to 30 against Matched, and their rating's error at the end. */
function againstMatched(level, newcomer, [own, rivals]) {
	const random = seeded(seed, `${level} ${newcomer}`);
	let played = [];
	const scores = range(1, 30).map(time => {
		const {choices} = matchOf('mastermind').deal;
		const opponent = matchedLevel(played, game, choices);
		const code = random(codes);
		const margin = marginOf(own[level][code], rivals[levels.findIndex(({name}) => name === opponent)][code]);
		const result = {winner: margin === 0 ? null : Number(margin < 0)};
		played = [{game, choices: {...choices, opponent}, seat: 0, assisted: false, result, time}, ...played];
		return (margin + 1) / 2;
	});
	return {
		score: mean(scores.slice(10)),
		error: currentRating(played, game).rating - levels[level].rating,
	};
}

/** Mastermind's levels: their guesses, their ratings, how they fare against Matched, and the wait for a deal. */
export function rivals() {
	const runs = [0, 1].map(turn =>
		levels.map(({name}) => range(1, codes).map(code => guessesAt(name, code, turn))),
	);
	const races = levels.flatMap((_, first) =>
		levels.flatMap((__, second) =>
			runs[0][first].map((own, code) => ({first, second, margin: marginOf(own, runs[1][second][code])})),
		),
	);
	const {ratings} = fitRatings(races, levels.length);
	row('', 'guesses', 'rating', 'v. below', 'draws', 'v. Matched', 'error after 30');
	for (const [level, {name}] of levels.entries()) {
		const taken = runs.flatMap(run => run[level]).map(count => Math.min(count, 10));
		const below = races
			.filter(({first, second}) => first === level && second === level - 1)
			.map(({margin}) => margin);
		const share = count => (level === 0 ? '' : percent(count / below.length));
		const matched = range(1, newcomers).map(newcomer => againstMatched(level, newcomer, runs));
		row(
			name,
			mean(taken).toFixed(2),
			Math.round(levels[0].rating + ratings[level]),
			share((sum(below) + below.length) / 2),
			share(below.filter(margin => margin === 0).length),
			percent(mean(matched.map(({score}) => score))),
			Math.round(Math.sqrt(mean(matched.map(({error}) => error ** 2)))),
		);
	}

	row('a deal with its run', 'median', 'slowest');
	for (const [pegs, colours] of [
		['4', '6'],
		['5', '8'],
		['6', '10'],
	]) {
		for (const opponent of ['level1', 'level6', 'expert']) {
			const times = range(1, 9).map(
				deal => timed(() => matchOf('mastermind', {pegs, colours, opponent, seed: `${seed} ${deal}`})).ms,
			);
			row(`${pegs}×${colours}, ${opponent}`, ms(median(times)), ms(Math.max(...times)));
		}
	}
}
