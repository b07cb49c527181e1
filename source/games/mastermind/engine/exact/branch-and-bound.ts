// Depth-first branch and bound, with a transposition table. The cost of a set of secrets is its size, plus the
// costs of the parts into which the best guess splits it, each with one guess fewer left.
import type {Deadline} from '../../../../search/deadline.js';
import type {Packed} from '../codes.js';
import {guessesPerLoss, stepsPerGuess} from '../estimate.js';
import {scoreLimit} from '../scoring.js';
import type {Position, Rating, Strategy} from '../strategy.js';
import {choosingOrder, searchingOrder} from './candidates.js';
import {CanonicalHash} from './canonical-hash.js';
import {lossCost, noCutoff, outcomeOf} from './lower-bounds.js';
import {Partition} from './partition.js';
import {Sieve} from './sieve.js';
import type {Solver} from './solver.js';
import {Subset} from './subset.js';
import type {TranspositionTable} from './transposition-table.js';
import type {WorkSharing} from './work-sharing.js';

/** The cost of a set of up to this size is close to its bound, unless codes are lost. */
const largestAspiring = 60;
/** Such a set is searched this many times with a narrow window, of one guess for every so many codes. */
const narrowWindows = 2;
const codesPerWindowGuess = 8;
/** A larger part is nearly always asked for more later, so to probe it would only be to sieve it twice. */
const largestProbed = 29;

/** The result of a search with no cutoff. Throws a `RangeError` if it reached even that, and so is only a bound. */
function provenCost(cost: number): number {
	if (cost >= noCutoff) throw new RangeError('Too many codes are lost for their cost to be counted.');
	return cost;
}

/** Solves a position with three guesses or more left. */
export class BranchAndBound implements Solver {
	private onIncumbent: ((rating: Rating) => void) | undefined;
	private readonly root: Subset;
	private readonly sieve: Sieve;
	private readonly hash: CanonicalHash;
	/** One for each depth. */
	private readonly partitions: Partition[] = [];

	constructor(
		private readonly position: Position,
		private readonly table: TranspositionTable,
		private readonly sharing: WorkSharing,
		private readonly deadline: Deadline,
	) {
		const {shape, secrets} = position;
		this.sieve = new Sieve(position, deadline);
		this.hash = new CanonicalHash(shape, secrets.codes);
		this.root = new Subset(Int32Array.from(secrets.codes.keys()), 0, position.left);
		this.root.end = secrets.codes.length;
		this.prepare(this.root, scoreLimit(shape) - 1);
	}

	best(onIncumbent?: (rating: Rating) => void): Rating {
		this.onIncumbent = onIncumbent;
		this.sharing.announce(undefined);
		return {guess: this.choose(this.root), ...outcomeOf(this.root.lowerBound)};
	}

	rate(guess: Packed): Rating {
		this.sharing.announce(guess);
		return {guess, ...outcomeOf(provenCost(this.price(this.root, guess, noCutoff)))};
	}

	bestStrategy(): Strategy {
		this.sharing.announce(undefined);
		return this.strategyFor(this.root);
	}

	private strategyFor(subset: Subset): Strategy {
		const guess = this.choose(subset);
		const outcome = outcomeOf(this.price(subset, guess, noCutoff));
		const {parts, count} = this.partitions[subset.depth]!;
		const inOrder = parts.slice(0, count).sort((left, right) => left.first - right.first);
		return {guess, ...outcome, next: inOrder.map(part => this.strategyFor(part))};
	}

	/** Finds the cost, and then the first guess that has it, so neither the table nor a thread sways the choice. */
	private choose(subset: Subset): Packed {
		this.raise(subset, noCutoff);
		const cost = provenCost(subset.lowerBound);
		const obvious = cost <= 2 * subset.size ? this.sieve.obviousGuess(subset) : undefined;
		if (obvious) return obvious.guess;
		if (subset.left === 2) return this.sieve.mostAnswers(subset).guess;
		const candidates = this.sieve.candidates(subset, cost + 1, choosingOrder);
		for (;;) {
			const guess = candidates.next(cost + 1)!;
			if (this.price(subset, guess, cost + 1) === cost) return guess;
		}
	}

	/** Gives a new subset the lower bound that its size and the table allow. */
	private prepare(subset: Subset, branches: number): void {
		subset.branches = branches;
		subset.lowerBound = this.sieve.bounds(subset.depth, branches)[subset.size]!;
		subset.exact = false;
		this.hash.stamp(subset);
		this.table.recall(subset);
	}

