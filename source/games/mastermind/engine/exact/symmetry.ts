// Symmetry reduction: of the guesses that a symmetry of the set relates, only the first is tried.
import type {Shape} from '../../code.js';
import type {Deadline} from '../../../../search/deadline.js';
import {colourAt, rearranged, type Packed} from '../codes.js';

/** A new place for each peg and a new name for each colour. */
type Rearrangement = {readonly pegPlaces: Int32Array; readonly colourNames: Int32Array};

function unchanged(length: number): Int32Array {
	const places = new Int32Array(length);
	for (let index = 0; index < length; index++) places[index] = index;
	return places;
}

/** For each peg, how often each colour is on it. */
function countColours({pegs, colours}: Shape, codes: Int32Array): number[][] {
	const counts: number[][] = [];
	for (let peg = 0; peg < pegs; peg++) {
		const row = new Array<number>(colours).fill(0);
		for (let index = 0; index < codes.length; index++) row[colourAt(codes[index]!, peg)]!++;
		counts.push(row);
	}

	return counts;
}

/** The rearrangements that keep these counts, one for each order of the pegs that has any. */
function keepingCounts(counts: readonly number[][], colours: number): Rearrangement[] {
	const found: Rearrangement[] = [];
	const squares = counts.map(row => row.reduce((sum, count) => sum + count * count, 0));

	function nameColours(pegPlaces: readonly number[]): void {
		const colourNames = new Int32Array(colours);
		const unused = [...unchanged(colours)];
		for (let colour = 0; colour < colours; colour++) {
			const at = unused.findIndex(name =>
				pegPlaces.every((place, peg) => counts[place]![name] === counts[peg]![colour]),
			);
			if (at < 0) return;
			colourNames[colour] = unused.splice(at, 1)[0]!;
		}

		found.push({pegPlaces: Int32Array.from(pegPlaces), colourNames});
	}

	function placePegs(places: readonly number[]): void {
		if (places.length === counts.length) return nameColours(places);
		for (let place = 0; place < counts.length; place++) {
			if (squares[place] === squares[places.length] && !places.includes(place)) placePegs([...places, place]);
		}
	}

	placePegs([]);
	return found;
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
		const set = new Set(codes);
		const holds = ({pegPlaces, colourNames}: Rearrangement): boolean => {
			deadline.spend(8 * codes.length);
			return codes.every(code => set.has(rearranged(code, pegPlaces, colourNames)));
		};

		const swaps = (colour: number, other: number): boolean => {
			if (counts.some(row => row[colour] !== row[other])) return false;
			const colourNames = unchanged(colours);
			colourNames[colour] = other;
			colourNames[other] = colour;
			return holds({pegPlaces: unchanged(pegs), colourNames});
		};

		this.rearrangements = keepingCounts(counts, colours).filter(holds);
		this.names = new Int32Array(colours);
		this.twins = new Int32Array(colours);
		for (let colour = 0; colour < colours; colour++) {
			this.twins[colour]! |= 1 << colour;
			for (let other = 0; other < colour; other++) {
				if (!swaps(colour, other)) continue;
				this.twins[colour]! |= 1 << other;
				this.twins[other]! |= 1 << colour;
			}
		}
	}

	/** Whether a guess that comes before this one, in the order of the labels, is known to be as good. */
	hasEarlierTwin(guess: Packed): boolean {
		for (const {pegPlaces, colourNames} of this.rearrangements) {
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
