/** Something that tells its listeners when it has changed. */
export class Publisher {
	readonly #listeners = new Set<() => void>();

	/** Calls the listener after each change, until the returned function is called. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	};

	/** Calls the listener after each change, until the signal aborts. */
	watch(listener: () => void, signal: AbortSignal): void {
		signal.addEventListener('abort', this.subscribe(listener));
	}

	/** Resolves at the next change. */
	async changed(): Promise<void> {
		const {promise, resolve} = Promise.withResolvers<void>();
		const stop = this.subscribe(resolve);
		await promise;
		stop();
	}

	protected publish(): void {
		for (const listener of this.#listeners) listener();
	}
}

/** A value that can be watched. Each change replaces the value whole. */
export class Observable<Value extends object> extends Publisher {
	#value: Value;

	constructor(value: Value) {
		super();
		this.#value = value;
	}

	readonly snapshot = (): Value => this.#value;

	protected update(change: Partial<Value>): void {
		this.#value = {...this.#value, ...change};
		this.publish();
	}
}
