import type {Game} from '../games/game.js';
import {forSeat0, other, type Seat} from '../games/seats.js';
import type {Entrant} from './entrant.js';
import type {Result} from './schedule.js';
import {ratingDifference, Sample, type Interval} from './statistics.js';

const points = {won: 1, drawn: 0.5, lost: 0};

function outcomeFor(seat: Seat, winner: Seat | undefined): keyof typeof points {
	if (winner === undefined) return 'drawn';
	return winner === seat ? 'won' : 'lost';
}

/** The results of some games, as one side of them sees it. It takes no more memory for more games. */
export class Tally {
	won = 0;
	drawn = 0;
	lost = 0;
	forfeits = 0;
	/** Of the games that were played to the end. */
	readonly margins = new Sample();
	/** The milliseconds of each move. */
	readonly times = new Sample();
	readonly #deals = new Sample();
	#latest = {deal: -1, scores: new Sample()};

	/** The share of the points, with a half for a draw. */
	get score(): number {
		return (this.won + this.drawn / 2) / (this.won + this.drawn + this.lost);
	}

	/** Counts a game for a seat. The games of a deal must come together. */
	add(game: Game, {deal, winner, forfeit, moves, last}: Result, seat: Seat): void {
		const outcome = outcomeFor(seat, winner);
		this[outcome]++;
		if (forfeit?.seat === seat) this.forfeits++;
		if (!forfeit && game.scoring.kind === 'points')
			this.margins.add(forSeat0(seat, game.scoring.margin(last)));
		for (const move of moves) if (move.seat === seat && move.ms !== undefined) this.times.add(move.ms);
		if (deal !== this.#latest.deal) this.#closeDeal(deal);
		this.#latest.scores.add(points[outcome]);
	}

	/** The lead in rating over one rival, once all the games are in. */
	rating(): Interval {
		this.#closeDeal(-1);
		return ratingDifference(this.#deals);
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
	readonly #tallies: Map<Entrant, Map<Entrant | undefined, Tally>>;

	constructor(game: Game, entrants: readonly Entrant[]) {
		const rivals = [undefined, ...entrants];
		this.#game = game;
		this.#tallies = new Map(entrants.map(one => [one, new Map(rivals.map(rival => [rival, new Tally()]))]));
	}

	/** The entrants, best first. */
	get ranked(): Entrant[] {
		return [...this.#tallies.keys()].sort((one, another) => this.of(another).score - this.of(one).score);
	}

	add(result: Result): void {
		for (const seat of [0, 1] as const) {
			const entrant = result.seats[seat]!;
			const rival = result.seats[other(seat)];
			this.of(entrant).add(this.#game, result, seat);
			this.of(entrant, rival).add(this.#game, result, seat);
		}
	}

	/** An entrant's results against a rival, or against all. */
	of(entrant: Entrant, rival?: Entrant): Tally {
		return this.#tallies.get(entrant)!.get(rival)!;
	}
}
