// Depth-limited null-window search with late-move reductions. It asks the same question as a proof: is the value
// `target` or more? But it stops at a depth, and sooner the further a move falls short of the target, so its answers
// prove nothing. It has a bit for every number of the largest board, in one set that it changes as it goes.
import {scramble} from '../../scramble.js';
import {withBoard, type Board} from './board.js';
import {loadHorizon} from './horizon.js';
import {visit} from './nodes.js';
import {capacity, largest, none, otherSide, setWords, sidedLimit, topBit, unbounded} from './ranks.js';
import {
	boundOf,
	checkOf,
	homeOf,
	isLowerBound,
	missing,
	probe,
	settles,
	store,
	weightOf,
} from './transposition-table.js';

/** On a usual board, a move this far below the largest is not worth trying first. */
const usualContention = 12;
/** Nearer the horizon than this, a search is quicker than the table. */
const tableDepth = 4;
/** Further on than this, an estimated line is mostly chance. */
const lineLength = 6;

let contention = 0;
/** The shortfall that costs a move two plies of depth, as a reciprocal in 1024ths. */
let reduction = 0;

const {set, worths, toggle, staticValue, estimateMove, likelyLine} = withBoard(({numbers, reachWords}) => {
	/** The numbers left at the node in hand. */
	const set = new Int32Array(setWords);
	const worths = new Int32Array(sidedLimit);

	/** Takes a number, or puts it back. */
	function toggle(rank: number): void {
		set[rank >> 5]! ^= topBit >>> rank;
	}

	/** A word of the moves that are open `from` a side plus a rank. */
	function movesIn(word: number, from: number): number {
		return set[word]! & reachWords[word * sidedLimit + from]!;
	}

	function largestMove(from: number): number {
		const rank = largest(movesIn(0, from), movesIn(1, from));
		return rank === none ? moveAfter(from, none) : rank;
	}

	/** The largest move whose rank comes after a given one, or `none`. */
	function moveAfter(from: number, rank: number): number {
		let word = rank >> 5;
		let moves = movesIn(word, from) & (0x7fff_ffff >> rank);
		while (moves === 0) {
			if (++word === setWords) return none;
			moves = movesIn(word, from);
		}

		return (word << 5) + Math.clz32(moves);
	}

	/** The check of the set. The words for the smallest numbers are hashed into it, which an estimate can risk. */
	function checkOfSet(): number {
		return checkOf(set[0]!, set[1]! ^ scramble(set[2]! ^ scramble(set[3]!)));
	}

	function staticValue(side: number, rank: number): number {
		const answerer = side ^ otherSide;
		return numbers[rank]! - worths[answerer + largestMove(answerer + rank)]!;
	}

	/** The move to try first after the rank `at`, or `none`. */
	function favourite(side: number, at: number, target: number, useTable: boolean): number {
		const check = useTable ? checkOfSet() : 0;
		const home = useTable ? homeOf(check, capacity) : 0;
		let choice = largestMove(side + at);
		let best = -unbounded;
		const least = numbers[choice]! - contention;
		for (let rank = choice; rank !== none && numbers[rank]! >= least; rank = moveAfter(side + at, rank)) {
			let score = staticValue(side, rank);
			if (useTable) {
				// A move that came near the target before goes first, the more so the deeper that search was.
				const entry = probe(home, set[0]!, check, rank);
				if (isLowerBound(entry) && 3 * (target - boundOf(entry)) <= contention)
					score = weightOf(entry) * unbounded + boundOf(entry);
			}

			if (score > best) {
				best = score;
				choice = rank;
			}
		}

		return choice;
	}

	function estimateMove(side: number, rank: number, target: number, depth: number): number {
		if (depth <= 1) return staticValue(side, rank);
		const number = numbers[rank]!;
		toggle(rank);
		const reply = lookAhead(side ^ otherSide, rank, number - target + 1, depth - 1);
		toggle(rank);
		return number - reply;
	}

	function lookAhead(side: number, at: number, target: number, depth: number): number {
		visit();
		const useTable = depth >= tableDepth;
		const first = favourite(side, at, target, useTable);
		if (first === none) return 0;
		if (depth === 1) return staticValue(side, first);

		const high = set[0]!;
		const check = useTable ? checkOfSet() : 0;
		const home = useTable ? homeOf(check, capacity) : 0;
		const weight = (depth + 1) >> 1;
		let best = -unbounded;
		for (let rank = first; rank !== none;) {
			let value = staticValue(side, rank);
			const reduced = depth - 2 * ((Math.max(0, target - value) * reduction) >> 10);
			if (reduced > 1 || (rank === first && useTable)) {
				const entry = useTable ? probe(home, high, check, rank) : missing;
				value = boundOf(entry);
				if (weightOf(entry) < weight || !settles(entry, target)) {
					// A move that did well before gets the full depth at once, and any other once it surprises.
					const tried = rank === first && isLowerBound(entry) ? depth : reduced;
					value = estimateMove(side, rank, target, tried);
					if (tried < depth && value >= target) value = estimateMove(side, rank, target, depth);
					if (useTable) store(home, high, check, rank, value, value >= target, weight);
				}
			}

			if (value >= target) return value;
			best = Math.max(best, value);
			rank = rank === first ? largestMove(side + at) : moveAfter(side + at, rank);
			if (rank === first) rank = moveAfter(side + at, rank);
		}

		return best;
	}

	function likelyLine(first: number, firstValue: number): number[] {
		const line = [];
		let side = 0;
		let value = firstValue;
		for (
			let rank = first;
			rank !== none && line.length < lineLength;
			rank = favourite(side, rank, value, true)
		) {
			line.push(rank);
			toggle(rank);
			side ^= otherSide;
			value = (numbers[rank]! - value) | 0;
		}

		line.forEach(toggle);
		return line;
	}

	return {set, worths, toggle, staticValue, estimateMove, likelyLine};
});

export {
	/** The value to a side of taking a rank, as it looks with no search. */
	staticValue,
	/** Estimates on which side of `target` the value of taking a rank lies, `depth` moves deep. */
	estimateMove,
	/** The ranks of the play that the table in use expects from a first move of some value. */
	likelyLine,
};

/** Goes back to the loaded position, which a search that was broken off has not done. */
export function returnToRoot({ranks}: Board): void {
	set.fill(0);
	ranks.forEach(toggle);
}

/** Prepares the look-ahead for the loaded board. */
export function loadLookahead(board: Board): void {
	returnToRoot(board);
	loadHorizon(board, worths);
	contention = Math.ceil(usualContention * board.scale);
}

/** Sets the reductions for a search of so many milliseconds. With more time it can afford to be less selective. */
export function loadReductions({scale}: Board, ms: number): void {
	reduction = Math.round(1024 / (scale * (1.3 + Math.log10(1 + ms) / 2)));
}
