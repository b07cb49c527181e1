// A pairing bound for classic rules that knows where the mover is: a Lagrangian relaxation, with a potential, or
// toll, on each of the mover's lines. Any tolls give a true bound, and subgradient descent looks for good ones.
// docs/maxit-engine.md has the proof.
import {withBoard, type Board} from './board.js';
import {largest, otherSide, sidedLimit, unbounded} from './ranks.js';

/** Tolls are in sixteenths of a point. */
const fractionBits = 4;
/** A line's number fits in this many bits. */
const lineBits = 4;
const lineMask = (1 << lineBits) - 1;
/** Far more than a useful toll, and little enough that no sum overflows. */
const mostToll = 1 << 20;
/** The tolls carry over from node to node, so more steps than this save fewer nodes than they cost. */
const mostSteps = 5;
/** On a usual board, a step of more points than this spoils the tolls for the nodes that follow. */
const usualStride = 2.5;

let size = 0;
let stride = 0;
/** The line in which the game ends, among those of the side that is then to move. */
let lastLine = 0;

const {loadTolls, tollBound} = withBoard(({numbers, bitHigh, bitLow}) => {
	/** At `side + rank`, the line in which that side can take that number. */
	const lineOf = new Int32Array(sidedLimit);
	/** At `side + line`, the numbers of the line and its toll. */
	const lineHigh = new Int32Array(sidedLimit);
	const lineLow = new Int32Array(sidedLimit);
	const tolls = new Int32Array(sidedLimit);
	/** By how much the bound falls as each of the mover's tolls rises. */
	const slopes = new Int32Array(1 << lineBits);
	/** One of the answerer's lines, largest first: each number less its toll, and below that the mover's line. */
	const sorted = new Int32Array(1 << lineBits);
	/** Three words a pair: the mover's lines for its two numbers, and their gap before tolls. */
	const pairs = new Int32Array(sidedLimit);

	function loadTolls({position, ranks, squares, scale}: Board): boolean {
		const {reach, current} = position;
		if (reach === 'both' || current === null) return false;
		({size} = position);
		stride = Math.ceil(usualStride * scale * (1 << fractionBits));
		const lineAt = (side: number, square: number): number =>
			(reach === 'row') === (side === 0) ? Math.floor(square / size) : square % size;
		for (const words of [lineHigh, lineLow, tolls]) words.fill(0);
		// Play is a trail through the lines, with the numbers for edges and one more edge into the first line. It can
		// end only where the count of edges is odd. The bits for side 0's lines come first.
		let odd = 1 << lineAt(0, current);
		for (const rank of ranks) {
			for (const side of [0, otherSide]) {
				const line = lineAt(side, squares[rank]!);
				lineOf[side + rank] = line;
				lineHigh[side + line]! |= bitHigh[rank]!;
				lineLow[side + line]! |= bitLow[rank]!;
				odd ^= 1 << (side === 0 ? line : size + line);
			}
		}

		lastLine = (31 - Math.clz32(odd)) % size;
		return (odd & (odd - 1)) === 0;
	}

	/** Fills `sorted` with some numbers, by insertion, and counts them. */
	function sortLine(high: number, low: number, mover: number): number {
		let count = 0;
		while ((high | low) !== 0) {
			const rank = largest(high, low);
			high ^= bitHigh[rank]!;
			low ^= bitLow[rank]!;
			const line = lineOf[mover + rank]!;
			const key = (((numbers[rank]! << fractionBits) - tolls[mover + line]!) << lineBits) | line;
			let place = count++;
			for (; place > 0 && sorted[place - 1]! < key; place--) sorted[place] = sorted[place - 1]!;
			sorted[place] = key;
		}

		return count;
	}

	/** The number that a key in `sorted` stands for, with its toll given back. */
	function numberOf(key: number, mover: number): number {
		return (key >> lineBits) + tolls[mover + (key & lineMask)]!;
	}

	/** The sum of the gaps after tolls, in the first so many words of `pairs`. It sets `slopes` for that sum. */
	function sumGaps(words: number, mover: number): number {
		let total = 0;
		for (let line = 0; line < size; line++) slopes[line] = 0;
		for (let index = 0; index < words; index += 3) {
			const one = pairs[index]!;
			const other = pairs[index + 1]!;
			const gap = (pairs[index + 2]! - tolls[mover + one]! + tolls[mover + other]!) | 0;
			const sign = (gap >> 31) | 1;
			total = (total + Math.imul(gap, sign)) | 0;
			slopes[one]! += sign;
			slopes[other]! -= sign;
		}

		return total;
	}

	/** Polyak's step: moves the tolls as far as would take `excess` off the bound if the slopes held. */
	function descend(excess: number, mover: number): boolean {
		let steepness = 0;
		for (let line = 0; line < size; line++) steepness += Math.imul(slopes[line]!, slopes[line]!);
		if (steepness === 0) return false;
		const step = Math.min(stride, (excess / steepness) | 0);
		for (let line = 0; line < size; line++) {
			const toll = tolls[mover + line]! + Math.imul(step, slopes[line]!);
			tolls[mover + line] = Math.max(-mostToll, Math.min(mostToll, toll));
		}

		return true;
	}

	function tollBound(high: number, low: number, answerer: number, at: number, enough: number): number {
		const mover = answerer ^ otherSide;
		const start = lineOf[mover + at]!;
		let end = lastLine;
		let single = 0;
		let words = 0;
		for (let line = 0; line < size; line++) {
			const count = sortLine(high & lineHigh[answerer + line]!, low & lineLow[answerer + line]!, mover);
			let index = 0;
			for (; index + 1 < count; index += 2) {
				pairs[words++] = sorted[index]! & lineMask;
				pairs[words++] = sorted[index + 1]! & lineMask;
				pairs[words++] = numberOf(sorted[index]!, mover) - numberOf(sorted[index + 1]!, mover);
			}

			if (index < count) {
				end = sorted[index]! & lineMask;
				single = numberOf(sorted[index]!, mover);
			}
		}

		for (let steps = 0, best = unbounded; ; steps++) {
			const total = sumGaps(words, mover) + single + tolls[mover + start]! - tolls[mover + end]!;
			best = Math.min(best, total >> fractionBits);
			slopes[start]!--;
			slopes[end]!++;
			// The aim is a point below what is enough, since a step mostly gains less than it promises.
			const excess = total - ((enough - 1) << fractionBits);
			if (best <= enough || steps === mostSteps || !descend(excess, mover)) return best;
		}
	}

	return {loadTolls, tollBound};
});

export {
	/** Prepares `tollBound` for the loaded board, and tells whether it applies: the game can end in one line only. */
	loadTolls,
	/**
	 * The most that the mover can gain from a set of numbers, after an `answerer` (a side) has taken the rank `at`. It
	 * stops tightening the bound once that is no more than `enough`.
	 */
	tollBound,
};
