// Precomputed scores, as bit sets that count the parts of many guesses at once.
import type {Shape} from '../../code.js';
import {countBits, countBitsByByte} from '../bits.js';
import type {Deadline} from '../../../../search/deadline.js';
import type {CodeList, Packed, Tally} from '../codes.js';
import type {Histogram} from '../histogram.js';
import {countAbsent, countInexact, countsScore, score, scoreLimit, win} from '../scoring.js';
import type {Subset} from './subset.js';
import type {Survey} from './survey.js';

/** The most memory for one score matrix. It is enough for 5 pegs and 6 colours. */
export const mostMegabytes = 240;

const mostWordsOfSmall = 2 ** 22;

/** The memory of this thread's last large matrix, until the garbage collector takes it. */
let spare: WeakRef<ArrayBuffer> | undefined;

/**
 * Room for a matrix, not cleared. Large ones share a buffer, or the last could still be there beside the next. It
 * has a megabyte more than any needs, since pages that are never written cost nothing.
 */
function roomFor(words: number): Int32Array {
	if (words <= mostWordsOfSmall) return new Int32Array(words);
	const buffer = spare?.deref() ?? new ArrayBuffer((mostMegabytes + 1) * 2 ** 20);
	spare = new WeakRef(buffer);
	return new Int32Array(buffer, 0, words);
}

function inPairs({buffer, length}: Int32Array): BigInt64Array {
	return new BigInt64Array(buffer, 0, length / 2);
}

/** The indices of some codes, in groups that have the same pegs in different orders. */
function anagrams(tallies: Int32Array): Iterable<number[]> {
	const groups = new Map<Tally, number[]>();
	for (let index = 0; index < tallies.length; index++) {
		const group = groups.get(tallies[index]!);
		if (group) group.push(index);
		else groups.set(tallies[index]!, [index]);
	}

	return groups.values();
}

/** 1 if two of the shape's cells fit in a word, or else 0. */
export function halvesWords(shape: Shape): number {
	return Number(shape.feedback === 'pegs' || scoreLimit(shape) <= 16);
}

/**
 * The score of every guess against every secret, with a row for each secret. A cell holds `1 << score`, so that
 * OR-ing rows collects the answers to each guess, and a word holds two cells where 16 bits are enough. `pegs`
 * feedback has too many scores for that, and its cells hold the scores as they are.
 */
export class ScoreMatrix {
	private readonly holdsBits: boolean;
	private readonly halved: number;
	private readonly cellMask: number;
	private readonly rowLength: number;
	private readonly words: Int32Array;
	private readonly union: Int32Array;
	/** The same memory, two words at a time. Once optimised, OR-ing these makes no `BigInt`s. */
	private readonly wordPairs: BigInt64Array;
	private readonly unionPairs: BigInt64Array;

	constructor(
		private readonly shape: Shape,
		{codes, tallies}: CodeList,
		readonly guesses: CodeList,
		private readonly histogram: Histogram,
		private readonly deadline: Deadline,
	) {
		this.holdsBits = shape.feedback === 'counts';
		this.halved = halvesWords(shape);
		this.cellMask = this.halved ? 0xff_ff : -1;
		this.rowLength = 2 * Math.ceil(guesses.codes.length / (2 << this.halved));
		this.words = roomFor(this.rowLength * codes.length);
		this.union = new Int32Array(this.rowLength);
		this.wordPairs = inPairs(this.words);
		this.unionPairs = inPairs(this.union);
		const absent = new Uint8Array(guesses.codes.length);
		for (const rows of anagrams(tallies)) {
			if (this.holdsBits) this.fillAbsent(absent, codes[rows[0]!]!, tallies[rows[0]!]!);
			for (const row of rows) {
				deadline.spend(guesses.codes.length);
				this.fillRow(row, codes[row]!, tallies[row]!, absent);
			}
		}
	}

