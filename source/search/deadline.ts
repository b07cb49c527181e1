/** How long a search may go on: until either limit is reached. */
export type SearchLimits = {
	/** The time, in milliseconds. */
	readonly ms?: number;
	/** The work, in the engine's own nodes. Unlike a time, it gives the same answer on any machine. */
	readonly nodes?: number;
};

/** The longest time that a flag can give a search, in milliseconds: a day. */
export const longestSearchMs = 86_400_000;
/** Engines share out the time that is left, so a search with no limit gets a century. */
const endlessMs = 36_500 * longestSearchMs;

const pollsPerMs = 10;

class OutOfTime extends Error {}

/** What a deadline shares with those that are made from it. */
type Meter = {
	readonly endsAt: number;
	readonly mostNodes: number;
	readonly nodesPerMs: number;
	readonly cancelled: () => boolean;
	nodes: number;
	nextPoll: number;
};

/** Time control for every engine. Engines plan in milliseconds, so a limit on work counts as time at a nominal rate. */
export class Deadline {
	readonly #meter: Meter;
	readonly #reserve: number;
	readonly #lastNode: number;

	private constructor(meter: Meter, reserve: number, lastNode = Infinity) {
		this.#meter = meter;
		this.#reserve = reserve;
		this.#lastNode = lastNode;
	}

	/** Starts the clock. `cancelled` is polled as the search goes on. */
	static start(
		{ms = Infinity, nodes = Infinity}: SearchLimits,
		nodesPerMs: number,
		cancelled: () => boolean = () => false,
	): Deadline {
		const endsAt = performance.now() + Math.min(ms, endlessMs);
		return new Deadline({endsAt, mostNodes: nodes, nodesPerMs, cancelled, nodes: 0, nextPoll: 0}, 0);
	}

	/** The work done so far. */
	get nodes(): number {
		return this.#meter.nodes;
	}

	/** The milliseconds that remain. */
	left(): number {
		return this.#wholeLeft() - this.#reserve;
	}

	/** Whether the time is up or the search is cancelled. */
	isOver(): boolean {
		return this.#meter.cancelled() || this.nodes >= this.#lastNode || this.left() <= 0;
	}

	/** A deadline so many milliseconds before this one. With `-Infinity`, only cancelling ends it. */
	reserving(ms: number): Deadline {
		return new Deadline(this.#meter, this.#reserve + ms, this.#lastNode);
	}

	/** A deadline so many milliseconds from now, and no later than this one. */
	within(ms: number): Deadline {
		return new Deadline(this.#meter, Math.max(this.#reserve, this.#wholeLeft() - ms), this.#lastNode);
	}

	/** A deadline that is also over after so much more work. That takes nothing from `left`. */
	withinNodes(nodes: number): Deadline {
		return new Deadline(this.#meter, this.#reserve, Math.min(this.#lastNode, this.nodes + nodes));
	}

	/** Counts work, and looks at the clock now and then. Once it is over this throws, and `untilOver` catches. */
	spend(nodes: number): void {
		const meter = this.#meter;
		meter.nodes += nodes;
		if (meter.nodes < meter.nextPoll) return;
		meter.nextPoll = meter.nodes + meter.nodesPerMs / pollsPerMs;
		if (this.isOver()) throw new OutOfTime();
	}

	/** The milliseconds that remain with nothing reserved, which are always finite. */
	#wholeLeft(): number {
		const {endsAt, mostNodes, nodes, nodesPerMs} = this.#meter;
		return Math.min(endsAt - performance.now(), (mostNodes - nodes) / nodesPerMs);
	}
}

/** The result of a search, or nothing if a deadline broke it off. */
export function untilOver<Result>(search: () => Result): Result | undefined {
	try {
		return search();
	} catch (error) {
		if (error instanceof OutOfTime) return undefined;
		throw error;
	}
}
