/** Runs so many jobs at once, and the rest in the order that they came. A lane is a number from 0. */
export class Lanes {
	readonly #free: number[];
	readonly #waiting: Array<(lane: number) => void> = [];

	constructor(count: number) {
		this.#free = Array.from({length: count}, (_, lane) => lane);
	}

	/** Does a job once a lane is free. */
	async run<Output>(job: (lane: number) => Promise<Output>): Promise<Output> {
		const lane = this.#free.shift() ?? (await new Promise<number>(resolve => this.#waiting.push(resolve)));
		try {
			return await job(lane);
		} finally {
			const next = this.#waiting.shift();
			if (next) next(lane);
			else this.#free.push(lane);
		}
	}
}
