// Parallel search in the manner of ABDADA. Every thread runs the same search on one shared table. Each shows which
// move it is in at the levels near the root, and the others leave that move for last, when the table has its
// value. Only the leader's results count: the helpers just fill the table, so they may start late or never.
import {Deadline, untilOver} from './deadline.js';

/** The most threads that share one search, the leader included. */
export const mostThreads = 8;

/** What a helper thread is sent. It is cloned, so what the threads share must be in shared memory. */
export type HelperTask<Work = unknown> = {
	readonly signals: Int32Array;
	/** From 1 up. The leader is 0. */
	readonly thread: number;
	readonly work: Work;
};

/** The threads that a search may call on. `start` has one of them call the same engine's `runHelper`. */
export type Helpers = {readonly count: number; start(task: HelperTask): void};

/** For a search that stays on its own thread. */
export const noHelpers: Helpers = {
	count: 0,
	start() {
		throw new Error('There is no helper to start.');
	},
};

// The words of the signals: the number of the question in hand (0 before the first), the two numbers that make
// it up, the number of threads, and then each thread's path.
const serialWord = 0;
const questionWord = 1;
const threadsWord = 3;
const levels = 128;
const dismissed = -1;

/** One thread's place in a parallel search. Without a task it is the leader's. */
export class Team {
	readonly #signals: Int32Array;
	readonly #path: number;

	constructor(task?: HelperTask) {
		this.#signals = task?.signals ?? new Int32Array(new SharedArrayBuffer(4 * levels * (mostThreads + 1)));
		this.#path = levels * (1 + (task?.thread ?? 0));
	}

	/** Sets up to `most` helpers to work. */
	startHelpers(helpers: Helpers, work: unknown, most = mostThreads): void {
		const threads = 1 + Math.min(helpers.count, most, mostThreads - 1);
		this.#signals[threadsWord] = threads;
		for (let thread = 1; thread < threads; thread++) helpers.start({signals: this.#signals, thread, work});
	}

	/** Shows the other threads the move that this one is entering. Levels run from 0 to 127. */
	enter(level: number, key: number): void {
		this.#signals[this.#path + level] = key;
	}

	/** Whether another thread is in a move. It only affects the order, so a stale answer does no harm. */
	isBusy(level: number, key: number): boolean {
		const signals = this.#signals;
		for (let path = levels * signals[threadsWord]!; path > 0; path -= levels) {
			if (path !== this.#path && signals[path + level] === key) return true;
		}

		return false;
	}

	/** Tells the helpers which question the leader is starting on. */
	announce(first = 0, second = 0): void {
		this.#signals.set([first, second], questionWord);
		this.#signal(this.#signals[serialWord]! + 1);
	}

	/** Sends the helpers home, and turns away those that have yet to come. */
	dismiss(): void {
		this.#signal(dismissed);
	}

	/** A helper's loop: joins each question until dismissed. Its two numbers may come from two announcements. */
	follow(nodesPerMs: number, search: (deadline: Deadline, first: number, second: number) => void): void {
		const signals = this.#signals;
		let serial = 0;
		while (true) {
			Atomics.wait(signals, serialWord, serial);
			serial = Atomics.load(signals, serialWord);
			if (serial === dismissed) return;
			const deadline = Deadline.start({}, nodesPerMs, () => Atomics.load(signals, serialWord) !== serial);
			untilOver(() => search(deadline, signals[questionWord]!, signals[questionWord + 1]!));
		}
	}

	#signal(serial: number): void {
		Atomics.store(this.#signals, serialWord, serial);
		Atomics.notify(this.#signals, serialWord);
	}
}
