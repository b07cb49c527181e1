/** A value that a front end watches. Each change replaces the value whole. */
export class Observable<Value extends object> {
	readonly #listeners = new Set<() => void>();
	#value: Value;

	constructor(value: Value) {
		this.#value = value;
	}

	readonly snapshot = (): Value => this.#value;

	/** Calls the listener after each change, until the returned function is called. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	};

	/** Resolves at the next change. */
	async changed(): Promise<void> {
		await new Promise<void>(resolve => {
			const stop = this.subscribe(() => {
				stop();
				resolve();
			});
		});
	}

	protected update(change: Partial<Value>): void {
		this.#value = {...this.#value, ...change};
		for (const listener of this.#listeners) listener();
	}
}
