import {setImmediate, setTimeout as sleep} from 'node:timers/promises';
import {abandoned, parseInput, type Input} from './keys.js';

// Long enough for the rest of a split sequence to arrive, short enough for Esc to feel instant.
const sequenceMs = 30;
// React needs a turn of the event loop to render and another for effects, and Ink one more after Esc.
const turnsPerInput = 6;
// Ctrl-C lets what was typed before it finish, but does not wait for a huge paste.
const keptBeforeInterrupt = 100;

/** Hands over terminal input one key at a time, each after the screen has taken in the one before. */
export class InputQueue {
	readonly #deliver: (input: Input) => void;
	#inputs: Input[] = [];
	#done = 0;
	#rest = '';
	#chunks = 0;

	constructor(deliver: (input: Input) => void) {
		this.#deliver = deliver;
	}

	/** Takes a chunk as the terminal sent it. */
	push(chunk: string): void {
		this.#chunks++;
		const {inputs, rest} = parseInput(this.#rest + chunk);
		this.#rest = rest;
		this.#enqueue(inputs);
		if (rest === '') return;
		const chunks = this.#chunks;
		// After a stall the timer comes due before waiting input is read, so that gets one more turn.
		void sleep(sequenceMs).then(async () => {
			await setImmediate();
			if (this.#chunks !== chunks) return;
			this.#rest = '';
			this.#enqueue(abandoned(rest));
		});
	}

	#enqueue(inputs: readonly Input[]): void {
		const idle = this.#inputs.length === 0;
		for (const input of inputs) {
			if ('control' in input && input.control === 'interrupt')
				this.#inputs.splice(this.#done + keptBeforeInterrupt);
			this.#inputs.push(input);
		}

		if (idle) void this.#drain();
	}

	async #drain(): Promise<void> {
		while (this.#done < this.#inputs.length) {
			this.#deliver(this.#inputs[this.#done++]!);
			for (let turn = 0; turn < turnsPerInput; turn++) await setImmediate();
		}

		this.#inputs = [];
		this.#done = 0;
	}
}
