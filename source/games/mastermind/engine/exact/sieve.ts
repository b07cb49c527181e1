// Pruning by lower bounds that need no search: those that come of the sizes of a guess's parts.
import type {Deadline} from '../../../../search/deadline.js';
import type {Packed} from '../codes.js';
import {estimatesBySize} from '../estimate.js';
import {Histogram} from '../histogram.js';
import {usefulGuesses} from '../listing.js';
import {score} from '../scoring.js';
import type {Position} from '../strategy.js';
import {Candidates, type Order} from './candidates.js';
import {boundsBySize, mostSaved} from './lower-bounds.js';
import {ScoreMatrix} from './score-matrix.js';
import type {Subset} from './subset.js';
import {MostAnswers, Shortlist} from './survey.js';
import {Symmetry} from './symmetry.js';

/** Symmetry is worth looking for when it could save scoring this many pairs. */
const symmetryPays = 20_000;

/** A guess, and what a set costs when it comes first. */
type Priced = {readonly guess: Packed; readonly cost: number};

/** Rules out guesses by the sizes of their parts alone. */
export class Sieve {
	private readonly estimatesByDepth: Int32Array[] = [];
	private readonly boundsByDepth: Int32Array[][] = [];
	private readonly histogram: Histogram;
	private madeMatrix: ScoreMatrix | undefined;

	constructor(
		private readonly position: Position,
		private readonly deadline: Deadline,
	) {
		this.histogram = new Histogram(position.shape, position.secrets.codes.length);
	}

	/** Made on first use, since many small sets are solved without it. */
	private get matrix(): ScoreMatrix {
		const {position, histogram, deadline} = this;
		const {shape, secrets} = position;
		this.madeMatrix ??= new ScoreMatrix(
			shape,
			secrets,
			usefulGuesses(shape, secrets, deadline),
			histogram,
			deadline,
		);
		return this.madeMatrix;
	}

	/** The estimate for each size of set at a depth. */
	estimates(depth: number): Int32Array {
		const {shape, secrets, left} = this.position;
		this.estimatesByDepth[depth] ??= estimatesBySize(shape, left - depth, secrets.codes.length);
		return this.estimatesByDepth[depth];
	}

	/** The lower bound for each size of set at a depth, if no guess splits it into more than `branches` parts. */
	bounds(depth: number, branches: number): Int32Array {
		const {secrets, left} = this.position;
		const byBranches = (this.boundsByDepth[depth] ??= []);
		byBranches[branches] ??= boundsBySize(secrets.codes.length, branches, left - depth);
		return byBranches[branches];
	}

	/** The first of the subset's own codes that tells all the others apart, or else, with a guess to spare, all but one pair. */
	obviousGuess({members, start, end, size, left}: Subset): Priced | undefined {
		const {histogram} = this;
		const {shape, secrets} = this.position;
		const {codes, tallies} = secrets;
		const {scores} = histogram;
		let found;
		for (let member = start; member < end; member++) {
			const guess = codes[members[member]!]!;
			const tally = tallies[members[member]!]!;
			for (let other = start; other < end; other++) {
				scores[other - start] = score(
					shape,
					guess,
					codes[members[other]!]!,
					tally & tallies[members[other]!]!,
				);
			}

			this.deadline.spend(size);
			histogram.count(size);
			const cost = 3 * size - mostSaved(histogram.parts, histogram.wins);
			if (cost < 2 * size) return {guess, cost};
			if (cost === 2 * size && left > 2) found ??= {guess, cost};
		}

		return found;
	}

	/** The best guess for a subset with two guesses left. */
	mostAnswers(subset: Subset): Priced {
		const {matrix} = this;
		const survey = new MostAnswers(subset.size);
		matrix.survey(subset, survey);
		return {guess: matrix.guesses.codes[survey.guess]!, cost: survey.cost};
	}

	/** The guesses whose lower bounds are below `cutoff`. On the way, it finds the subset's true number of branches. */
	candidates(subset: Subset, cutoff: number, order: Order): Candidates {
		const {matrix, histogram, deadline} = this;
		const {size, depth} = subset;
		const shortlist = new Shortlist(size, cutoff);
		matrix.survey(subset, shortlist);
		subset.branches = shortlist.branches;

		const candidates = new Candidates(shortlist.boundOfRest(), order);
		const bounds = this.bounds(depth + 1, subset.branches);
		const estimates = this.estimates(depth + 1);
		const symmetry = shortlist.kept.length * size >= symmetryPays ? this.symmetryOf(subset) : undefined;
		for (const index of shortlist.kept) {
			const guess = matrix.guesses.codes[index]!;
			deadline.spend(16);
			if (symmetry?.hasEarlierTwin(guess)) continue;
			matrix.load(subset, index);
			const lowerBound = size + histogram.weigh(bounds);
			if (lowerBound < cutoff) candidates.add(guess, lowerBound, histogram.weigh(estimates));
			else candidates.boundOfRest = Math.min(candidates.boundOfRest, lowerBound);
		}

		return candidates;
	}

	private symmetryOf({members, start, end}: Subset): Symmetry {
		const {shape, secrets} = this.position;
		const codes = members.slice(start, end).map(member => secrets.codes[member]!);
		return new Symmetry(shape, codes, this.deadline);
	}
}
