// A pairing bound for classic rules that knows where the mover is: a Lagrangian relaxation, with a potential, or
// toll, on each of the mover's lines. Any tolls give a true bound, and subgradient descent looks for good ones.
// docs/maxit-engine.md has the proof.
import {withBoard, type Board} from './board.js';
import {largest, otherSide, unbounded} from './ranks.js';
import * as tables from './toll-tables.js';
import {comparisonsOf, firstLineOf, loadLines, loadTollTables} from './toll-tables.js';

/** Tolls are whole notches, of this many points on a usual board. That is a quarter point with the 1982 tiles. */
const usualNotch = 0.5;

let size = 0;
/** In sixteenths of a point. */
let notch = 0;
/** A bit for the line in which the game ends, among those of both sides. */
let lastLine = 0;

const {loadTolls, tollBound} = withBoard(({bitHigh, bitLow}) => {
	// Captured here, these are built into the machine code.
	const {mostLines, fractionBits, mostToll, differences, countWidth} = tables;
	const {lineOf, larger, sums} = tables.tollTables;
	/** A step aims this many notches below what is enough, since it mostly gains less than it promises. */
	const overshoot = 4;
	/** The longest first step of a descent. A longer one spoils the tolls for the nodes that follow. */
	const longestStep = 12;
	/** Each step may be this much less long than the one before, so that the descent settles. */
	const slowing = 2;
	/** The shortest step. With less, the descent stalls where the bound has a kink. */
	const shortestStep = 2;

	/** The squares of each line that hold a number of the set in hand. */
	const filled = new Int32Array(2 * mostLines);
	let heldHigh = 0;
	let heldLow = 0;
	/** A toll for each of the mover's lines, for each line that the mover may start in. They last from node to node. */
	const tolls = new Int32Array(2 * mostLines * mostLines);
	/** By how much the bound falls as each toll rises, which is always even. V8 is slower with an array of 16 or less. */
	const slopes = new Int32Array(2 * mostLines);
	/** The sum of their squares. */
	let steepness = 0;

	function loadTolls(board: Board): boolean {
		const {position, scale} = board;
		if (position.reach === 'both' || position.current === null) return false;
		lastLine = loadLines(board, position.current);
		if ((lastLine & (lastLine - 1)) !== 0) return false;
		({size} = position);
		notch = Math.ceil(usualNotch * scale * (1 << fractionBits));
		loadTollTables(board, notch);
		tolls.fill(0);
		filled.fill(0);
		heldHigh = 0;
		heldLow = 0;
		return true;
	}

	/** Takes a set in hand. It mostly differs from the last by a number or two. */
	function hold(high: number, low: number): void {
		let changedHigh = high ^ heldHigh;
		let changedLow = low ^ heldLow;
		heldHigh = high;
		heldLow = low;
		while ((changedHigh | changedLow) !== 0) {
			const rank = largest(changedHigh, changedLow);
			changedHigh ^= bitHigh[rank]!;
			changedLow ^= bitLow[rank]!;
			filled[lineOf[rank]!]! ^= 1 << lineOf[otherSide + rank]!;
			filled[mostLines + lineOf[otherSide + rank]!]! ^= 1 << lineOf[rank]!;
		}
	}

	/**
	 * The bound in sixteenths, for a mover whose lines start at `first` and tolls at `from`. It sets `slopes` and
	 * `steepness`. A number is the smaller of its pair if an odd count of those in the answerer's line are larger.
	 *
	 * Half of a proof's time is spent here, so the loop over the other lines is unrolled. A loop within the loop would
	 * also stop V8 from building the arrays into the code.
	 */
	function sumGaps(first: number, from: number, startBit: number, endBit: number): number {
		const lines = size;
		const filled0 = filled[first]!;
		const filled1 = filled[(first + 1) | 0]!;
		const filled2 = filled[(first + 2) | 0]!;
		const filled3 = filled[(first + 3) | 0]!;
		const filled4 = filled[(first + 4) | 0]!;
		const filled5 = filled[(first + 5) | 0]!;
		const filled6 = filled[(first + 6) | 0]!;
		const filled7 = filled[(first + 7) | 0]!;
		const place0 = tolls[from]!;
		const place1 = (tolls[(from + 1) | 0]! + differences) | 0;
		const place2 = (tolls[(from + 2) | 0]! + 2 * differences) | 0;
		const place3 = (tolls[(from + 3) | 0]! + 3 * differences) | 0;
		const place4 = (tolls[(from + 4) | 0]! + 4 * differences) | 0;
		const place5 = (tolls[(from + 5) | 0]! + 5 * differences) | 0;
		const place6 = (tolls[(from + 6) | 0]! + 6 * differences) | 0;
		const place7 = (tolls[(from + 7) | 0]! + 7 * differences) | 0;
		let points = 0;
		let notches = 0;
		let squaredSlopes = 0;
		for (let index = 0; index < lines; index++) {
			const line = (first + index) | 0;
			const toll = tolls[(from + index) | 0]!;
			const at = (comparisonsOf(line) - toll) | 0;
			let smaller =
				(larger[(at + place0) | 0]! & filled0) ^
				(larger[(at + place1) | 0]! & filled1) ^
				(larger[(at + place2) | 0]! & filled2) ^
				(larger[(at + place3) | 0]! & filled3) ^
				(larger[(at + place4) | 0]! & filled4) ^
				(larger[(at + place5) | 0]! & filled5) ^
				(larger[(at + place6) | 0]! & filled6) ^
				(larger[(at + place7) | 0]! & filled7);
			if (lines > 8) {
				smaller ^= larger[at + 8 * differences + tolls[from + 8]!]! & filled[first + 8]!;
				smaller ^= larger[at + 9 * differences + tolls[from + 9]!]! & filled[first + 9]!;
			}

			const squares = filled[line]!;
			const part = line << mostLines;
			const sum = (sums[part | (squares & ~smaller)]! - sums[part | (squares & smaller)]!) | 0;
			const count = (sum << (32 - countWidth)) >> (32 - countWidth);
			const slope = (count + ((endBit >> index) & 1) - ((startBit >> index) & 1)) | 0;
			slopes[index] = slope;
			points = (points + sum - count) | 0;
			notches = (notches + Math.imul(slope, toll)) | 0;
			squaredSlopes = (squaredSlopes + Math.imul(slope, slope)) | 0;
		}

		steepness = squaredSlopes;
		return ((points >> (countWidth - fractionBits)) - Math.imul(notches, notch)) | 0;
	}

	/**
	 * Polyak's step: moves the tolls half as far again as would take `excess` off the bound if the slopes held. A step
	 * is in notches, for a slope of 2.
	 */
	function descend(from: number, excess: number, longest: number): void {
		const wanted = ((3 * (excess + overshoot * notch)) / (steepness * notch)) | 0;
		const step = Math.max(shortestStep, Math.min(longest, wanted));
		for (let index = 0; index < size; index++) {
			const toll = (tolls[(from + index) | 0]! + Math.imul(step, slopes[index]! >> 1)) | 0;
			tolls[(from + index) | 0] = Math.max(-mostToll, Math.min(mostToll, toll));
		}
	}

	function tollBound(
		high: number,
		low: number,
		answerer: number,
		at: number,
		enough: number,
		tries: number,
	): number {
		hold(high, low);
		const mover = answerer ^ otherSide;
		const first = firstLineOf(mover);
		const start = lineOf[mover + at]!;
		const from = (first + start) * mostLines;
		let best = unbounded;
		for (let tried = 0; tried < tries; tried++) {
			const total = sumGaps(first, from, 1 << start, lastLine >> first);
			best = Math.min(best, total >> fractionBits);
			if (best <= enough || steepness === 0) break;
			descend(from, total - (enough << fractionBits), longestStep - slowing * tried);
		}

		return best;
	}

	return {loadTolls, tollBound};
});

export {
	/** Prepares `tollBound` for the loaded board, and tells whether it applies: the game can end in one line only. */
	loadTolls,
	/**
	 * The most that the mover can gain from a set of numbers, after an `answerer` (a side) has taken the rank `at`. It
	 * makes so many `tries` at the tolls, but stops once the bound is no more than `enough`.
	 */
	tollBound,
};
