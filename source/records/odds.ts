// How likely a result is for a player of some rating. A rating means the same in every variant of a game: a player
// who is halfway between two levels in the usual game is taken to be halfway between them in the others.
import type {Ladder, Strengths} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';

/** The terms of a game against a level, which goes by its index. `seat` is the player's. */
export type Pairing = {readonly choices: Choices; readonly level: number; readonly seat: Seat};

/** A result for the player: a score of 1, a half or 0, and their margin if the game has one and was played out. */
export type PlayerResult = {readonly score: number; readonly margin: number | undefined};

/** The rating points in one unit of log-odds, on Elo's scale. */
export const pointsPerLogit = 400 / Math.LN10;

/** The share of games whose margin says nothing, as after a slip of the finger. It keeps one rout from deciding. */
const flukes = 0.05;
/** The margin of such a game is anywhere in a range of so many of the weakest level's spreads. */
const flukeSpreads = 4;

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The density of a logistic distribution that is centred on 0. */
export function logisticDensity(value: number, scale: number): number {
	const tail = Math.exp(-Math.abs(value / scale));
	return tail / (1 + tail) ** 2 / scale;
}

function strengthsOf(ladder: Ladder, choices: Choices): Strengths {
	return ladder.strengths?.(choices) ?? {ratings: ladder.levels.map(({rating}) => rating), firstMove: 0};
}

/** A player's value, from one for each level: in proportion between two levels, and the nearest one's beyond them. */
function interpolated({levels}: Ladder, values: readonly number[], rating: number): number {
	const above = levels.findIndex(level => level.rating > rating);
	if (above === 0) return values[0]!;
	if (above === -1) return values.at(-1)!;
	const below = above - 1;
	const share = (rating - levels[below]!.rating) / (levels[above]!.rating - levels[below]!.rating);
	return values[below]! + share * (values[above]! - values[below]!);
}

/** The log-odds that a player wins. */
function leadOf(ladder: Ladder, {choices, level, seat}: Pairing, rating: number): number {
	const {ratings, firstMove} = strengthsOf(ladder, choices);
	const shifts = ladder.levels.map((usual, index) => ratings[index]! - usual.rating);
	const own = rating + interpolated(ladder, shifts, rating);
	const seatLead = seat === 0 ? firstMove : -firstMove;
	return (own + seatLead - ratings[level]!) / pointsPerLogit;
}

/** What a player scores on average, from 0 to 1. */
export function expectedScore(ladder: Ladder, pairing: Pairing, rating: number): number {
	return logistic(leadOf(ladder, pairing, rating));
}

/** How likely an outcome is for a player, up to a factor that is the same for every rating. */
export function likelihood(
	ladder: Ladder,
	pairing: Pairing,
	{score, margin}: PlayerResult,
	rating: number,
): number {
	const lead = leadOf(ladder, pairing, rating);
	// A draw counts as half a win and half a loss, however common draws are.
	const ofScore = logistic(lead) ** score * logistic(-lead) ** (1 - score);
	const {spreads} = strengthsOf(ladder, pairing.choices);
	if (margin === undefined || !spreads) return ofScore;

	// Centred here, the margin is above 0 just as often as the ratings say that the player wins.
	const spread = (interpolated(ladder, spreads, rating) + spreads[pairing.level]!) / 2;
	const ofMargin = logisticDensity(margin - lead * spread, spread);
	const ofFluke = ofScore / (flukeSpreads * spreads[0]!);
	return (1 - flukes) * ofMargin + flukes * ofFluke;
}
