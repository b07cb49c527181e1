// Values packed into one large number, each taking only the room that its range needs.
// People keep what this writes: changing how a value is packed makes their game codes unreadable.
import {fromBigInt, toBigInt} from '@exodus/bytes/bigint.js';
import {refuse} from '../common/refusal.js';

/** Text takes the first of these that has all of its characters, and is otherwise UTF-8. */
const alphabets = ['0123456789.', '0123456789abcdef:', '0123456789abcdefghijklmnopqrstuvwxyz-'];
const textLengths = 1024;

/** The alphabet of identities and keys. */
export const hexadecimal = '0123456789abcdef';

/** Packs values, for an `Unpacker` to take out in the same order. */
export class Packer {
	#total = 0n;
	#scale = 1n;

	/** A whole number from 0 up to, but not including, `count`. */
	number(value: number, count: number): void {
		if (!(value >= 0 && value < count)) throw new RangeError(`${value} is not one of ${count}.`);
		this.#total += BigInt(value) * this.#scale;
		this.#scale *= BigInt(count);
	}

	flag(value: boolean): void {
		this.number(Number(value), 2);
	}

	/** One item of a list. */
	oneOf<Item>(item: Item, items: readonly Item[]): void {
		this.number(items.indexOf(item), items.length);
	}

	/** Characters of an alphabet, whose number the reader knows. */
	characters(text: string, alphabet: string): void {
		for (const character of text) this.oneOf(character, [...alphabet]);
	}

	/** Any text of less than a kilobyte. */
	text(text: string): void {
		const alphabet = alphabets.find(one => [...text].every(character => one.includes(character)));
		const bytes = new TextEncoder().encode(text);
		this.oneOf(alphabet, [...alphabets, undefined]);
		this.number(bytes.length, textLengths);
		if (alphabet === undefined) for (const byte of bytes) this.number(byte, 256);
		else this.characters(text, alphabet);
	}

	bytes(): Uint8Array {
		// A last 1 marks the end, so that the reader can tell if values are missing or left over.
		const marked = this.#total + this.#scale;
		return fromBigInt(marked, {length: Math.ceil(marked.toString(16).length / 2)});
	}
}

/** Takes out what a `Packer` packed. Each method throws a `Refusal` if the value is not there. */
export class Unpacker {
	#rest: bigint;

	constructor(bytes: Uint8Array) {
		this.#rest = toBigInt(bytes);
	}

	number(count: number): number {
		if (count < 1 || this.#rest < count) refuse('it is damaged');
		const value = this.#rest % BigInt(count);
		this.#rest /= BigInt(count);
		return Number(value);
	}

	flag(): boolean {
		return this.number(2) === 1;
	}

	oneOf<Item>(items: readonly Item[]): Item {
		return items[this.number(items.length)]!;
	}

	characters(length: number, alphabet: string): string {
		return Array.from({length}, () => this.oneOf([...alphabet])).join('');
	}

	text(): string {
		const alphabet = this.oneOf([...alphabets, undefined]);
		const length = this.number(textLengths);
		if (alphabet !== undefined) return this.characters(length, alphabet);
		return new TextDecoder().decode(Uint8Array.from({length}, () => this.number(256)));
	}

	/** Checks that nothing is left over. */
	end(): void {
		if (this.#rest !== 1n) refuse('it is damaged');
	}
}
