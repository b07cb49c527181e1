// The rollout algorithm: a guess is judged by playing a quick, greedy strategy after it against every code.
import {untilOver, type Deadline} from '../../../../search/deadline.js';
import type {Shape} from '../../code.js';
import type {CodeList, Packed} from '../codes.js';
import {Splitter} from '../splitter.js';
import {better, inTurn, needsStrategy, type Strategy} from '../strategy.js';
import {HillClimber} from './hill-climb.js';

/** How hard the heuristic works on a set: it rolls out `width` guesses, and rates `tries` to find each. */
export type Breadth = {readonly tries: number; readonly width: number};

/** Makes good strategies for lists of codes with `left` guesses left, with no promise that they are the best. */
export class Rollouts {
	private readonly climber: HillClimber;
	private readonly splitter: Splitter;

	/** Takes lists of up to `largest` codes. */
	constructor(
		shape: Shape,
		largest: number,
		private readonly breadth: Breadth,
		private readonly deadline: Deadline,
	) {
		this.climber = new HillClimber(shape, largest, 1, deadline);
		this.splitter = new Splitter(shape, largest);
	}

	/** The strategy that always takes the guess that looks best. */
	greedy(list: CodeList, left: number): Strategy {
		return this.rollOut(list, left, this.climber.hillClimb(list, left, this.breadth.tries, 1)[0]!);
	}

	/** The strategy that starts with `guess`, and goes on greedily. */
	rollOut(list: CodeList, left: number, guess: Packed): Strategy {
		return this.assemble(list, left, guess, part => this.greedy(part, left - 1));
	}

	/** Rolls out the guesses that look best, and takes the one that turns out best. */
	bestRollout(list: CodeList, left: number): Strategy {
		const {tries, width} = this.breadth;
		const guesses = this.climber.hillClimb(list, left, tries * width, width);
		return guesses.map(guess => this.rollOut(list, left, guess)).reduce(better);
	}

	/** Looks for a better guess at every step of a strategy, from the top down. Out of time, it keeps the gains so far. */
	improve(list: CodeList, left: number, old: Strategy): Strategy {
		// Two guesses a code are as good as optimal.
		if ((old.lost === 0 && old.total <= 2 * list.codes.length) || this.deadline.isOver()) return old;
		const winner = untilOver(() => this.bestRollout(list, left));
		if (!winner) return old;
		// The old strategy has been improved before, so the winner is compared with it only after the same care.
		const rival = winner.guess === old.guess ? old : winner;
		const improved = this.assemble(list, left, winner.guess, (part, index) =>
			this.improve(part, left - 1, better(rival.next[index]!, winner.next[index]!)),
		);
		return better(old, improved);
	}

	private assemble(
		list: CodeList,
		left: number,
		guess: Packed,
		strategyFor: (part: CodeList, index: number) => Strategy,
	): Strategy {
		const next: Strategy[] = [];
		let lost = 0;
		let total = list.codes.length;
		for (const part of this.splitter.split(list, guess)) {
			const size = part.codes.length;
			const strategy = needsStrategy(size, left - 1) ? strategyFor(part, next.length) : undefined;
			if (strategy) next.push(strategy);
			const outcome = strategy ?? inTurn(size, left - 1);
			lost += outcome.lost;
			total += outcome.total;
		}

		return {guess, lost, total, next};
	}
}
