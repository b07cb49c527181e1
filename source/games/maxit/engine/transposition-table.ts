// A transposition table with two-way buckets, which threads share without locks.
//
// An entry holds one bound on the value of taking one number from one set. It is filed under the set before
// the move, so all the moves of a node lie side by side in memory, and so do those of nodes that differ only in
// the current square.
//
// A slot is three words. The last is the entry, and the first two are the whole set, as its `high` and its check,
// each XORed with the entry. Part of one slot beside part of another, as two threads can leave them, therefore reads
// as a set drawn at random.
import {scramble} from '../../../common/scramble.js';
import {entryOf, slotWords, missing, rankOf, weightOf} from './entry.js';
import {sizeOf} from './ranks.js';

const leastBits = 16;
/** Each size of table has this many more bits than the last. */
const growthBits = 2;
/** The part for sets of `left` numbers has `2 ** (left - partLag)` entries, but at least `2 ** leastPartBits`. */
const partLag = 7;
const leastPartBits = 20;

/** All that a thread needs to use a table's entries. */
export type Entries = {readonly words: Int32Array; readonly bits: number; readonly salt: number};

/** The entries of no table, for a thread that is to let go of one. */
export const noEntries: Entries = {words: new Int32Array(0), bits: 0, salt: 0};

let {words, bits: tableBits, salt} = noEntries;

/** Turns `probe` and `store` to some entries, which may be another thread's. */
export function useEntries(entries: Entries): void {
	({words, bits: tableBits, salt} = entries);
}

/** Owns the memory of one table, which starts small and grows when asked. */
export class TranspositionTable {
	/**
	 * The memory of each size, made once and used again. Shared memory is freed only when every thread that has seen
	 * it collects its garbage, which an idle helper never does.
	 */
	readonly #memory = new Map<number, Int32Array>();
	#mostBits: number;
	#entries = noEntries;

	/** A table that never has more than `2 ** mostBits` entries. It must be cleared before use. */
	constructor(mostBits: number) {
		this.#mostBits = mostBits;
	}

	/** The entries as they are now. Growing and clearing replace them. */
	get entries(): Entries {
		return this.#entries;
	}

	/** How many entries there is room for. */
	get size(): number {
		return 2 ** this.#entries.bits;
	}

	/** Forgets everything, and goes back to the least size. */
	clear(): void {
		// A helper that has yet to stop still writes with the old salt, so what it writes matches nothing.
		this.#entries = {
			words: this.#emptyWords(leastBits),
			bits: leastBits,
			salt: scramble(this.#entries.salt + 1),
		};
	}

	/** Clears it, and files entries just as a new table would. Only for a table that no helper has ever been given. */
	reset(): void {
		this.#entries = noEntries;
		this.clear();
	}

	/** Makes room for so many entries, as far as the limit and the system allow, and keeps those that it has. */
	growTo(size: number): void {
		const old = this.#entries;
		let {bits} = old;
		while (2 ** bits < size && bits < this.#mostBits) bits += growthBits;
		if (bits === old.bits) return;
		try {
			this.#entries = {words: this.#emptyWords(bits), bits, salt: old.salt};
		} catch {
			this.#mostBits = bits - growthBits;
			return this.growTo(size);
		}

		useEntries(this.#entries);
		refile(old.words);
	}

	#emptyWords(bits: number): Int32Array {
		const memory =
			this.#memory.get(bits)?.fill(0) ?? new Int32Array(new SharedArrayBuffer(4 * slotWords * 2 ** bits));
		this.#memory.set(bits, memory);
		return memory;
	}
}

/** Stores the entries of a smaller table with the same salt. */
function refile(old: Int32Array): void {
	for (let slot = 0; slot < old.length; slot += slotWords) {
		const entry = old[slot + 2]!;
		if (entry === missing) continue;
		const high = old[slot]! ^ entry;
		const check = old[slot + 1]! ^ entry;
		// `checkOf` undoes itself, so it gives the set's `low` back.
		put(homeOf(check, sizeOf(high, checkOf(high, check))), high, check, entry);
	}
}

/** With a set's `high`, its key. No two sets have both alike. */
export function checkOf(high: number, low: number): number {
	return low ^ scramble(high ^ salt);
}

/**
 * Where a set of `left` numbers is filed. A small set is soon done and soon forgotten, and a trip to main memory
 * costs more than it saves, so in a large table the smaller the set, the smaller the part that it keeps to.
 */
export function homeOf(check: number, left: number): number {
	const bits = Math.max(leastPartBits, left - partLag);
	const place = scramble(check);
	return bits < tableBits ? (place >>> (32 - bits)) | (1 << bits) : place >>> (32 - tableBits);
}

/** One of the two slots that a move may have: `way` is 0 or 1. A set keeps to eight, or two lines of the cache. */
function slotOf(home: number, rank: number, way: number): number {
	return Math.imul(home ^ (rank & 7) ^ way, slotWords);
}

/** The entry for taking a rank from a set, or `missing`. */
export function probe(home: number, high: number, check: number, rank: number): number {
	for (let way = 0; way < 2; way++) {
		const slot = slotOf(home, rank, way);
		const entry = words[slot + 2]!;
		const mismatch =
			(words[slot]! ^ entry ^ high) | (words[slot + 1]! ^ entry ^ check) | (rankOf(entry) ^ rank);
		if (mismatch === 0) return entry;
	}

	return missing;
}

/** How much an entry deserves its slot. One that looks like the one being renewed goes first. */
function claim(slot: number, check: number, rank: number): number {
	const entry = words[slot + 2]!;
	return (words[slot + 1]! ^ entry) === check && rankOf(entry) === rank ? -1 : weightOf(entry);
}

function put(home: number, high: number, check: number, entry: number): void {
	const rank = rankOf(entry);
	const first = slotOf(home, rank, 0);
	const second = slotOf(home, rank, 1);
	const slot = claim(first, check, rank) <= claim(second, check, rank) ? first : second;
	words[slot] = high ^ entry;
	words[slot + 1] = check ^ entry;
	words[slot + 2] = entry;
}

/** Records a bound, in place of the lighter of two entries. The weight is from 1 to `heaviest`. */
export function store(
	home: number,
	high: number,
	check: number,
	rank: number,
	bound: number,
	isLower: boolean,
	weight: number,
): void {
	put(home, high, check, entryOf(rank, bound, isLower, weight));
}
