import {colourLabels, type Code} from '../code.js';

/** A code as a number: four bits for each peg's colour, with the first peg lowest. */
export type Packed = number;

/** The colour of one peg, counted from 0. */
export function colourAt(code: Packed, peg: number): number {
	return (code >> (4 * peg)) & 15;
}

/** The code with one peg changed to `colour`. */
export function withColour(code: Packed, peg: number, colour: number): Packed {
	return (code & ~(15 << (4 * peg))) | (colour << (4 * peg));
}

/** The code with each peg moved to a new place and each colour renamed. */
export function rearranged(code: Packed, pegPlaces: Int32Array, colourNames: Int32Array): Packed {
	let image = 0;
	for (let peg = 0; peg < pegPlaces.length; peg++) {
		image |= colourNames[colourAt(code, peg)]! << (4 * pegPlaces[peg]!);
	}

	return image;
}

/** A typed code as a number. */
export function pack(code: Code): Packed {
	return [...code].reduce((packed, label, peg) => withColour(packed, peg, colourLabels.indexOf(label)), 0);
}

/** A code as it is typed. */
export function unpack(code: Packed, pegs: number): Code {
	let text = '';
	for (let peg = 0; peg < pegs; peg++) text += colourLabels.charAt(colourAt(code, peg));
	return text;
}

/**
 * The colours of a code without their order. Bit `c` says that colour `c` occurs, bit `c + 10` that it occurs
 * twice and bit `c + 20` three times, so the bits that two tallies share count the pegs that the codes have in
 * common. The sign bit says that some colour occurs more often than a tally can tell.
 */
export type Tally = number;

/** The tally after one more peg of `colour`. */
export function withPeg(tally: Tally, colour: number): Tally {
	const bits = 0x10_04_01 << colour;
	const unused = bits & ~tally;
	return tally | (unused === 0 ? 1 << 31 : unused & -unused);
}

/** The tally of a code. */
export function tallyOf(code: Packed, pegs: number): Tally {
	let tally = 0;
	for (let peg = 0; peg < pegs; peg++) tally = withPeg(tally, colourAt(code, peg));
	return tally;
}

/** Some codes, and the tally of each. */
export type CodeList = {readonly codes: Int32Array; readonly tallies: Int32Array};

/** A list to be filled in. */
export function listOfSize(size: number): CodeList {
	return {codes: new Int32Array(size), tallies: new Int32Array(size)};
}
