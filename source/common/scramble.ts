/** Spreads the bits of a word, one to one, so that the results for different words are as good as random. */
export function scramble(word: number): number {
	const once = Math.imul(word ^ (word >>> 16), 0x7f_eb_35_2d);
	const twice = Math.imul(once ^ (once >>> 15), 0x84_6c_a6_8b | 0);
	return twice ^ (twice >>> 16);
}
