import type {Shape} from '../code.js';
import {attempt, endless, type Clock} from './clock.js';
import type {CodeList, Packed} from './codes.js';
import {split} from './parts.js';
import {needsPlan, type Plan} from './plan.js';
import {Scout} from './scout.js';

/** How hard the heuristic works on each set: the guesses that it rates, and how many of those it plays out. */
export type Level = {readonly tries: number; readonly width: number};

/** Makes good strategies, with no promise that they are the best. */
export class Heuristic {
	private readonly scout: Scout;

	constructor(
		private readonly shape: Shape,
		largest: number,
		private readonly level: Level,
		private readonly clock: Clock,
	) {
		this.scout = new Scout(shape, largest, 1, clock);
	}

	/** The strategy that starts with `guess`, and then always takes the guess that looks best. */
	playOut(list: CodeList, guess: Packed): Plan {
		return this.assemble(list, guess, part => this.draft(part));
	}

	/** The strategy that always takes the guess that looks best. */
	draft(list: CodeList): Plan {
		return this.playOut(list, this.scout.shortlist(list, this.level.tries, 1)[0]!.guess);
	}

	/** Plays out the guesses that look best, and takes the one that turns out best. */
	contest(list: CodeList): Plan {
		const {tries, width} = this.level;
		return this.scout
			.shortlist(list, tries * width, width)
			.map(({guess}) => this.playOut(list, guess))
			.reduce(cheaper);
	}

	/** Holds a contest at every step of a plan, from the top down. When time runs out, it keeps the gains so far. */
	improve(list: CodeList, plan: Plan): Plan {
		if (plan.total <= 2 * list.codes.length + 1 || this.clock.isOver()) return plan;
		const winner = attempt(() => this.contest(list)) ?? plan;
		const agreed = winner.guess === plan.guess;
		const improved = this.assemble(
			list,
			winner.guess,
			(part, index) =>
				this.improve(part, agreed ? cheaper(plan.next[index]!, winner.next[index]!) : winner.next[index]!),
			endless,
		);
		return cheaper(plan, improved);
	}

	private assemble(
		list: CodeList,
		guess: Packed,
		planFor: (part: CodeList, index: number) => Plan,
		clock = this.clock,
	): Plan {
		const next: Plan[] = [];
		let total = list.codes.length;
		for (const part of split(this.shape, list, guess, clock)) {
			if (needsPlan(part)) {
				const plan = planFor(part, next.length);
				next.push(plan);
				total += plan.total;
			} else {
				total += 2 * part.codes.length - 1;
			}
		}

		return {guess, total, next};
	}
}

/** The one with the lower total, or else the first. */
export function cheaper<Item extends {readonly total: number}>(first: Item, second: Item): Item {
	return second.total < first.total ? second : first;
}
