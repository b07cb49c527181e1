// ABDADA: the threads run the same search on one transposition table, and each puts off the guesses that another is in.
import type {Deadline} from '../../../../search/deadline.js';
import type {Team} from '../../../../search/parallel.js';
import type {Packed} from '../codes.js';
import {nodesPerMs} from '../scoring.js';
import type {Subset} from './subset.js';

/** Threads divide the guesses of sets of at least this size. Smaller ones are solved too soon to bother. */
const smallestShared = 24;
/** A helper takes about this long to start and to warm up, and meanwhile slows the leader. */
const msBeforeHelpers = 300;
/** Announced in place of a guess, when the question is which is best. */
const anyGuess = -1;

/** The guess that an announcement asks about, if any. */
export function guessAnnounced(question: number): Packed | undefined {
	return question === anyGuess ? undefined : question;
}

/** One thread's dealings with the others. */
export class WorkSharing {
	private helpersDueAt: number;

	/** Only the leader has `startHelpers`. It is called once, if the search proves long and has time to go on. */
	constructor(
		private readonly team: Team,
		private readonly deadline: Deadline,
		private readonly startHelpers?: () => void,
	) {
		const worthwhile = startHelpers && deadline.left() > 2 * msBeforeHelpers;
		this.helpersDueAt = worthwhile ? deadline.nodes + msBeforeHelpers * nodesPerMs : Infinity;
	}

	/** The leader tells its helpers which first guess it is about to rate, or that it wants the best. */
	announce(guess: Packed | undefined): void {
		if (this.startHelpers) this.team.announce(guess ?? anyGuess);
	}

	/** Shows that this thread is about to price a guess, unless another already is. */
	claim({size, depth, keyLow}: Subset, guess: Packed): boolean {
		if (size < smallestShared) return true;
		if (this.deadline.nodes > this.helpersDueAt) {
			this.helpersDueAt = Infinity;
			this.startHelpers!();
		}

		if (this.team.isBusy(depth, keyLow ^ guess)) return false;
		this.team.enter(depth, keyLow ^ guess);
		return true;
	}
}