	/** Has the histogram count the scores that a subset gives to one guess. */
	load({members, start, end}: Subset, guess: number): void {
		this.deadline.spend(end - start);
		const {words, rowLength, halved, cellMask, holdsBits} = this;
		const {scores} = this.histogram;
		const word = guess >> halved;
		const shift = 16 * (guess & halved);
		for (let member = start; member < end; member++) {
			const cell = (words[Math.imul(members[member]!, rowLength) + word]! >> shift) & cellMask;
			scores[member - start] = holdsBits ? 31 - Math.clz32(cell) : cell;
		}

		this.histogram.count(end - start);
	}

	/** Tells a survey how the guesses split a subset. */
	survey(subset: Subset, survey: Survey): void {
		if (this.holdsBits) {
			this.union.fill(0);
			for (let member = subset.start; member < subset.end; member += 4) this.unite(subset, member);
			this.surveyUnion(survey);
			return;
		}

		for (let guess = 0; guess < this.guesses.codes.length; guess++) {
			this.load(subset, guess);
			survey.note(guess, this.histogram.parts, this.histogram.wins);
		}
	}

	/** Writes how many pegs of each guess are absent from a secret, and so from all its anagrams. */
	private fillAbsent(absent: Uint8Array, secret: Packed, tally: Tally): void {
		const {pegs} = this.shape;
		const {codes, tallies} = this.guesses;
		for (let guess = 0; guess < codes.length; guess++)
			absent[guess] = countAbsent(pegs, codes[guess]!, secret, tallies[guess]! & tally);
	}

	private fillRow(row: number, secret: Packed, tally: Tally, absent: Uint8Array): void {
		const {shape, words, halved, holdsBits} = this;
		const {codes, tallies} = this.guesses;
		const base = row * this.rowLength;
		// The last word may hold no guess, and the memory may have been used.
		words[base + this.rowLength - 1] = 0;
		let word = 0;
		for (let guess = 0; guess < codes.length; guess++) {
			const cell = holdsBits
				? 1 << countsScore(countInexact(codes[guess]!, secret), absent[guess]!)
				: score(shape, codes[guess]!, secret, tallies[guess]! & tally);
			word = guess & halved ? word | (cell << 16) : cell;
			words[base + (guess >> halved)] = word;
		}
	}

	/** Adds four rows at a time, to write less often. Adding the last row more than once changes nothing. */
	private unite({members, end}: Subset, member: number): void {
		const {wordPairs, unionPairs} = this;
		const {length} = unionPairs;
		this.deadline.spend(this.rowLength);
		const first = members[member]! * length;
		const second = members[Math.min(member + 1, end - 1)]! * length;
		const third = members[Math.min(member + 2, end - 1)]! * length;
		const fourth = members[Math.min(member + 3, end - 1)]! * length;
		for (let pair = 0; pair < length; pair++) {
			unionPairs[pair]! |=
				wordPairs[(first + pair) | 0]! |
				wordPairs[(second + pair) | 0]! |
				wordPairs[(third + pair) | 0]! |
				wordPairs[(fourth + pair) | 0]!;
		}
	}

	private surveyUnion(survey: Survey): void {
		const {union, halved, cellMask} = this;
		const winBits = (halved ? 0x1_00_01 : 1) << win;
		// Multiplying by this adds up the bytes of each cell in its highest byte.
		const adder = halved ? 0x01_01 : 0x01_01_01_01;
		for (let word = 0; word < union.length; word++) {
			const bits = union[word]!;
			// Counting a win twice gives the savings of all the word's guesses at once.
			const savings = Math.imul(countBitsByByte(bits) + (bits & winBits), adder);
			if (savings >>> 24 <= survey.negligible && ((savings >> 8) & 255) <= survey.negligible) continue;
			for (let half = 0; half <= halved; half++) {
				const answers = (bits >> (16 * half)) & cellMask;
				const wins = (answers >> win) & 1;
				survey.note((word << halved) + half, countBits(answers) - wins, wins);
			}
		}
	}
}
