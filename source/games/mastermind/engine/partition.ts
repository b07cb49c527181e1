import type {Shape} from '../code.js';
import {tallyOf, type CodeList, type Packed} from './codes.js';
import {costInTurn, needsPlan} from './plan.js';
import {score, scoreLimit, win} from './scoring.js';
import {Subset} from './subset.js';

/** Splits subsets by the answers to a guess. The search keeps one for each depth, so that it need not allocate. */
export class Partition {
	/** The first `count` are the parts of three codes or more, smallest first. */
	readonly parts: Subset[] = [];
	count = 0;
	/** The cost of the other parts, which needs no search. */
	costOfSmallParts = 0;
	private readonly members: Int32Array;
	private readonly scores: Uint16Array;
	/** For each score, first the size of its part, and then where its next member goes. */
	private readonly cursors: Int32Array;

	constructor(
		private readonly shape: Shape,
		private readonly secrets: CodeList,
	) {
		this.members = new Int32Array(secrets.codes.length);
		this.scores = new Uint16Array(secrets.codes.length);
		this.cursors = new Int32Array(scoreLimit(shape));
	}

	split({members, start, end}: Subset, guess: Packed): void {
		const {shape, scores, cursors} = this;
		const {codes, tallies} = this.secrets;
		const tally = tallyOf(guess, shape.pegs);
		cursors.fill(0);
		for (let member = start; member < end; member++) {
			const secret = members[member]!;
			scores[member] = score(shape, guess, codes[secret]!, tally & tallies[secret]!);
			cursors[scores[member]!]!++;
		}

		this.count = 0;
		this.costOfSmallParts = 0;
		for (let score = 0, next = 0; score < cursors.length; score++) {
			const size = cursors[score]!;
			if (needsPlan(size)) this.addPart(next, size);
			else if (size > 0 && score !== win) this.costOfSmallParts += costInTurn(size);
			cursors[score] = next;
			next += size;
		}

		for (let member = start; member < end; member++)
			this.members[cursors[scores[member]!]!++] = members[member]!;
	}

	private addPart(start: number, size: number): void {
		const {parts} = this;
		let place = this.count++;
		const part = parts[place] ?? new Subset(this.members);
		part.start = start;
		part.end = start + size;
		for (; place > 0 && parts[place - 1]!.size > size; place--) parts[place] = parts[place - 1]!;
		parts[place] = part;
	}
}
