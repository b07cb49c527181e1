import type {Game} from '../games/game.js';
import type {Ladder} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import {forSeat0, type Seat} from '../games/seats.js';
import type {DealtMatch} from '../match/match.js';
import {expectedScore, type PlayerResult} from './odds.js';
import {Posterior} from './posterior.js';
import type {Summary} from './summary.js';

/** A rating after a game. */
export type Rating = {
	readonly rating: number;
	/** The rating is within twice this of the truth about 19 times in 20. */
	readonly deviation: number;
	readonly change: number;
	/** Whether enough games lie behind it for it to stand as a best. */
	readonly settled: boolean;
};

/** A newcomer starts at the rating of level 3, and plays it first. */
const firstLevel = 2;
const largestChange = 250;
/**
 * When one side is expected to score less than this, only the result counts. Margins level off in such games: level 3
 * beats level 1 by as much as the expert does.
 */
const mismatch = 0.05;
/** A rating has settled after so many games, if they were close enough to say something. */
const settling = {games: 10, deviation: 150};
/** Each win among the latest games takes `lean` from the score that Matched aims at, and each loss adds as much. */
const form = {games: 10, lean: 0.06};

/** Whether a match counts toward the player's rating. */
export function isRated({game, assisted}: Pick<DealtMatch, 'game' | 'assisted'>, choices: Choices): boolean {
	return !assisted && game.ladder !== undefined && game.ladder.whyUnrated(choices) === undefined;
}

/** Whether a saved match is rated, and has gone past the point where it can be dropped for nothing. */
export function countsAsRated(summary: Summary): boolean {
	return isRated(summary, summary.choices) && (summary.result !== undefined || summary.length > summary.seat);
}

function ratedOutcomeOf({result, seat}: Summary): PlayerResult {
	const {winner, margin} = result!;
	return {
		score: winner === null ? 0.5 : Number(winner === seat),
		margin: margin === undefined ? undefined : forSeat0(seat, margin),
	};
}

/**
 * How far a game moves the rating toward the estimate. A narrow win over a weak level lowers the estimate, but it
 * would be no fun to see that. What is held back here is made up in later games.
 */
function changeOf(wanted: number, {score}: PlayerResult): number {
	const least = score === 1 ? 0 : -largestChange;
	const most = score === 0 ? 0 : largestChange;
	return Math.min(Math.max(wanted, least), most);
}

function rate(summaries: readonly Summary[], game: Game, ladder: Ladder): Map<Summary, Rating> {
	const {levels} = ladder;
	const ratings = new Map<Summary, Rating>();
	let rating = levels[firstLevel]!.rating;
	const posterior = new Posterior(ladder, rating);
	for (const summary of summaries.toReversed()) {
		const {result, choices, seat} = summary;
		if (summary.game !== game || !result || !isRated(summary, choices)) continue;
		const level = levels.findIndex(({name}) => name === choices.opponent);
		const pairing = {choices, level, seat};
		const outcome = ratedOutcomeOf(summary);
		const expected = expectedScore(ladder, pairing, rating);
		const isMismatch = Math.min(expected, 1 - expected) < mismatch;
		posterior.update(pairing, isMismatch ? {...outcome, margin: undefined} : outcome);

		const estimate = Math.max(Math.round(posterior.mean()), levels[0]!.rating);
		const change = changeOf(estimate - rating, outcome);
		rating += change;
		const deviation = Math.round(posterior.deviationFrom(rating));
		const games = ratings.size + 1;
		const settled = games >= settling.games && deviation <= settling.deviation;
		ratings.set(summary, {rating, deviation, change, settled});
	}

	return ratings;
}

// One list of saves is asked for the rating, the level and the history in turn.
const known = new WeakMap<readonly Summary[], Map<Game, ReadonlyMap<Summary, Rating>>>();

/** The rating after each rated game of one game, oldest first. The summaries come newest first. */
export function ratingsOf(summaries: readonly Summary[], game: Game): ReadonlyMap<Summary, Rating> {
	if (!game.ladder) return new Map();
	const {ladder} = game;
	const byGame = known.getOrInsertComputed(summaries, () => new Map());
	return byGame.getOrInsertComputed(game, () => rate(summaries, game, ladder));
}

/** The latest rating, if a rated game has been played. */
export function currentRating(summaries: readonly Summary[], game: Game): Rating | undefined {
	return [...ratingsOf(summaries, game).values()].at(-1);
}

/**
 * The level that gives the most even game with these choices, from this seat. A player who is between two levels
 * gets the harder after wins and the easier after losses, and so scores a half however far apart they are.
 */
export function matchedLevel(
	summaries: readonly Summary[],
	game: Game,
	choices: Choices = {},
	seat: Seat = 0,
): string {
	const ladder = game.ladder!;
	const {levels} = ladder;
	const rating = currentRating(summaries, game)?.rating;
	if (rating === undefined) return levels[firstLevel]!.name;

	const scores = levels.map((_, level) => expectedScore(ladder, {choices, level, seat}, rating));
	const harder = scores.findIndex(score => score < 0.5);
	if (harder === -1) return levels.at(-1)!.name;
	if (harder === 0) return levels[0]!.name;

	const easier = harder - 1;
	const latest = [...ratingsOf(summaries, game).keys()].slice(-form.games);
	const netWins = latest.reduce((sum, summary) => sum + 2 * ratedOutcomeOf(summary).score - 1, 0);
	const aim = 0.5 - form.lean * netWins;
	const midway = (scores[easier]! + scores[harder]!) / 2;
	return levels[aim < midway ? harder : easier]!.name;
}
