// Bitboards in rank order. The searches name a number by its rank, largest first, and hold a set of ranks in two
// 32-bit words: `high` for ranks 0-31 and `low` for 32-63, each from the top bit down. Counting leading zeros then
// finds the largest number of a set. The smallest number has rank 63, so that `high` is empty for most of a search.
// Where there are more than 64 numbers, the smallest get ranks past `none`, in two more words that only the
// look-ahead reads.

/** The most numbers that two words hold, and so the most that a proof can start from. */
export const capacity = 64;
/** The rank that an empty set gives as its largest. */
export const none = 64;
/** The length of an array with a place for every rank. */
export const rankLimit = 128;
/** The words of a set with a bit for every rank. */
export const setWords = 4;
/** The side to move on the loaded board is 0, and `side ^ otherSide` is the opponent of `side`. */
export const otherSide = 128;
/** The length of an array with a place for every `side + rank`. */
export const sidedLimit = 256;
/** The bit of the first rank in a word. */
export const topBit = -0x8000_0000;
/** More than any value. */
export const unbounded = 1_000_000;

/** The rank of the largest number in a set. */
export function largest(high: number, low: number): number {
	// An empty word has 32 leading zeros. Whether `high` is empty is hard to predict, so there is no branch.
	const zeros = Math.clz32(high);
	return zeros + (zeros >> 5) * Math.clz32(low);
}

function bitsIn(word: number): number {
	word -= (word >>> 1) & 0x5555_5555;
	word = (word & 0x3333_3333) + ((word >>> 2) & 0x3333_3333);
	return Math.imul((word + (word >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/** How many numbers a set holds. */
export function sizeOf(high: number, low: number): number {
	return bitsIn(high) + bitsIn(low);
}
