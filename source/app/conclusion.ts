import type {Ending} from './aftermath.js';
import type {MatchSnapshot} from '../match/controller.js';
import {streakOf} from '../training/daily.js';
import type {EngineClient} from '../match/engine-client.js';
import type {DealtMatch} from '../match/match.js';
import {Observable} from '../common/observable.js';
import {currentRating, isRated} from '../records/rating.js';
import {Review} from '../analysis/review.js';
import type {Summary} from '../records/summary.js';

/** The saved games, as far as the end of a match needs them. */
export type Records = {entries(): Promise<readonly Summary[]>; amend(match: DealtMatch): void};

/** Works out what follows a match's last move: the new rating, par and the grades. */
export class Conclusion extends Observable<Ending & {readonly settled: boolean}> {
	readonly review: Review;
	readonly #records: Records | undefined;

	/** `records` is there if the match was saved. */
	constructor(
		{match, root, node, result}: MatchSnapshot & {match: DealtMatch},
		engine: EngineClient,
		records: Records | undefined,
	) {
		const review = new Review(match, engine, root);
		super({match, node, result: result!, grades: review.grades(), settled: false});
		this.review = review;
		this.#records = records;
	}

	/** Finds the rating and par, which the result is shown with. */
	async settle(signal?: AbortSignal): Promise<void> {
		const {match, settled} = this.snapshot();
		if (settled) return;
		const rated = isRated(match, match.deal.choices);
		const [entries] = await Promise.all([
			rated || match.daily ? this.#records?.entries() : undefined,
			match.game.scoring.kind === 'points' && this.review.findPar(signal),
		]);
		const rating = entries && rated ? currentRating(entries, match.game) : undefined;
		this.#keep({
			rating,
			streak: entries && match.daily ? streakOf(entries, match.game) : undefined,
			settled: true,
		});
	}

	/** Takes a quick look at each move, for as long as the time lasts. */
	async grade(signal?: AbortSignal, totalMs?: number): Promise<void> {
		await this.review.skim(signal, totalMs);
		this.#keep({});
	}

	#keep(change: Partial<Ending & {settled: boolean}>): void {
		const match = {...this.snapshot().match, ...this.review.findings()};
		this.#records?.amend(match);
		this.update({...change, match, grades: this.review.grades()});
	}
}
