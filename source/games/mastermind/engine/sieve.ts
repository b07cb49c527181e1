import type {Shape} from '../code.js';
import {floorsBySize, mostSaved} from './bounds.js';
import {Candidates} from './candidates.js';
import type {Deadline} from '../../../search/deadline.js';
import type {CodeList, Packed} from './codes.js';
import {estimatesBySize} from './estimate.js';
import {Histogram} from './histogram.js';
import {usefulGuesses} from './listing.js';
import {score} from './scoring.js';
import type {Subset} from './subset.js';
import {Survey} from './survey.js';
import {Symmetry} from './symmetry.js';
import {Table} from './table.js';

/** Symmetry is worth looking for when it could save scoring this many pairs. */
const symmetryPays = 20_000;

/** Rules out guesses by the sizes of their parts alone. */
export class Sieve {
	/** The estimated cost of each size of set. */
	readonly estimates: Int32Array;
	private readonly floorsByBranches: Int32Array[] = [];
	private readonly histogram: Histogram;
	/** Made on first use, since many small sets are solved without it. */
	private table: Table | undefined;

	constructor(
		private readonly shape: Shape,
		private readonly secrets: CodeList,
		private readonly deadline: Deadline,
	) {
		this.estimates = estimatesBySize(shape, secrets.codes.length);
		this.histogram = new Histogram(shape, secrets.codes.length);
	}

	/** The floor for each size of set that no guess splits into more than `branches` parts. */
	floors(branches: number): Int32Array {
		return (this.floorsByBranches[branches] ??= floorsBySize(this.secrets.codes.length, branches));
	}

	/** The first of the subset's own codes that tells all the others apart, or else all but one pair of them. */
	obviousGuess({members, start, end, size}: Subset): {guess: Packed; cost: number} | undefined {
		const {shape, histogram} = this;
		const {codes, tallies} = this.secrets;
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
			if (cost === 2 * size) found ??= {guess, cost};
		}

		return found;
	}

	/** The guesses whose floors are below `limit`. On the way, it finds the subset's true number of branches. */
	candidates(subset: Subset, limit: number): Candidates {
		const {shape, secrets, histogram, deadline, estimates} = this;
		const table = (this.table ??= new Table(
			shape,
			secrets,
			usefulGuesses(shape, secrets, deadline),
			histogram,
			deadline,
		));
		const {size} = subset;
		const survey = new Survey(size, limit);
		table.survey(subset, survey);
		subset.branches = survey.branches;

		const candidates = new Candidates(survey.floorOfRest());
		const floors = this.floors(subset.branches);
		const symmetry = survey.kept.length * size >= symmetryPays ? this.symmetryOf(subset) : undefined;
		for (const index of survey.kept) {
			const guess = table.guesses.codes[index]!;
			deadline.spend(16);
			if (symmetry?.hasEarlierTwin(guess)) continue;
			table.load(subset, index);
			const floor = size + histogram.weigh(floors);
			if (floor < limit) candidates.add(guess, floor, histogram.weigh(estimates));
			else candidates.floorOfRest = Math.min(candidates.floorOfRest, floor);
		}

		return candidates;
	}

	private symmetryOf({members, start, end}: Subset): Symmetry {
		const codes = members.slice(start, end).map(member => this.secrets.codes[member]!);
		return new Symmetry(this.shape, codes, this.deadline);
	}
}
