/** For each byte, the number of its bits that are set, in that byte. */
export function countBitsByByte(bits: number): number {
	const pairs = (bits - ((bits >>> 1) & 0x55_55_55_55)) | 0;
	const nibbles = (pairs & 0x33_33_33_33) + ((pairs >>> 2) & 0x33_33_33_33);
	return (nibbles + (nibbles >>> 4)) & 0x0f_0f_0f_0f;
}

/** The number of bits that are set. */
export function countBits(bits: number): number {
	return Math.imul(countBitsByByte(bits), 0x01_01_01_01) >>> 24;
}
