import type {Grades} from '../analysis/grades.js';
import {Review} from '../analysis/review.js';
import {Observable} from '../common/observable.js';
import type {MatchSnapshot} from '../match/controller.js';
import type {EngineClient} from '../match/engine-client.js';
import type {DealtMatch} from '../match/match.js';
import type {Result} from '../match/result.js';
import type {Node} from '../match/tree.js';
import {isRated, ratingsOf, type Rating} from '../records/rating.js';
import {entryOf, type Store} from '../storage/store.js';
import {streakOf} from '../training/daily.js';

/** A finished match, and what has been found out about it so far. */
export type Ending = {
	readonly match: DealtMatch;
	readonly node: Node;
	readonly result: Result;
	readonly grades: Grades;
	readonly saved: boolean;
	/** Whether the rating, the streak and par have been looked for. */
	readonly settled: boolean;
	readonly rating?: Rating;
	/** For a daily: how many days in a row have been played. */
	readonly streak?: number;
};

/** Works out what follows a match's last move: the new rating, par and the grades. */
export class EndingFinder extends Observable<Ending> {
	readonly review: Review;
	readonly #store: Store | undefined;

	/** There is a `store` if the match was saved. */
	constructor(match: DealtMatch, {root, node, result}: MatchSnapshot, engine: EngineClient, store?: Store) {
		const review = new Review(match, engine, root);
		const saved = store !== undefined;
		super({match, node, result: result!, grades: review.grades(), saved, settled: false});
		this.review = review;
		this.#store = store;
	}

	/** Finds the rating, the streak and par, which the result is shown with. */
	async settle(signal: AbortSignal): Promise<void> {
		const {match, settled} = this.snapshot();
		if (settled) return;
		const par = match.game.scoring.kind === 'points' ? this.review.findPar(signal) : undefined;
		const [record] = await Promise.all([this.#record(), par]);
		this.#keep({...record, settled: true});
	}

	/** Takes a quick look at each move, for as long as the time lasts. */
	async grade(signal: AbortSignal, totalMs: number): Promise<void> {
		await this.review.skim(signal, totalMs);
		this.#keep({});
	}

	async #record(): Promise<Pick<Ending, 'rating' | 'streak'>> {
		const {match} = this.snapshot();
		const counts = isRated(match, match.deal.choices) || match.daily !== undefined;
		if (!this.#store || !counts) return {};
		const entries = await this.#store.entries();
		// Another window may have finished the same game first, and then this finish has no rating.
		const entry = entryOf(match, entries);
		return {
			rating: entry && ratingsOf(entries, match.game).get(entry),
			streak: match.daily ? streakOf(entries, match.game) : undefined,
		};
	}

	#keep(change: Partial<Ending>): void {
		const match = {...this.snapshot().match, ...this.review.findings()};
		this.#store?.amend(match);
		this.update({...change, match, grades: this.review.grades()});
	}
}
