import type {Outlet} from './runtime.js';

const quietMs = 1000;
const refreshMs = 200;

/** One line of progress, which a terminal shows once some work has taken over a second. */
export class Progress {
	readonly #outlet: Outlet;
	readonly #started = performance.now();
	#due = this.#started + quietMs;
	#shown = '';

	constructor(outlet: Outlet) {
		this.#outlet = outlet;
	}

	/** Shows a text and the time so far, if that is due. The work blocks this thread, so it must call this often. */
	tick(text: string): void {
		const now = performance.now();
		if (!this.#outlet.isTTY || now < this.#due) return;
		this.#due = now + refreshMs;
		const seconds = ((now - this.#started) / 1000).toFixed(1);
		// A line that wrapped could not be written over.
		const width = (this.#outlet.columns || 80) - 1;
		this.#show(`${text}, ${seconds} s`.slice(0, width));
	}

	clear(): void {
		if (this.#shown !== '') this.#show('');
	}

	#show(line: string): void {
		this.#outlet.write(`\r${line.padEnd(this.#shown.length)}\r`);
		this.#shown = line;
	}
}
