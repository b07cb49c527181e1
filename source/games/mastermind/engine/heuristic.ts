import type {Shape} from '../code.js';
import {untilOver, type Deadline} from '../../../search/deadline.js';
import type {CodeList, Packed} from './codes.js';
import {costInTurn, needsPlan, type Plan} from './plan.js';
import {Scout} from './scout.js';
import {Splitter} from './splitter.js';

/** How hard the heuristic works on a set: it plays out `width` guesses, and rates `tries` to find each. */
export type Level = {readonly tries: number; readonly width: number};

/** The plan with the lower total, or else the first. */
export function cheaper(first: Plan, second: Plan): Plan {
	return second.total < first.total ? second : first;
}

/** Makes good strategies, with no promise that they are the best. */
export class Heuristic {
	private readonly scout: Scout;
	private readonly splitter: Splitter;

	/** Takes lists of up to `largest` codes. */
	constructor(
		shape: Shape,
		largest: number,
		private readonly level: Level,
		private readonly deadline: Deadline,
	) {
		this.scout = new Scout(shape, largest, 1, deadline);
		this.splitter = new Splitter(shape, largest);
	}

	/** The strategy that always takes the guess that looks best. */
	draft(list: CodeList): Plan {
		return this.playOut(list, this.scout.shortlist(list, this.level.tries, 1)[0]!.guess);
	}

	/** The strategy that starts with `guess`, and goes on with drafts. */
	playOut(list: CodeList, guess: Packed): Plan {
		return this.assemble(list, guess, part => this.draft(part));
	}

	/** Plays out the guesses that look best, and takes the one that turns out best. */
	contest(list: CodeList): Plan {
		const {tries, width} = this.level;
		let best: Plan | undefined;
		for (const {guess} of this.scout.shortlist(list, tries * width, width)) {
			const plan = this.playOut(list, guess);
			best = cheaper(best ?? plan, plan);
		}

		return best!;
	}

	/** Holds a contest at every step of a plan, from the top down. When time runs out, it keeps the gains so far. */
	improve(list: CodeList, plan: Plan): Plan {
		// Two guesses a code are as good as optimal.
		if (plan.total <= 2 * list.codes.length || this.deadline.isOver()) return plan;
		const winner = untilOver(() => this.contest(list));
		if (!winner) return plan;
		// The old plan has been improved before, so the winner is compared with it only after the same care.
		const rival = winner.guess === plan.guess ? plan : winner;
		const improved = this.assemble(list, winner.guess, (part, index) =>
			this.improve(part, cheaper(rival.next[index]!, winner.next[index]!)),
		);
		return cheaper(plan, improved);
	}

	private assemble(list: CodeList, guess: Packed, planFor: (part: CodeList, index: number) => Plan): Plan {
		const next: Plan[] = [];
		let total = list.codes.length;
		for (const part of this.splitter.split(list, guess)) {
			if (needsPlan(part.codes.length)) {
				const plan = planFor(part, next.length);
				next.push(plan);
				total += plan.total;
			} else {
				total += costInTurn(part.codes.length);
			}
		}

		return {guess, total, next};
	}
}
