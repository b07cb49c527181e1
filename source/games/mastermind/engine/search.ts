import type {Shape} from '../code.js';
import {unlimited} from './bounds.js';
import {candidateAt} from './candidates.js';
import type {Clock} from './clock.js';
import type {CodeList, Packed} from './codes.js';
import {Fingerprint} from './fingerprint.js';
import type {Memo} from './memo.js';
import {Partition} from './partition.js';
import type {Plan} from './plan.js';
import {scoreLimit} from './scoring.js';
import {Sieve} from './sieve.js';
import {Subset} from './subset.js';

/**
 * Branch and bound for the cost of a set of secrets: the fewest guesses that any strategy takes, added up over
 * all of them. That is the size of the set, plus the costs of the parts into which the best guess splits it.
 */
export class Search {
	private readonly root: Subset;
	private readonly sieve: Sieve;
	private readonly fingerprint: Fingerprint;
	private readonly partitions: Partition[] = [];

	constructor(
		private readonly shape: Shape,
		private readonly secrets: CodeList,
		private readonly memo: Memo,
		private readonly clock: Clock,
	) {
		this.sieve = new Sieve(shape, secrets, clock);
		this.fingerprint = new Fingerprint(shape, secrets.codes);
		this.root = new Subset(Int32Array.from(secrets.codes.keys()));
		this.root.end = secrets.codes.length;
		this.prepare(this.root, scoreLimit(shape) - 1);
	}

	/** The cost of all the secrets. */
	cost(): number {
		this.raise(this.root, unlimited, 0);
		return this.root.floor;
	}

	/** Their cost when `guess` comes first. */
	costAfter(guess: Packed): number {
		return this.price(this.root, guess, unlimited, 0);
	}

	/** The best first guess. */
	bestGuess(): Packed {
		return this.choose(this.root, 0);
	}

	/** The best strategy. */
	bestPlan(): Plan {
		return this.plan(this.root, 0);
	}

	private plan(subset: Subset, depth: number): Plan {
		const guess = this.choose(subset, depth);
		this.price(subset, guess, unlimited, depth);
		const {parts, count} = this.partitions[depth]!;
		const byScore = parts.slice(0, count).sort((left, right) => left.start - right.start);
		return {guess, total: subset.floor, next: byScore.map(part => this.plan(part, depth + 1))};
	}

	/** Finds the cost first, and then the first guess that has it. So the memo cannot sway the choice. */
	private choose(subset: Subset, depth: number): Packed {
		this.raise(subset, unlimited, depth);
		const cost = subset.floor;
		const obvious = cost <= 2 * subset.size ? this.sieve.obviousGuess(subset) : undefined;
		if (obvious) return obvious.guess;
		const {list} = this.sieve.candidates(subset, cost + 1);
		for (let turn = 0; ; turn++) {
			const {guess} = candidateAt(list, turn);
			if (this.price(subset, guess, cost + 1, depth) === cost) return guess;
		}
	}

	/** Gives a new subset the floor that its size and the memo allow. */
	private prepare(subset: Subset, branches: number): void {
		subset.branches = branches;
		subset.floor = this.sieve.floors(branches)[subset.size]!;
		subset.exact = false;
		this.fingerprint.stamp(subset);
		this.memo.recall(subset);
	}

	/** Raises the subset's floor until it is exact, or is `limit` or more. */
	private raise(subset: Subset, limit: number, depth: number): void {
		if (subset.exact || subset.floor >= limit) return;
		this.memo.recall(subset);
		if (subset.exact || subset.floor >= limit) return;
		if (subset.floor <= 2 * subset.size && subset.size <= subset.branches + 2) {
			// A guess from outside the set cannot win, so it takes two guesses or more for every code.
			const obvious = this.sieve.obviousGuess(subset);
			subset.floor = obvious?.cost ?? 2 * subset.size;
			subset.exact = obvious !== undefined;
		}

		if (!subset.exact && subset.floor < limit) {
			subset.floor = this.cheapest(subset, limit, depth);
			subset.exact = subset.floor < limit;
		}

		this.memo.remember(subset);
	}

	/** The subset's cost if that is below `limit`, or else a floor of `limit` or more. */
	private cheapest(subset: Subset, limit: number, depth: number): number {
		const {list, floorOfRest, branches} = this.sieve.candidates(subset, limit);
		subset.branches = branches;
		let least = floorOfRest;
		for (let turn = 0; turn < list.length && least > subset.floor; turn++) {
			const {guess, floor} = candidateAt(list, turn);
			const toBeat = Math.min(limit, least);
			if (floor < toBeat) least = Math.min(least, this.price(subset, guess, toBeat, depth));
		}

		return least;
	}

	/** The subset's cost when `guess` comes first, if that is below `limit`, or else a floor of `limit` or more. */
	private price(subset: Subset, guess: Packed, limit: number, depth: number): number {
		this.clock.spend(10 * subset.size);
		const partition = (this.partitions[depth] ??= new Partition(this.shape, this.secrets));
		partition.split(subset, guess);
		const {parts, count} = partition;
		const floors = this.sieve.floors(subset.branches);
		let total = subset.size + partition.costOfSmallParts;
		for (let index = 0; index < count; index++) total += floors[parts[index]!.size]!;
		for (let index = count - 1; index >= 0 && total < limit; index--) {
			const part = parts[index]!;
			this.prepare(part, subset.branches);
			total += part.floor - floors[part.size]!;
		}

		// Asking each part for one more guess is cheap, and often enough.
		for (const step of [1, unlimited]) {
			for (let index = 0; index < count && total < limit; index++) {
				const part = parts[index]!;
				const had = part.floor;
				this.raise(part, had + Math.min(step, limit - total), depth + 1);
				total += part.floor - had;
			}
		}

		return total;
	}
}
