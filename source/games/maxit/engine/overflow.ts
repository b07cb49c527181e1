// The smallest numbers of a board of more than 64, which have no place in a set's two words. A search seldom needs
// them, so it does not hand them down: there is one set of them, which it changes as it goes.
import {scramble} from '../../../common/scramble.js';
import {withBoard, type Board} from './board.js';
import {none, setWords, sidedLimit, topBit} from './ranks.js';

let hash = 0;
let lastRank = 0;

const {set, overflowMove} = withBoard(({reachWords}) => {
	const set = new Int32Array(setWords);

	function overflowMove(from: number, after: number): number {
		const start = Math.max(none, after);
		if (start >= lastRank) return none;
		for (let word = start >> 5, mask = 0x7fff_ffff >> start; word < setWords; word++, mask = -1) {
			const moves = set[word]! & reachWords[word * sidedLimit + from]! & mask;
			if (moves !== 0) return (word << 5) + Math.clz32(moves);
		}

		return none;
	}

	return {set, overflowMove};
});

export {
	/** The largest number of the overflow that is open `from` a side plus a rank and ranks `after` another, or `none`. */
	overflowMove,
};

/** Takes a number or puts it back, if it is of the overflow. */
export function toggleOverflow(rank: number): void {
	if (rank < none) return;
	set[rank >> 5]! ^= topBit >>> rank;
	hash ^= scramble(rank);
}

/** A hash of the numbers left in the overflow. Two sets may have the same, which an estimate can risk. */
export function overflowHash(): number {
	return hash;
}

/** Sets the overflow to that of the loaded board. A search that was broken off has not put its numbers back. */
export function loadOverflow({ranks}: Board): void {
	set.fill(0);
	hash = 0;
	lastRank = ranks.at(-1)!;
	ranks.forEach(toggleOverflow);
}