	/** Raises the subset's lower bound until it is exact, or is `cutoff` or more. */
	private raise(subset: Subset, cutoff: number): void {
		// A twin of the set may have been solved since it was prepared.
		this.table.recall(subset);
		if (subset.isSettled(cutoff)) return;
		if (subset.lowerBound <= 2 * subset.size) {
			// A guess from outside the set cannot win, so it takes two guesses or more for every code.
			const obvious = this.sieve.obviousGuess(subset);
			subset.lowerBound = obvious?.cost ?? 2 * subset.size;
			subset.exact = obvious !== undefined;
		}

		if (subset.left === 2 && !subset.isSettled(cutoff)) {
			subset.lowerBound = this.sieve.mostAnswers(subset).cost;
			subset.exact = true;
		}

		// Aspiration windows, since a high cutoff lets every guess through the sieve.
		const {size} = subset;
		for (let pass = 0; !subset.isSettled(cutoff); pass++) {
			const narrow = pass < narrowWindows && size <= largestAspiring && subset.lowerBound < lossCost;
			const window = narrow
				? Math.min(cutoff, subset.lowerBound + 1 + Math.floor(size / codesPerWindowGuess))
				: cutoff;
			subset.lowerBound = this.cheapest(subset, window);
			subset.exact = subset.lowerBound < window;
		}

		this.table.remember(subset);
	}

	/** The subset's cost if that is below `cutoff`, or else a lower bound of `cutoff` or more. */
	private cheapest(subset: Subset, cutoff: number): number {
		const candidates = this.sieve.candidates(subset, cutoff, searchingOrder);
		const postponed: Packed[] = [];
		let least = candidates.boundOfRest;
		// Until one guess has set a price to beat, the threads work on that guess together.
		for (let first = true; least > subset.lowerBound; first = false) {
			const toBeat = Math.min(cutoff, least);
			const fresh = candidates.next(toBeat);
			const guess = fresh ?? postponed.pop();
			if (guess === undefined) break;
			if (first || fresh === undefined || this.sharing.claim(subset, guess)) {
				least = Math.min(least, this.price(subset, guess, toBeat));
				if (subset === this.root && least < toBeat) this.onIncumbent?.({guess, ...outcomeOf(least)});
			} else {
				postponed.push(guess);
			}
		}

		return least;
	}

	/**
	 * The subset's cost when `guess` comes first, if that is below `cutoff`, or else a lower bound of `cutoff` or
	 * more. It raises the bounds of the parts by ever dearer means, and stops as soon as their sum reaches the cutoff.
	 */
	private price(subset: Subset, guess: Packed, cutoff: number): number {
		const {depth, size, branches} = subset;
		this.deadline.spend(20 * size);
		const partition = (this.partitions[depth] ??= new Partition(this.position, depth + 1));
		const bounds = this.sieve.bounds(depth + 1, branches);
		let total = size + partition.split(subset, guess, bounds);
		const {parts, count} = partition;
		for (let index = count - 1; index >= 0 && total < cutoff; index--) {
			const part = parts[index]!;
			this.prepare(part, branches);
			total += part.lowerBound - bounds[part.size]!;
		}

		// Asking for just one more guess takes little more than sieving, which often yields many more.
		for (let index = 0; index < count && total < cutoff; index++) {
			const part = parts[index]!;
			if (part.size <= largestProbed && part.lowerBound === bounds[part.size]) total += this.raiseBy(part, 1);
		}

		return this.shareOut(partition, total, cutoff);
	}

	/**
	 * Raises the parts until all are exact or `total` reaches `cutoff`. A bound gets much harder to prove as it nears
	 * the cost, so each part is asked only for its share of what is missing, by how far it seems able to rise.
	 */
	private shareOut({parts, count}: Partition, total: number, cutoff: number): number {
		while (total < cutoff) {
			let headroom = 0;
			for (let index = 0; index < count; index++) headroom += this.headroomOf(parts[index]!);
			if (headroom === 0) break;
			for (let index = 0; headroom > 0 && total < cutoff; index++) {
				const part = parts[index]!;
				const own = this.headroomOf(part);
				total += this.raiseBy(part, Math.ceil((cutoff - total) * (own / headroom)) | 0);
				headroom -= own;
			}
		}

		return total;
	}

	/**
	 * How far a part's lower bound seems to be below its cost: 0 only if it is exact. It counts for less in a large
	 * part, where each guess of it takes longer to prove.
	 */
	private headroomOf({exact, size, depth, lowerBound}: Subset): number {
		if (exact) return 0;
		const {lost, total} = outcomeOf(lowerBound);
		const proven = stepsPerGuess * (total + guessesPerLoss * lost);
		const steps = Math.max(stepsPerGuess / 2, this.sieve.estimates(depth)[size]! - proven);
		return Math.ceil(steps / Math.sqrt(Math.sqrt(size)));
	}

	/** Tries to raise a part's lower bound by `wanted`, and returns the gain. */
	private raiseBy(part: Subset, wanted: number): number {
		const before = part.lowerBound;
		if (!part.exact) this.raise(part, before + wanted);
		return part.lowerBound - before;
	}
}
