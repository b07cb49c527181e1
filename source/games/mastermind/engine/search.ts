import type {Shape} from '../code.js';
import {unlimited} from './bounds.js';
import type {Deadline} from '../../../search/deadline.js';
import type {CodeList, Packed} from './codes.js';
import type {Team} from '../../../search/parallel.js';
import {stepsPerGuess} from './estimate.js';
import {Fingerprint} from './fingerprint.js';
import type {Memo} from './memo.js';
import {Partition} from './partition.js';
import type {Plan} from './plan.js';
import {scoreLimit} from './scoring.js';
import {Sieve} from './sieve.js';
import {Subset} from './subset.js';

/** Threads divide the guesses of sets of at least this size. Smaller ones are solved too soon to bother. */
const smallestShared = 24;

/**
 * Branch and bound for the cost of a set of secrets: the fewest guesses that any strategy takes, added up over
 * all of them. That is the size of the set, plus the costs of the parts into which the best guess splits it.
 */
export class BranchAndBound {
	private readonly root: Subset;
	private readonly sieve: Sieve;
	private readonly fingerprint: Fingerprint;
	/** One for each depth. */
	private readonly partitions: Partition[] = [];

	constructor(
		private readonly shape: Shape,
		private readonly secrets: CodeList,
		private readonly memo: Memo,
		private readonly team: Team,
		private readonly deadline: Deadline,
	) {
		this.sieve = new Sieve(shape, secrets, deadline);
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
		const total = this.price(subset, guess, unlimited, depth);
		const {parts, count} = this.partitions[depth]!;
		const inOrder = parts.slice(0, count).sort((left, right) => left.first - right.first);
		return {guess, total, next: inOrder.map(part => this.plan(part, depth + 1))};
	}

	/** Finds the cost, and then the first guess that has it, so neither the memo nor a thread sways the choice. */
	private choose(subset: Subset, depth: number): Packed {
		this.raise(subset, unlimited, depth);
		const cost = subset.floor;
		const obvious = cost <= 2 * subset.size ? this.sieve.obviousGuess(subset) : undefined;
		if (obvious) return obvious.guess;
		const candidates = this.sieve.candidates(subset, cost + 1);
		for (;;) {
			const guess = candidates.next(cost + 1)!;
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
		// A twin of the set may have been solved since it was prepared.
		this.memo.recall(subset);
		if (subset.isSettled(limit)) return;
		if (subset.floor <= 2 * subset.size) {
			// A guess from outside the set cannot win, so it takes two guesses or more for every code.
			const obvious = this.sieve.obviousGuess(subset);
			subset.floor = obvious?.cost ?? 2 * subset.size;
			subset.exact = obvious !== undefined;
		}

		if (!subset.isSettled(limit)) {
			subset.floor = this.cheapest(subset, limit, depth);
			subset.exact = subset.floor < limit;
		}

		this.memo.remember(subset);
	}

	/** Shows that this thread is about to price a guess, unless another thread already is. */
	private claim({size, keyLow}: Subset, guess: Packed, depth: number): boolean {
		if (size < smallestShared) return true;
		if (this.team.isBusy(depth, keyLow ^ guess)) return false;
		this.team.enter(depth, keyLow ^ guess);
		return true;
	}

	/** The subset's cost if that is below `limit`, or else a floor of `limit` or more. */
	private cheapest(subset: Subset, limit: number, depth: number): number {
		const candidates = this.sieve.candidates(subset, limit);
		const postponed: Packed[] = [];
		let least = candidates.floorOfRest;
		// Until one guess has set a price to beat, the threads work on that guess together.
		for (let first = true; least > subset.floor; first = false) {
			const toBeat = Math.min(limit, least);
			const fresh = candidates.next(toBeat);
			const guess = fresh ?? postponed.pop();
			if (guess === undefined) break;
			if (first || fresh === undefined || this.claim(subset, guess, depth)) {
				least = Math.min(least, this.price(subset, guess, toBeat, depth));
			} else {
				postponed.push(guess);
			}
		}

		return least;
	}

	/**
	 * The subset's cost when `guess` comes first, if that is below `limit`, or else a floor of `limit` or more. It
	 * raises the floors of the parts by ever dearer means, and stops as soon as their sum reaches the limit.
	 */
	private price(subset: Subset, guess: Packed, limit: number, depth: number): number {
		this.deadline.spend(20 * subset.size);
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

		// Asking for just one more guess takes little more than sieving, which often yields many more.
		for (let index = 0; index < count && total < limit; index++) {
			const part = parts[index]!;
			if (part.floor === floors[part.size]) total += this.raiseBy(part, 1, depth + 1);
		}

		return this.shareOut(partition, total, limit, depth + 1);
	}

	/**
	 * Raises the parts until all are exact or `total` reaches `limit`. A floor gets much harder to prove as it nears
	 * the cost, so each part is asked only for its share of what is missing, by how far it seems able to rise.
	 */
	private shareOut({parts, count}: Partition, total: number, limit: number, depth: number): number {
		while (total < limit) {
			let headroom = 0;
			for (let index = 0; index < count; index++) headroom += this.headroomOf(parts[index]!);
			if (headroom === 0) break;
			for (let index = 0; headroom > 0 && total < limit; index++) {
				const part = parts[index]!;
				const own = this.headroomOf(part);
				total += this.raiseBy(part, Math.ceil((limit - total) * (own / headroom)) | 0, depth);
				headroom -= own;
			}
		}

		return total;
	}

	/** How far a part's floor seems to be below its cost, in steps: 0 only if it is exact. */
	private headroomOf({exact, size, floor}: Subset): number {
		return exact ? 0 : Math.max(stepsPerGuess / 2, this.sieve.estimates[size]! - stepsPerGuess * floor);
	}

	/** Tries to raise a part's floor by `wanted`, and returns the gain. */
	private raiseBy(part: Subset, wanted: number, depth: number): number {
		const before = part.floor;
		if (!part.exact) this.raise(part, before + wanted, depth);
		return part.floor - before;
	}
}
