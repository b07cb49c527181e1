import glicko2 from 'glicko2-lite';
import type {Game} from '../games/game.js';
import type {Ladder} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import type {DealtMatch} from '../match/match.js';
import type {Summary} from './summary.js';

/** A rating after a game, by Glicko-2. It is within twice `deviation` of the truth 19 times in 20. */
export type Rating = {readonly rating: number; readonly deviation: number; readonly change: number};

/** A newcomer may be of any level, so their first games move the rating further than Glicko's usual 350 would. */
const firstDeviation = 500;
/** People learn these games quickly, so the rating stays free to move by some 30 points a game. */
const firstVolatility = 0.2;
/** Each game of a run of wins or losses but the first moves the choice of level by this share of the deviation. */
const leanPerGame = 0.5;
const longestLean = 4;
/** The levels' own ratings come from thousands of games. */
const levelDeviation = 30;

/** Whether a match counts toward the player's rating. */
export function isRated({game, assisted}: Pick<DealtMatch, 'game' | 'assisted'>, choices: Choices): boolean {
	return !assisted && game.ladder !== undefined && game.ladder.whyUnrated(choices) === undefined;
}

/** Whether a saved match is rated, and has gone past the point where it can be dropped for nothing. */
export function countsAsRated(summary: Summary): boolean {
	return isRated(summary, summary.choices) && (summary.result !== undefined || summary.length > summary.seat);
}

function firstRating({levels}: Ladder): number {
	return levels[1]!.rating;
}

// One list of saves is asked for the rating, the level and the history in turn.
const known = new WeakMap<readonly Summary[], {game: Game; ratings: ReadonlyMap<Summary, Rating>}>();

/** The rating after each rated game of one game, oldest first. The summaries come newest first. */
export function ratingsOf(summaries: readonly Summary[], game: Game): ReadonlyMap<Summary, Rating> {
	if (!game.ladder) return new Map();
	if (known.get(summaries)?.game !== game)
		known.set(summaries, {game, ratings: rated(summaries, game, game.ladder)});
	return known.get(summaries)!.ratings;
}

function rated(summaries: readonly Summary[], game: Game, ladder: Ladder): Map<Summary, Rating> {
	const ratings = new Map<Summary, Rating>();
	const levels = new Map(ladder.levels.map(({name, rating}) => [name, rating]));
	let now = {rating: firstRating(ladder), rd: firstDeviation, vol: firstVolatility};
	for (const summary of summaries.toReversed()) {
		const {result, choices, seat} = summary;
		if (summary.game !== game || !result || !isRated(summary, choices)) continue;
		const score = result.winner === null ? 0.5 : Number(result.winner === seat);
		const before = Math.round(now.rating);
		now = glicko2(now.rating, now.rd, now.vol, [[levels.get(choices.opponent!)!, levelDeviation, score]]);
		const rating = Math.round(now.rating);
		ratings.set(summary, {rating, deviation: Math.round(now.rd), change: rating - before});
	}

	return ratings;
}

/** The latest rating, if a rated game has been played. */
export function currentRating(summaries: readonly Summary[], game: Game): Rating | undefined {
	return [...ratingsOf(summaries, game).values()].at(-1);
}

/** The level that gives the most even game. A rating lags behind a run of like results, so the choice leans with it. */
export function matchedLevel(summaries: readonly Summary[], game: Game): string {
	const recent = [...ratingsOf(summaries, game).values()].slice(-1 - longestLean).reverse();
	const {rating, deviation, change} = recent[0] ?? {
		rating: firstRating(game.ladder!),
		deviation: 0,
		change: 0,
	};
	const run = [...recent, undefined].findIndex(one => !one || Math.sign(one.change) !== Math.sign(change));
	const target = rating + Math.sign(change) * (run - 1) * leanPerGame * deviation;
	return game.ladder!.levels.reduce((best, level) =>
		Math.abs(level.rating - target) < Math.abs(best.rating - target) ? level : best,
	).name;
}
