import {tallyOf, type Packed} from '../codes.js';
import {needsStrategy, type Position} from '../strategy.js';
import {score, scoreLimit, win} from '../scoring.js';
import {Subset} from './subset.js';

/** Splits subsets by the answers to a guess. The search keeps one for each depth, so that it need not allocate. */
export class Partition {
	/** The first `count` are the parts that need a search, smallest first. */
	readonly parts: Subset[] = [];
	count = 0;
	private readonly left: number;
	private readonly members: Int32Array;
	private readonly scores: Uint16Array;
	/** For each score, first the size of its part, and then where its next member goes. */
	private readonly cursors: Int32Array;

	/** `depth` is that of the parts. */
	constructor(
		private readonly position: Position,
		private readonly depth: number,
	) {
		const {shape, secrets, left} = position;
		this.left = left - depth;
		this.members = new Int32Array(secrets.codes.length);
		this.scores = new Uint16Array(secrets.codes.length);
		this.cursors = new Int32Array(scoreLimit(shape));
	}

	/** Returns the sum of `bounds[size]` over all the parts. That bound is exact for a part that needs no search. */
	split({members, start, end}: Subset, guess: Packed, bounds: Int32Array): number {
		const {scores, cursors, left} = this;
		const {shape, secrets} = this.position;
		const {codes, tallies} = secrets;
		const tally = tallyOf(guess, shape.pegs);
		cursors.fill(0);
		for (let member = start; member < end; member++) {
			const secret = members[member]!;
			scores[member] = score(shape, guess, codes[secret]!, tally & tallies[secret]!);
			cursors[scores[member]!]!++;
		}

		this.count = 0;
		let total = 0;
		for (let score = 0, next = 0; score < cursors.length; score++) {
			const size = cursors[score]!;
			if (needsStrategy(size, left)) this.addPart(next, size);
			if (score !== win) total += bounds[size]!;
			cursors[score] = next;
			next += size;
		}

		for (let member = start; member < end; member++)
			this.members[cursors[scores[member]!]!++] = members[member]!;
		return total;
	}

	private addPart(start: number, size: number): void {
		const {parts} = this;
		let place = this.count++;
		const part = parts[place] ?? new Subset(this.members, this.depth, this.left);
		part.start = start;
		part.end = start + size;
		for (; place > 0 && parts[place - 1]!.size > size; place--) parts[place] = parts[place - 1]!;
		parts[place] = part;
	}
}
