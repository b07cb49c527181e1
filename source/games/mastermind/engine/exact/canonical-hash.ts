// Canonical hashing, so that the disguises of a set share one entry in the transposition table.
import {scramble} from '../../../../common/scramble.js';
import type {Shape} from '../../code.js';
import {colourAt, rearranged} from '../codes.js';
import type {Subset} from './subset.js';

/** Writes the place of each weight in ascending order; of equal weights, the earlier comes first. */
function rank(weights: Int32Array, places: Int32Array): void {
	for (let index = 0; index < weights.length; index++) {
		const weight = weights[index]!;
		let place = index;
		for (let earlier = 0; earlier < index; earlier++) {
			const heavier = (weight - weights[earlier]!) >>> 31;
			places[earlier]! += heavier;
			place -= heavier;
		}

		places[index] = place;
	}
}

/**
 * Gives sets of codes their keys. Reordering the pegs or renaming the colours does not change a set's cost, so
 * the key is a hash of the set after both are put in a standard order, found from how often each colour is on
 * each peg. When that leaves a tie, two such sets may get different keys, which only costs time.
 */
export class CanonicalHash {
	/** How often each colour is on each peg, at `colour * pegs + peg`. */
	private readonly counts: Int32Array;
	private readonly pegWeights: Int32Array;
	private readonly pegPlaces: Int32Array;
	private readonly colourWeights: Int32Array;
	private readonly colourNames: Int32Array;
	/** Fills the bits above a code, so that shapes can share a table. Two bits tell 3, 4, 5 and 6 pegs apart. */
	private readonly salt: number;

	constructor(
		{pegs, colours, repeats, feedback}: Shape,
		private readonly codes: Int32Array,
	) {
		this.counts = new Int32Array(pegs * colours);
		this.pegWeights = new Int32Array(pegs);
		this.pegPlaces = new Int32Array(pegs);
		this.colourWeights = new Int32Array(colours);
		this.colourNames = new Int32Array(colours);
		this.salt =
			(((pegs & 3) << 6) | (colours << 2) | (Number(repeats) << 1) | Number(feedback === 'pegs')) << 24;
	}

	/** Sets the key of a subset. */
	stamp(subset: Subset): void {
		const {codes, pegPlaces, colourNames, salt} = this;
		const {members, start, end} = subset;
		this.count(subset);
		this.placePegs();
		this.nameColours();
		// The guesses left are hashed as one more code, with a colour that no peg has. More than one for each
		// code are of no use, so a small set has the same key at any depth.
		let low = scramble((Math.min(subset.left, end - start) << 4) | 15);
		let high = scramble(~low);
		// Sums do not depend on the order of the codes.
		for (let member = start; member < end; member++) {
			const hash = scramble(rearranged(codes[members[member]!]!, pegPlaces, colourNames) | salt);
			low = (low + hash) | 0;
			high = (high + scramble(~hash)) | 0;
		}

		subset.keyLow = low;
		subset.keyHigh = high;
	}

	private count({members, start, end}: Subset): void {
		const {codes, counts} = this;
		const pegs = this.pegPlaces.length;
		for (let cell = 0; cell < counts.length; cell++) counts[cell] = 0;
		for (let member = start; member < end; member++) {
			const code = codes[members[member]!]!;
			for (let peg = 0; peg < pegs; peg++) counts[colourAt(code, peg) * pegs + peg]!++;
		}
	}

	/** A peg's weight must not depend on the colours' names, so it knows each colour only by its total. */
	private placePegs(): void {
		const {counts, pegWeights} = this;
		const pegs = pegWeights.length;
		for (let peg = 0; peg < pegs; peg++) pegWeights[peg] = 0;
		for (let row = 0; row < counts.length; row += pegs) {
			let total = 0;
			for (let peg = 0; peg < pegs; peg++) total += counts[row + peg]!;
			for (let peg = 0; peg < pegs; peg++)
				pegWeights[peg]! += scramble((total << 12) + counts[row + peg]!) >>> 6;
		}

		rank(pegWeights, this.pegPlaces);
	}

	private nameColours(): void {
		const {counts, pegPlaces, colourWeights} = this;
		const pegs = pegPlaces.length;
		for (let colour = 0; colour < colourWeights.length; colour++) {
			let weight = 0;
			for (let peg = 0; peg < pegs; peg++) weight += counts[colour * pegs + peg]! << (4 * pegPlaces[peg]!);
			colourWeights[colour] = weight;
		}

		rank(colourWeights, this.colourNames);
	}
}
