// Merges what the exact and the heuristic search have found into the engine's answer.
import type {Evaluation} from '../../../search/engine.js';
import type {Answer} from '../code.js';
import {unpack, type Packed} from './codes.js';
import type {Estimate} from './heuristic/search.js';
import {countAnswers} from './scoring.js';
import {better, byOutcome, type Position, type Rating} from './strategy.js';

/** A guess. Its `value` is minus the mean number of guesses still to make, where a lost code takes all that are left. */
export type GuessEvaluation = Evaluation & {
	/** How many codes fit the clues. */
	readonly remaining: number;
	/** How many of them best play finds in time after this guess. An estimate unless `exact`. */
	readonly wins: number;
	/** How many of them give each answer that the guess can get, a win included. */
	readonly parts: Readonly<Record<Answer, number>>;
};

/** A rating, and whether it is proven. */
type Finding = Rating & {readonly exact: boolean};

/** What is known of one position so far. A search that is broken off leaves its findings standing. */
export class Findings {
	private estimate: Estimate | undefined;
	private incumbent: Rating | undefined;
	private best: Rating | undefined;
	private readonly ratings: Rating[] = [];
	/** Kept, since counting them goes through every code, and an answer may be given several times. */
	private readonly parts = new Map<Packed, GuessEvaluation['parts']>();
	private lastUpdate = '';

	/** `onUpdate` takes the answer each time that it changes, from the first estimate on. */
	constructor(
		private readonly position: Position,
		private readonly onUpdate?: (evaluations: GuessEvaluation[]) => void,
	) {}

	/** Takes the heuristic's latest. */
	noteEstimate(estimate: Estimate): void {
		this.estimate = estimate;
		this.update();
	}

	/** Takes the exact search's best guess so far. */
	noteIncumbent(incumbent: Rating): void {
		this.incumbent = incumbent;
		this.update();
	}

	/** Takes the guess that is proven best. */
	noteBest(best: Rating): void {
		this.best = best;
		this.update();
	}

	/** Takes the proven outcome of the next of the guesses that were asked about, which come after the best. */
	noteRating(rating: Rating): void {
		this.ratings.push(rating);
		this.update();
	}

	/** The best guess and those that were asked about, best first. */
	evaluations(): GuessEvaluation[] {
		const best = this.best ? this.provenBest(this.best) : this.likelyBest(this.estimate!);
		const proven = this.ratings.map(rating => ({...rating, exact: true}));
		// An estimate may promise more than the best guess is known to give.
		const unproven = this.estimate?.asked.slice(proven.length) ?? [];
		const estimated = unproven.map(rating => {
			const outcome = byOutcome(rating, best) < 0 ? best : rating;
			return {...outcome, guess: rating.guess, exact: false};
		});
		const others = [...proven, ...estimated].filter(({guess}) => guess !== best.guess).sort(byOutcome);
		return [best, ...others].map(finding => this.evaluationOf(finding));
	}

	private update(): void {
		if (!this.onUpdate || !this.estimate) return;
		const evaluations = this.evaluations();
		const text = JSON.stringify(evaluations);
		if (text === this.lastUpdate) return;
		this.lastUpdate = text;
		this.onUpdate(evaluations);
	}

	private provenBest(best: Rating): Finding {
		// A guess that was asked about goes first if it is just as good.
		const equal = this.ratings.find(rating => byOutcome(rating, best) === 0);
		return {...(equal ?? best), exact: true};
	}

	private likelyBest({best, asked, played}: Estimate): Finding {
		const estimated = [...asked, best].reduce(better);
		const incumbent = this.incumbent ?? estimated;
		// An outcome that can be reached counts for more than one that is only hoped for.
		const found = played ? better(incumbent, estimated) : incumbent;
		// Between guesses that make parts of the same sizes, a difference in the estimates is mostly chance.
		const twin = asked.find(({guess}) => this.profileOf(guess) === this.profileOf(found.guess));
		return {...found, guess: (twin ?? found).guess, exact: false};
	}

	private evaluationOf({guess, lost, total, exact}: Finding): GuessEvaluation {
		const {shape, secrets} = this.position;
		const remaining = secrets.codes.length;
		const move = unpack(guess, shape.pegs);
		const value = -total / remaining;
		const lower = exact ? value : -Infinity;
		const upper = exact ? value : Infinity;
		const parts = this.partsOf(guess);
		return {move, value, lower, upper, exact, line: [move], remaining, wins: remaining - lost, parts};
	}

	private partsOf(guess: Packed): GuessEvaluation['parts'] {
		const {shape, secrets} = this.position;
		return this.parts.getOrInsertComputed(guess, () => countAnswers(shape, secrets, guess));
	}

	/** The sizes of a guess's parts, and whether it can win. */
	private profileOf(guess: Packed): string {
		const canWin = this.position.secrets.codes.includes(guess);
		const sizes = Object.values(this.partsOf(guess)).sort();
		return [canWin, ...sizes].join();
	}
}
