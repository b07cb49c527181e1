import {scramble} from '../../scramble.js';

// An entry holds one bound on the value of taking one number from one set. It is filed under the set before
// the move, so all the moves of a node lie side by side in memory, and so do those of nodes that differ only in
// the current square.
//
// An entry is two words. The second is its data, from the top bit down:
//
//     bound (12) | is a lower bound (1) | weight (5) | age (3) | check (11)
//
// The first is 32 more check bits, XORed with the data. Half of one entry beside half of another, as two
// threads can leave them, therefore fails the check like any stranger.

/** The greatest weight of an entry. */
export const heaviest = 31;
/** What `probe` gives when the table knows nothing. */
export const missing = 0;

const boundShift = 20;
const largestBound = 2047;
const lowerFlag = 1 << 19;
const weightShift = 14;
const ageShift = 11;
const ages = 8;
const ageMask = (ages - 1) << ageShift;
const checkMask = (1 << ageShift) - 1;
const mostBits = 25;
const leastBits = 16;
/** The part for sets of `left` numbers has `2 ** (left - partLag)` entries, but at least `2 ** leastPartBits`. */
const partLag = 7;
const leastPartBits = 14;

/** All that another thread needs to use the same entries. */
export type Table = {readonly words: Int32Array; readonly bits: number; readonly serial: number};

let words: Int32Array = new Int32Array(0);
let own: Int32Array | undefined;
let opened = 0;
let tableBits = 0;
let salt = 0;
let age = 0;

/**
 * Starts an empty table of about `entries` entries, 256 MB at most. Nothing is wiped: a new salt makes the old
 * entries strangers, and a new age lets them be replaced.
 */
export function openTable(entries: number): Table {
	// The system supplies pages as they are first touched, so a small table costs only its own size.
	own ??= new Int32Array(new SharedArrayBuffer(8 * 2 ** mostBits));
	const bits = Math.min(mostBits, Math.max(leastBits, Math.ceil(Math.log2(entries))));
	const table = {words: own, bits, serial: ++opened};
	useTable(table);
	return table;
}

/** Turns to a table that is open already, here or on another thread. */
export function useTable(table: Table): void {
	words = table.words;
	tableBits = table.bits;
	salt = scramble(table.serial);
	age = (table.serial % ages) << ageShift;
}

/** The first half of a set's key. */
export function checkOf(high: number, low: number): number {
	return low ^ scramble(high ^ salt);
}

/** The second half. No two sets have both halves alike. */
export function placeOf(high: number, check: number): number {
	return scramble(((high + salt) | 0) ^ Math.imul(check, 0x2c1b3c6d));
}

/**
 * Where a set of `left` numbers is filed. A small set is soon done and soon forgotten, and a trip to main memory
 * costs more than it saves, so the smaller the set, the smaller the part of the table that it keeps to.
 */
export function homeOf(place: number, left: number): number {
	const bits = Math.max(leastPartBits, left - partLag);
	return bits < tableBits ? (place >>> (32 - bits)) | (1 << bits) : place >>> (32 - tableBits);
}

function slotOf(home: number, rank: number): number {
	return (home ^ (rank & 15)) << 1;
}

/** The age and the check bits that the data of a set's entries carry. */
function stampOf(place: number, rank: number): number {
	return age | ((place ^ (rank << 5)) & checkMask);
}

function holds(slot: number, data: number, check: number, stamp: number): boolean {
	return (words[slot]! ^ data) === check && (data & (ageMask | checkMask)) === stamp;
}

/** The entry for taking a rank from a set, or `missing`. It may be in its own slot or in the one beside it. */
export function probe(home: number, place: number, check: number, rank: number): number {
	const slot = slotOf(home, rank);
	const stamp = stampOf(place, rank);
	const first = words[slot + 1]!;
	if (holds(slot, first, check, stamp)) return first;
	const second = words[(slot ^ 2) + 1]!;
	return holds(slot ^ 2, second, check, stamp) ? second : missing;
}

/** How much an entry deserves its slot. The one being renewed goes first, then those of earlier searches. */
function claim(slot: number, check: number, stamp: number): number {
	const data = words[slot + 1]!;
	if (holds(slot, data, check, stamp)) return -1;
	return (data & ageMask) === age ? weightOf(data) : 0;
}

/** Records a bound, in place of the lighter of two entries. The weight is from 1 to `heaviest`. */
export function store(
	home: number,
	place: number,
	check: number,
	rank: number,
	bound: number,
	isLower: boolean,
	weight: number,
): void {
	if (bound > largestBound || bound < -largestBound) return;
	const first = slotOf(home, rank);
	const stamp = stampOf(place, rank);
	const slot = claim(first, check, stamp) <= claim(first ^ 2, check, stamp) ? first : first ^ 2;
	const data = (bound << boundShift) | (isLower ? lowerFlag : 0) | (weight << weightShift) | stamp;
	words[slot] = check ^ data;
	words[slot + 1] = data;
}

/** The bound that an entry holds. */
export function boundOf(entry: number): number {
	return entry >> boundShift;
}

/** Whether the move is worth at least the entry's bound, rather than at most. */
export function isLowerBound(entry: number): boolean {
	return (entry & lowerFlag) !== 0;
}

/** The weight that an entry was stored with. `missing` weighs 0. */
export function weightOf(entry: number): number {
	return (entry >> weightShift) & heaviest;
}

/** Whether an entry tells on which side of `target` its move's value lies. */
export function settles(entry: number, target: number): boolean {
	return entry !== missing && isLowerBound(entry) === boundOf(entry) >= target;
}
