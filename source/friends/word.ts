// Game codes and invitations are words in Bech32m: lower-case letters and digits, with a prefix and a checksum.
import {fromBech32m, toBech32m} from '@exodus/bytes/bech32.js';
import {refuse, within} from '../common/refusal.js';
import {Packer, Unpacker} from './packing.js';

/** A kind of word: how it starts, what the player calls it, and the version that this release writes. */
export type WordKind = {readonly prefix: string; readonly noun: string; readonly version: number};

const longestWord = 2000;
/** Only this much of a paste is searched. */
const longestText = 4000;
/** A paste may name the prefix by chance, but not this often. */
const mostStarts = 4;
const versions = 32;

/** Makes a word of whatever `pack` packs. */
export function formatWord({prefix, version}: WordKind, pack: (packer: Packer) => void): string {
	const packer = new Packer();
	packer.number(version, versions);
	pack(packer);
	return toBech32m(prefix, packer.bytes(), longestWord);
}

/** The runs of letters and digits in a text. A chat may have broken a word into several. */
function piecesOf(text: string): string[] {
	const searched = text.slice(0, longestText).toLowerCase();
	return searched.match(/[a-z\d]+/g) ?? [];
}

/** Each stretch of a text that starts with a prefix, and ends where a piece does. */
function* candidatesIn(text: string, prefix: string): Generator<string> {
	const pieces = piecesOf(text);
	const whole = pieces.join('');
	const starts = [...whole.matchAll(new RegExp(`${prefix}1`, 'g'))].slice(0, mostStarts);
	for (const {index: start} of starts) {
		let end = 0;
		for (const piece of pieces) {
			end += piece.length;
			if (end > start) yield whole.slice(start, end);
		}
	}
}

function bytesOf(candidate: string, prefix: string): Uint8Array | undefined {
	try {
		const decoded = fromBech32m(candidate, longestWord);
		return decoded.prefix === prefix ? decoded.bytes : undefined;
	} catch {
		return undefined;
	}
}

/** Whether a text has what looks like a word of a kind, whole or not. */
export function mentions(text: string, {prefix}: WordKind): boolean {
	return piecesOf(text).join('').includes(`${prefix}1`);
}

/** What `unpack` makes of the word in a text, whatever stands around it. Throws a `Refusal`. */
export function parseWord<Value>(kind: WordKind, text: string, unpack: (unpacker: Unpacker) => Value): Value {
	const {prefix, noun, version} = kind;
	if (!mentions(text, kind)) refuse(`That is no ${noun}; one starts with ${prefix}1.`);
	for (const candidate of candidatesIn(text, prefix)) {
		const bytes = bytesOf(candidate, prefix);
		if (!bytes?.length) continue;
		return within(`That ${noun} can't be opened`, () => {
			const unpacker = new Unpacker(bytes);
			if (unpacker.number(versions) !== version) refuse('it is from a newer version of maxit');
			const value = unpack(unpacker);
			unpacker.end();
			return value;
		});
	}

	refuse(`That ${noun} is damaged or cut short; copy all of it, or ask for it again.`);
}
