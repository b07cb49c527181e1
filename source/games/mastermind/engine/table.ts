import type {Shape} from '../code.js';
import {countBits} from './bits.js';
import type {Clock} from './clock.js';
import type {CodeList, Packed, Tally} from './codes.js';
import {Histogram, oneForEachPart} from './histogram.js';
import {score, scoreLimit, win} from './scoring.js';
import type {Subset} from './subset.js';

/**
 * The score of every guess against every secret, with a row for each secret. A cell holds `1 << score`, so that
 * OR-ing rows collects the answers to each guess, and a word holds two cells where 16 bits are enough. `pegs`
 * feedback has too many scores for that, and its cells hold the scores as they are.
 */
export class Table {
	/** After `survey`: for each guess, twice its number of parts, plus one if it can win. */
	readonly outcomes: Uint16Array;
	/** After `load`: one guess's scores. */
	readonly histogram: Histogram;
	private readonly holdsBits: boolean;
	/** 1 if a word holds two cells, 0 if it holds one. */
	private readonly halved: number;
	private readonly rowLength: number;
	private readonly words: Int32Array;
	private readonly union: Int32Array;
	private readonly partCounter: Int32Array;

	constructor(
		private readonly shape: Shape,
		{codes, tallies}: CodeList,
		readonly guesses: CodeList,
		private readonly clock: Clock,
	) {
		this.holdsBits = shape.feedback === 'counts';
		this.halved = Number(!this.holdsBits || scoreLimit(shape) <= 16);
		this.rowLength = (guesses.codes.length + this.halved) >> this.halved;
		this.words = new Int32Array(this.rowLength * codes.length);
		this.union = new Int32Array(this.rowLength);
		this.outcomes = new Uint16Array(guesses.codes.length);
		this.histogram = new Histogram(shape, codes.length);
		this.partCounter = oneForEachPart(codes.length);
		for (let row = 0; row < codes.length; row++) this.fillRow(row, codes[row]!, tallies[row]!);
	}

	/** Puts the scores that a subset gives to one guess into the histogram. */
	load({members, start, end}: Subset, guess: number): void {
		const {words, rowLength, halved, holdsBits} = this;
		const {scores} = this.histogram;
		const word = guess >> halved;
		const shift = 16 * (guess & halved);
		const mask = (-1 >>> (16 * halved)) | 0;
		for (let member = start; member < end; member++) {
			const cell = (words[members[member]! * rowLength + word]! >> shift) & mask;
			scores[member - start] = holdsBits ? 31 - Math.clz32(cell) : cell;
		}

		this.clock.spend(end - start);
	}

	/** Finds the outcome of every guess against a subset. */
	survey(subset: Subset): void {
		if (this.holdsBits) {
			this.unite(subset);
			this.countUnion();
			return;
		}

		const {outcomes, histogram, partCounter} = this;
		for (let guess = 0; guess < outcomes.length; guess++) {
			this.load(subset, guess);
			let wins = 0;
			for (let index = 0; index < subset.size; index++) if (histogram.scores[index] === win) wins++;
			outcomes[guess] = 2 * histogram.weigh(subset.size, partCounter) + wins;
		}
	}

	private fillRow(row: number, secret: Packed, tally: Tally): void {
		const {shape, words, halved, holdsBits} = this;
		const {codes, tallies} = this.guesses;
		const base = row * this.rowLength;
		for (let guess = 0; guess < codes.length; guess++) {
			const value = score(shape, codes[guess]!, secret, tallies[guess]! & tally);
			words[base + (guess >> halved)]! |= (holdsBits ? 1 << value : value) << (16 * (guess & halved));
		}

		this.clock.spend(codes.length);
	}

	/** Takes four rows at a time, to write less often. Taking the last row more than once changes nothing. */
	private unite({members, start, end}: Subset): void {
		const {words, union, rowLength} = this;
		union.fill(0);
		for (let member = start; member < end; member += 4) {
			const first = members[member]! * rowLength;
			const second = members[Math.min(member + 1, end - 1)]! * rowLength;
			const third = members[Math.min(member + 2, end - 1)]! * rowLength;
			const fourth = members[Math.min(member + 3, end - 1)]! * rowLength;
			for (let word = 0; word < rowLength; word++) {
				union[word]! |=
					words[first + word]! | words[second + word]! | words[third + word]! | words[fourth + word]!;
			}

			this.clock.spend(rowLength);
		}
	}

	private countUnion(): void {
		const {outcomes, union, halved} = this;
		const mask = (-1 >>> (16 * halved)) | 0;
		for (let guess = 0; guess < outcomes.length; guess++) {
			const answers = (union[guess >> halved]! >> (16 * (guess & halved))) & mask;
			outcomes[guess] = 2 * countBits(answers) - (answers & (1 << win));
		}
	}
}
