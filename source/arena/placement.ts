import {shortened} from '../bots/text.js';
import {grouped} from '../common/words.js';
import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import {other} from '../games/seats.js';
import {columns, moveTime, percentage, signedFixed} from './columns.js';
import type {Entrant} from './entrant.js';
import {Gauge, startsRound} from './gauge.js';
import {record} from './pair-table.js';
import {pointsFor} from './play.js';
import type {Matchmaker, NumberedGame} from './schedule.js';
import {Standings} from './standings.js';

const longestName = 45;

/** The contest of a lone bot, which plays the levels near it to find its own. */
export class Placement implements Matchmaker {
	readonly startsRound = startsRound;
	readonly #game: Game;
	readonly #bot: Entrant;
	readonly #levels: readonly Entrant[];
	readonly #gauge: Gauge;
	readonly #standings: Standings;
	#near: readonly number[] = [];

	/** `levels` has an entrant for each level of the game's ladder. */
	constructor(game: Game, choices: Choices, bot: Entrant, levels: readonly Entrant[]) {
		this.#game = game;
		this.#bot = bot;
		this.#levels = levels;
		this.#gauge = new Gauge(game.ladder!, choices);
		this.#standings = new Standings(game, [bot, ...levels]);
	}

	/** The level comes first, as it would if it were named, so that a game has the same number either way. */
	pairFor(deal: number): [Entrant, Entrant] {
		if (startsRound(deal)) this.#near = this.#gauge.nearLevels();
		const level = this.#near[deal % 2]!;
		return [this.#levels[level]!, this.#bot];
	}

	add(result: NumberedGame): void {
		const seat = result.seats[0] === this.#bot ? 0 : 1;
		const level = this.#levels.indexOf(result.seats[other(seat)]!);
		this.#gauge.add(level, seat, pointsFor(seat, result));
		this.#standings.add(result);
	}

	/** The bot's results against each level that it played. */
	lines(): string[] {
		const rows = this.#game.ladder!.levels.flatMap(({rating}, index) => {
			const level = this.#levels[index]!;
			const scorecard = this.#standings.of(this.#bot, level);
			if (scorecard.games === 0) return [];
			const results = [
				record(scorecard),
				percentage(scorecard.score),
				signedFixed(scorecard.margins.mean, 1),
			];
			return [
				[level.name, String(rating), ...results, moveTime(scorecard.times.mean), grouped(scorecard.forfeits)],
			];
		});
		return columns([['Against', 'Rating', 'W-D-L', 'Score', 'Margin', 'ms/move', 'Forfeits'], ...rows], 1);
	}

	/** The bot's level and rating in words. */
	conclusion(): string[] {
		const name = `"${shortened(this.#bot.name, longestName)}"`;
		if (this.#standings.of(this.#bot).isDecidedByForfeits)
			return [`${name} forfeited too many games to be given a level.`];
		const estimate = this.#gauge.estimate();
		if (!estimate) return [`${name} has no level yet: that takes games both won and lost.`];
		const {level, rating, reach} = estimate;
		return [`${name} is about level ${level + 1}: ${rating} ± ${reach}`];
	}
}
