const idDigits = 12;

/** An identity for a new match: 48 random bits, in hexadecimal. */
export function newId(): string {
	return Array.from({length: idDigits}, () => Math.floor(Math.random() * 16).toString(16)).join('');
}
