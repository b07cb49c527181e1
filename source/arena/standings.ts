import type {Game} from '../games/game.js';
import {forSeat0, other, type Seat} from '../games/seats.js';
import type {Entrant} from './entrant.js';
import {outcomeFor, pointsFor} from './play.js';
import type {NumberedGame} from './schedule.js';
import {ratingDifference, Sample, type Interval} from './statistics.js';

/** Beyond this share of forfeits, some games say more about bugs than about strength. */
const tolerableForfeits = 0.1;

/** The results of some games, as one side of them sees it. It takes no more memory for more games. */
export class Scorecard {
	won = 0;
	drawn = 0;
	lost = 0;
	forfeits = 0;
	/** Of the games that were played to the end. */
	readonly margins = new Sample();
	/** The milliseconds of each move. */
	readonly times = new Sample();
	/** NaN while no move has been timed. */
	slowestMs = Number.NaN;
	#unfinished = 0;
	readonly #deals = new Sample();
	#latest = {deal: -1, scores: new Sample()};

	get games(): number {
		return this.won + this.drawn + this.lost;
	}

	/** The share of the points, with a half for a draw. NaN while there is no game. */
	get score(): number {
		return (this.won + this.drawn / 2) / this.games;
	}

	/** Whether so many games ended in either side's forfeit that they measure no strength. */
	get isDecidedByForfeits(): boolean {
		return this.#unfinished > tolerableForfeits * this.games;
	}

	/** Counts a game for a seat. The games of a deal must come together. */
	add(game: Game, result: NumberedGame, seat: Seat): void {
		const {deal, forfeits, moves, last} = result;
		this[outcomeFor(seat, result)]++;
		if (forfeits.some(forfeit => forfeit.seat === seat)) this.forfeits++;
		if (forfeits.length > 0) this.#unfinished++;
		else if (game.scoring.kind === 'points') this.margins.add(forSeat0(seat, game.scoring.margin(last)));
		for (const move of moves) if (move.seat === seat && !move.includesStart) this.#addTime(move.ms);
		if (deal !== this.#latest.deal) this.#closeDeal(deal);
		this.#latest.scores.add(pointsFor(seat, result));
	}

	/** The lead in rating over one rival, once all the games are in. */
	rating(): Interval {
		this.#closeDeal(-1);
		return ratingDifference(this.#deals);
	}

	#addTime(ms: number): void {
		if (this.times.count === 0 || ms > this.slowestMs) this.slowestMs = ms;
		this.times.add(ms);
	}

	/** A deal's two games are not independent, so together they are one observation. */
	#closeDeal(next: number): void {
		const {count, mean} = this.#latest.scores;
		if (count > 0) this.#deals.add(mean);
		this.#latest = {deal: next, scores: new Sample()};
	}
}

/** How each entrant of a two-player contest has done, in all and against each rival. */
export class Standings {
	readonly #game: Game;
	readonly #scorecards: Map<Entrant, Map<Entrant | undefined, Scorecard>>;

	constructor(game: Game, entrants: readonly Entrant[]) {
		const rivals = [undefined, ...entrants];
		this.#game = game;
		this.#scorecards = new Map(
			entrants.map(one => [one, new Map(rivals.map(rival => [rival, new Scorecard()]))]),
		);
	}

	/** The entrants, best first. */
	get ranked(): Entrant[] {
		// One that has yet to play has no score, and counts as 0.
		const scoreOf = (entrant: Entrant): number => this.of(entrant).score || 0;
		return [...this.#scorecards.keys()].sort((one, another) => scoreOf(another) - scoreOf(one));
	}

	add(result: NumberedGame): void {
		for (const seat of [0, 1] as const) {
			const entrant = result.seats[seat]!;
			const rival = result.seats[other(seat)];
			this.of(entrant).add(this.#game, result, seat);
			this.of(entrant, rival).add(this.#game, result, seat);
		}
	}

	/** An entrant's results against a rival, or against all. */
	of(entrant: Entrant, rival?: Entrant): Scorecard {
		return this.#scorecards.get(entrant)!.get(rival)!;
	}
}
