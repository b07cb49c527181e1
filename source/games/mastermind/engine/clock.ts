const timeIsUp = new Error('The search ran out of time.');

/** Work is counted in scored pairs of codes, a few nanoseconds each; this much goes by between polls. */
const workBetweenPolls = 40_000;

/** Breaks off a search when its time is over, without asking for the time at every step. */
export class Clock {
	private untilPoll = workBetweenPolls;

	constructor(readonly isOver: () => boolean) {}

	/** Notes work done. Once the time is over this throws, and `attempt` catches. */
	spend(work: number): void {
		this.untilPoll -= work;
		if (this.untilPoll > 0) return;
		this.untilPoll = workBetweenPolls;
		if (this.isOver()) throw timeIsUp;
	}
}

/** The result of a search, or nothing if its clock broke it off. */
export function attempt<Result>(search: () => Result): Result | undefined {
	try {
		return search();
	} catch (error) {
		if (error !== timeIsUp) throw error;
		return undefined;
	}
}

/** A clock for work that has to be finished. */
export const endless = /* @__PURE__ */ new Clock(() => false);
