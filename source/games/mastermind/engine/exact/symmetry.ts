// Symmetry reduction: of the guesses that a symmetry of the set relates, only the first is tried.
import {scramble} from '../../../../common/scramble.js';
import type {Shape} from '../../code.js';
import type {Deadline} from '../../../../search/deadline.js';
import {colourAt, rearranged, type Packed} from '../codes.js';
import {countCodes} from '../listing.js';

/** A new place for each peg and a new name for each colour. */
type Rearrangement = {readonly pegPlaces: Int32Array; readonly colourNames: Int32Array};

function unchanged(length: number): Int32Array {
	const places = new Int32Array(length);
	for (let index = 0; index < length; index++) places[index] = index;
	return places;
}

function swapped(places: Int32Array, first: number, second: number): Int32Array {
	const copy = places.slice();
	copy[first] = places[second]!;
	copy[second] = places[first]!;
	return copy;
}

/** For each peg, how often each colour is on it. */
function countColours({pegs, colours}: Shape, codes: Int32Array): Int32Array[] {
	const counts: Int32Array[] = [];
	for (let peg = 0; peg < pegs; peg++) {
		const row = new Int32Array(colours);
		for (let index = 0; index < codes.length; index++) row[colourAt(codes[index]!, peg)]!++;
		counts.push(row);
	}

	return counts;
}

/** For each colour, a hash of how often it is on each peg once the pegs are moved. A symmetry keeps these. */
function profilesOf(counts: readonly Int32Array[], pegPlaces: Int32Array): Int32Array {
	const profiles = new Int32Array(counts[0]!.length);
	for (let peg = 0; peg < counts.length; peg++) {
		const row = counts[peg]!;
		for (let colour = 0; colour < row.length; colour++)
			profiles[colour]! += scramble(8 * row[colour]! + pegPlaces[peg]!) >>> 6;
	}

	return profiles;
}

/** The orders of the pegs that move each to a peg with much the same counts. */
function pegOrders(counts: readonly Int32Array[]): Int32Array[] {
	const squares = counts.map(row => row.reduce((sum, count) => sum + count * count, 0));
	const orders = [unchanged(counts.length)];
	for (let peg = 1; peg < counts.length; peg++) {
		for (const order of orders.slice()) {
			for (let other = 0; other < peg; other++)
				if (squares[other] === squares[peg]) orders.push(swapped(order, peg, other));
		}
	}

	return orders;
}

/** The first renaming of the colours that turns some profiles into others, if there is one. */
function renaming(from: Int32Array, to: Int32Array): Int32Array | undefined {
	const unused = to.slice();
	const names = new Int32Array(from.length);
	for (let colour = 0; colour < from.length; colour++) {
		const name = unused.indexOf(from[colour]!);
		if (name < 0) return undefined;
		names[colour] = name;
		unused[name] = -1;
	}

	return names;
}

/** Whether a rearrangement turns each of the codes into one of them. `set` holds the same codes. */
function keeps(
	codes: Int32Array,
	set: ReadonlySet<Packed>,
	{pegPlaces, colourNames}: Rearrangement,
): boolean {
	for (let index = 0; index < codes.length; index++)
		if (!set.has(rearranged(codes[index]!, pegPlaces, colourNames))) return false;
	return true;
}

/**
 * The rearrangements of pegs and colours that turn a set of codes into itself. Two guesses that one of them
 * relates split the set alike, so only one need be tried. Each is checked against the codes, not derived from
 * the clues, so it also holds for `pegs` feedback: marking from the left changes how an answer is spelt when
 * pegs move, but not which codes share it.
 */
export class Symmetry {
	private readonly rearrangements: Rearrangement[];
	/** For each colour, a bit for each colour that it can be swapped with, itself included. */
	private readonly twins: Int32Array;
	private readonly names: Int32Array;

	constructor(
		private readonly shape: Shape,
		codes: Int32Array,
		deadline: Deadline,
	) {
		const {pegs, colours} = shape;
		const counts = countColours(shape, codes);
		// Every rearrangement keeps the set of all codes, which has the most of them to check.
		const set = codes.length < countCodes(shape) ? new Set(codes) : undefined;
		const holds = (rearrangement: Rearrangement): boolean => {
			if (!set) return true;
			deadline.spend(8 * codes.length);
			return keeps(codes, set, rearrangement);
		};

		const identity = {pegPlaces: unchanged(pegs), colourNames: unchanged(colours)};
		const profiles = profilesOf(counts, identity.pegPlaces);
		this.rearrangements = [identity];
		for (const pegPlaces of pegOrders(counts).slice(1)) {
			const colourNames = renaming(profilesOf(counts, pegPlaces), profiles);
			if (colourNames && holds({pegPlaces, colourNames})) this.rearrangements.push({pegPlaces, colourNames});
		}

		// A twin of a twin is a twin, so each colour is known by the first of its own.
		const firsts = identity.colourNames.map(colour =>
			profiles.findIndex(
				(profile, other) =>
					other === colour ||
					(profile === profiles[colour] &&
						holds({
							pegPlaces: identity.pegPlaces,
							colourNames: swapped(identity.colourNames, colour, other),
						})),
			),
		);
		this.twins = firsts.map(first =>
			firsts.reduce((bits, other, colour) => bits | (Number(other === first) << colour), 0),
		);
		this.names = new Int32Array(colours);
	}

	/** Whether a guess that comes before this one, in the order of the labels, is known to be as good. */
	hasEarlierTwin(guess: Packed): boolean {
		const {rearrangements} = this;
		for (let index = 0; index < rearrangements.length; index++) {
			const {pegPlaces, colourNames} = rearrangements[index]!;
			if (this.canPrecede(rearranged(guess, pegPlaces, colourNames), guess)) return true;
		}

		return false;
	}

	/** Whether `image` comes before `guess` once each of its colours is swapped for the lowest twin still free. */
	private canPrecede(image: Packed, guess: Packed): boolean {
		const {names, twins} = this;
		let named = 0;
		let taken = 0;
		for (let peg = 0; peg < this.shape.pegs; peg++) {
			const colour = colourAt(image, peg);
			if ((named & (1 << colour)) === 0) {
				const free = twins[colour]! & ~taken;
				names[colour] = 31 - Math.clz32(free & -free);
				named |= 1 << colour;
				taken |= free & -free;
			}

			if (names[colour] !== colourAt(guess, peg)) return names[colour]! < colourAt(guess, peg);
		}

		return false;
	}
}
