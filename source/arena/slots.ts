/** Runs so many jobs at once, and the rest in the order that they came. A slot is a number from 0. */
export class Slots {
	readonly #free: number[];
	readonly #waiting: Array<(slot: number) => void> = [];

	constructor(count: number) {
		this.#free = Array.from({length: count}, (_, slot) => slot);
	}

	/** Does a job once a slot is free. */
	async run<Output>(job: (slot: number) => Promise<Output>): Promise<Output> {
		const slot = this.#free.shift() ?? (await new Promise<number>(resolve => this.#waiting.push(resolve)));
		try {
			return await job(slot);
		} finally {
			const next = this.#waiting.shift();
			if (next) next(slot);
			else this.#free.push(slot);
		}
	}
}
