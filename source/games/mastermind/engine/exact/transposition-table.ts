// A lockless transposition table, in buckets of four.
import type {Subset} from './subset.js';

/** A slot holds the two halves of a key, and an entry: twice the lower bound, plus one if that is exact. */
const slotLength = 4;
const bucketLength = 4 * slotLength;

const fewestSlots = 2 ** 14;
const mostSlots = 2 ** 21;

/**
 * Memory for a table of about so many sets, which threads can share: `old`, if that is large enough. Too much
 * would slow a short search, which pays for the first touch of every page.
 */
export function transpositionMemory(sets: number, old?: SharedArrayBuffer): SharedArrayBuffer {
	const slots = 2 ** Math.ceil(Math.log2(Math.min(mostSlots, Math.max(fewestSlots, sets))));
	const bytes = slots * slotLength * Int32Array.BYTES_PER_ELEMENT;
	return old && old.byteLength >= bytes ? old : new SharedArrayBuffer(bytes);
}

/**
 * Remembers what is proven about sets of codes, by 64-bit key. It needs no locks: each half of a key is stored
 * mixed with the entry, so a slot that two threads wrote at once matches no key.
 */
export class TranspositionTable {
	private readonly slots: Int32Array;
	private readonly bucketMask: number;

	constructor(memory: SharedArrayBuffer) {
		this.slots = new Int32Array(memory);
		this.bucketMask = this.slots.length - bucketLength;
	}

	/** Raises the subset's lower bound to what is remembered, if that is higher. */
	recall(subset: Subset): void {
		const {slots} = this;
		const {keyLow, keyHigh} = subset;
		const bucket = keyLow & this.bucketMask;
		for (let slot = bucket; slot < bucket + bucketLength; slot += slotLength) {
			const entry = slots[slot + 2]!;
			if ((slots[slot]! ^ entry) !== keyLow || (slots[slot + 1]! ^ entry) !== keyHigh) continue;
			if (entry > 2 * subset.lowerBound) {
				subset.lowerBound = entry >> 1;
				subset.exact = (entry & 1) === 1;
			}
		}
	}

	/** Keeps the subset's lower bound. A full bucket gives up its cheapest set, which is the quickest to solve again. */
	remember({keyLow, keyHigh, lowerBound, exact}: Subset): void {
		const {slots} = this;
		const entry = 2 * lowerBound + Number(exact);
		const bucket = keyLow & this.bucketMask;
		let chosen = bucket;
		for (let slot = bucket; slot < bucket + bucketLength; slot += slotLength) {
			const held = slots[slot + 2]!;
			if ((slots[slot]! ^ held) === keyLow && (slots[slot + 1]! ^ held) === keyHigh) {
				if (held >= entry) return;
				chosen = slot;
				break;
			}

			if (held < slots[chosen + 2]!) chosen = slot;
		}

		slots[chosen] = keyLow ^ entry;
		slots[chosen + 1] = keyHigh ^ entry;
		slots[chosen + 2] = entry;
	}
}
