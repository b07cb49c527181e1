import {mean} from '../common/charts.js';
import type {Game} from '../games/game.js';
import {forSeat0} from '../games/seats.js';
import type {EngineClient} from '../match/engine-client.js';
import {dealOf, isGraded, type Par} from '../match/match.js';
import {bestStreakOf, streakOf} from '../training/daily.js';
import {adviceGamesOf, adviceOf, type Advice} from './advice.js';
import {withGrades, type Grader} from './grading.js';
import {currentRating, ratingsOf, type Rating} from './rating.js';
import {isKeeper, parOf, type Summary} from './summary.js';

/** A person's results against one opponent. Between two people, they are Player 1's. */
export type Standing = {
	opponent: string;
	won: number;
	drawn: number;
	lost: number;
	/** Wins in a row: up to the last game, and at best. */
	streak: number;
	bestStreak: number;
};

/** How a figure has gone over the games of one size or shape, played on one's own. */
export type Trend = {
	readonly variant: string;
	/** For each game, oldest first: the margin less par, or the guesses that broke the code. */
	readonly values: readonly number[];
	readonly mean: number;
	/** The mean of the last ten. */
	readonly recent: number;
	/** The mean that best play has, where it is known. */
	readonly optimum: {readonly value: number; readonly exact: boolean} | null;
};

/** The latest rating, and those before it. */
export type RatingRecord = Rating & {
	/** The highest rating that had settled. */
	readonly best: number | null;
	readonly history: ReadonlyArray<{readonly time: string; readonly rating: number}>;
};

/** One game's figures. */
export type Stats = {
	readonly game: string;
	readonly rating: RatingRecord | null;
	readonly advice: Advice | null;
	/** How many games there are to advise from, and how many of them are graded. */
	readonly adviceFrom: {readonly games: number; readonly graded: number};
	/** The days in a row of the daily, once one has been played. */
	readonly daily: {readonly streak: number; readonly best: number} | null;
	readonly trends: readonly Trend[];
	readonly own: readonly Standing[];
	readonly assisted: readonly Standing[];
};

/** How many games count as recent. */
const recentGames = 10;

const optimumMs = 300;

const rounded = (value: number): number => Number(value.toFixed(2));
const optimumOf = ({value, exact}: Par): Trend['optimum'] => ({value: rounded(-value), exact});

function standingsOf(played: readonly Summary[], game: Game): Standing[] {
	const order = game.options.flatMap(({values}) => values.map(({value}) => value));
	const byOpponent = Map.groupBy(played, ({choices}) => game.category(choices));
	return [...byOpponent]
		.sort(([one], [another]) => order.indexOf(one) - order.indexOf(another))
		.map(([opponent, games]) => {
			const standing = {opponent, won: 0, drawn: 0, lost: 0, streak: 0, bestStreak: 0};
			for (const {result, seat} of games) {
				const won = result!.winner === seat;
				if (won) standing.won++;
				else if (result!.winner === null) standing.drawn++;
				else standing.lost++;
				standing.streak = won ? standing.streak + 1 : 0;
				standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
			}

			return standing;
		});
}

/** The figure that shows improvement, for a game that has it. */
function figureOf({result, seat, par}: Summary): number | undefined {
	const {margin, tally} = result!;
	if (margin !== undefined && par) return forSeat0(seat, margin - par.value);
	return tally;
}

function trendsOf(played: readonly Summary[], game: Game): Trend[] {
	const withFigures = played.filter(one => figureOf(one) !== undefined && one.choices.opponent !== 'human');
	const byVariant = Map.groupBy(withFigures, ({choices}) => game.wording.variant(choices));
	return [...byVariant]
		.sort(([, one], [, another]) => another.length - one.length)
		.map(([variant, games]) => {
			const values = games.map(one => figureOf(one)!);
			const par = game.scoring.kind === 'guesses' && games.map(parOf).findLast(par => par?.exact);
			return {
				variant,
				values,
				mean: rounded(mean(values)),
				recent: rounded(mean(values.slice(-recentGames))),
				optimum: par ? optimumOf(par) : null,
			};
		});
}

function ratingRecordOf(summaries: readonly Summary[], game: Game): RatingRecord | null {
	const latest = currentRating(summaries, game);
	if (!latest) return null;
	const history = [];
	let best: number | null = null;
	for (const [{time}, {rating, settled}] of ratingsOf(summaries, game)) {
		history.push({time: new Date(time).toISOString(), rating});
		if (settled && (best === null || rating > best)) best = rating;
	}

	return {...latest, best, history};
}

/** Adds up one game's finished matches, from summaries that come newest first. */
export function statsOf(summaries: readonly Summary[], game: Game): Stats {
	const played = summaries
		.filter(one => one.game === game && one.result && !one.practice && !one.deleted && !isKeeper(one))
		.reverse();
	const own = played.filter(({assisted}) => !assisted);
	const recent = adviceGamesOf(summaries, game);
	const bestStreak = bestStreakOf(summaries, game);
	return {
		game: game.id,
		rating: ratingRecordOf(summaries, game),
		advice: adviceOf(summaries, game),
		adviceFrom: {games: recent.length, graded: recent.filter(isGraded).length},
		daily: bestStreak > 0 ? {streak: streakOf(summaries, game), best: bestStreak} : null,
		trends: trendsOf(own, game),
		own: standingsOf(own, game),
		assisted: standingsOf(
			played.filter(({assisted}) => assisted),
			game,
		),
	};
}

/** The stats with each optimum that no saved game had, worked out now. */
async function withOptima(
	stats: Stats,
	summaries: readonly Summary[],
	game: Game,
	engine: EngineClient,
): Promise<Stats> {
	const filled = async (trend: Trend): Promise<Trend> => {
		if (trend.optimum) return trend;
		const {choices} = summaries.find(
			one => one.game === game && game.wording.variant(one.choices) === trend.variant,
		)!;
		const deal = dealOf(game, choices, '');
		const job = {kind: 'analyse', view: game.view(game.start(deal.setup)), moves: []} as const;
		return {...trend, optimum: optimumOf((await engine(game, job, {ms: optimumMs}))![0]!)};
	};

	return game.scoring.kind === 'guesses'
		? {...stats, trends: await Promise.all(stats.trends.map(filled))}
		: stats;
}

/** One game's stats in full: with the games graded that its advice needs, and with every optimum. */
export async function fullStatsOf<One extends Summary>(
	summaries: readonly One[],
	game: Game,
	grader: Grader<One>,
): Promise<Stats> {
	const graded = await withGrades(summaries, adviceGamesOf(summaries, game), grader);
	const stats = statsOf(graded, game);
	return grader.signal?.aborted ? stats : withOptima(stats, graded, game, grader.engine);
}

/** One game's stats for scripts. */
export function statsJson({game, rating, advice, daily, trends, own, assisted}: Stats): object {
	const brief = advice && {habit: advice.habit, points: advice.points};
	return {game, rating, advice: brief, daily, trends, own, assisted};
}
