// An entry of the transposition table is one word. From the top bit down:
//
//     bound (19) | is a lower bound (1) | weight (5) | rank (7)
//
// This file has no imports, since only then does the bundler build its constants into the code that uses them.

/** The words that an entry takes with its key. */
export const slotWords = 3;
/** The greatest weight of an entry. */
export const heaviest = 31;
/** What `probe` gives when the table knows nothing. */
export const missing = 0;

const boundShift = 13;
const lowerFlag = 0x1000;
const weightShift = 7;
const rankMask = 0x7f;

/** The entry for a bound on taking a rank. The weight is from 1 to `heaviest`. */
export function entryOf(rank: number, bound: number, isLower: boolean, weight: number): number {
	return (bound << boundShift) | (isLower ? lowerFlag : 0) | (weight << weightShift) | rank;
}

/** The rank that an entry's move takes. */
export function rankOf(entry: number): number {
	return entry & rankMask;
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
