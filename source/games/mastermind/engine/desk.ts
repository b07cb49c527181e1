import type {Packed} from './codes.js';
import type {Subset} from './subset.js';

/** Threads divide the guesses of sets of at least this size. Smaller ones are solved too soon to bother. */
const smallestShared = 24;
/** Large sets occur only near the top of the search, well within this many guesses. */
const depths = 32;
const closedAt = 2 * depths;

/** Memory for the desks of two threads. */
export function deskMemory(): SharedArrayBuffer {
	return new SharedArrayBuffer((closedAt + 1) * Int32Array.BYTES_PER_ELEMENT);
}

/**
 * Two threads run the same search with one memo. Each shows on its desk which guess it is pricing, and the other
 * leaves that guess until last, when the memo has the answer. A desk that is misread only changes the order.
 */
export class Desk {
	private readonly cells: Int32Array;

	constructor(
		memory: SharedArrayBuffer,
		private readonly side: 0 | 1,
	) {
		this.cells = new Int32Array(memory);
	}

	/** Shows that this thread is about to price a guess, unless the other thread already is. */
	claim({size, keyLow}: Subset, guess: Packed, depth: number): boolean {
		if (size < smallestShared) return true;
		const place = 2 * (depth % depths);
		const tag = keyLow ^ guess;
		if (Atomics.load(this.cells, place + 1 - this.side) === tag) return false;
		Atomics.store(this.cells, place + this.side, tag);
		return true;
	}

	/** Tells the other thread that the search is over. */
	close(): void {
		Atomics.store(this.cells, closedAt, 1);
	}

	isClosed(): boolean {
		return Atomics.load(this.cells, closedAt) === 1;
	}
}
