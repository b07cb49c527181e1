import fnv1a from '@sindresorhus/fnv1a';

const idDigits = 12;

/** What every identity looks like. */
export const idPattern = /^[\da-f]{12}$/;

/** An identity for a new match: 48 random bits, in hexadecimal. */
export function newId(): string {
	return Array.from({length: idDigits}, () => Math.floor(Math.random() * 16).toString(16)).join('');
}

/** The identity that some facts fix. Saves hold these: changing how they are made parts games from their copies. */
export function derivedId(facts: readonly unknown[]): string {
	const hash = fnv1a(JSON.stringify(facts), {size: 64});
	// The hash's authors advise folding it, since its low bits are the least well mixed.
	const folded = BigInt.asUintN(48, hash ^ (hash >> 48n));
	return folded.toString(16).padStart(idDigits, '0');
}

/** The identity of the other side's copy of a live game. They differ, so that one data folder can hold both. */
export function twinId(id: string): string {
	const last = Number.parseInt(id.slice(-1), 16);
	return id.slice(0, -1) + (last ^ 1).toString(16);
}

/** The identity of a player's first try at a daily, which is the same in every window and on every machine. */
export function dailyId(game: string, date: string): string {
	return derivedId(['daily', game, date]);
}
