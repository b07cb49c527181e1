import {setImmediate} from 'node:timers/promises';
import {abandoned, isText, parseInput, type Input, type TerminalReport} from './keys.js';
import type {Point} from './surface.js';

// Long enough for the rest of a split sequence to arrive, short enough for Esc to feel instant.
const sequenceMs = 30;
// A silence that ends a flood, and one that ends a paste whose closing mark was lost.
const floodMs = 200;
const pasteMs = 1000;
// React needs a turn of the event loop to render and another for effects, and Ink one more after Esc.
const turnsPerInput = 6;
// Ctrl-C lets what was typed before it finish, but does not wait for a long script.
const keptBeforeInterrupt = 100;
// The longest game takes about 300 characters. Text that is not marked as a paste may be a script, and gets more.
const longestPaste = 400;
const longestBurst = 1000;
// A game code may come with the message that it was in.
const longestWholePaste = 4000;

/** Where an `InputQueue` sends what it reads. */
export type InputHandlers = {
	readonly onInput: (input: Input) => void;
	/** Whether a paste is wanted whole just now, rather than as keys. */
	readonly takesPaste?: () => boolean;
	/** The terminal has said where its cursor is. */
	readonly onCursor: (cursor: Point) => void;
	/** Text that was too long to be moves has been thrown away. */
	readonly onFlood: () => void;
};

/** Hands over terminal input one key at a time, each after the screen has taken in the one before. */
export class InputQueue {
	readonly #handlers: InputHandlers;
	readonly #waiting: Input[] = [];
	#waitingText = 0;
	#draining = false;
	#rest = '';
	#chunks = 0;
	/** The paste that is arriving. It is held back until its end shows that it is short. */
	#paste: string[] | undefined;
	#flooded = false;

	constructor(handlers: InputHandlers) {
		this.#handlers = handlers;
	}

	/** Takes a chunk as the terminal sent it. */
	push(chunk: string): void {
		this.#chunks++;
		const {inputs, rest} = parseInput(this.#rest + chunk);
		this.#rest = rest;
		this.#take(inputs);
		if (this.#paste || this.#flooded) {
			this.#afterSilence(this.#paste ? pasteMs : floodMs, [{paste: 'end'}]);
		} else if (rest !== '') {
			this.#afterSilence(sequenceMs, abandoned(rest));
		}
	}

	#afterSilence(ms: number, inputs: ReadonlyArray<Input | TerminalReport>): void {
		const chunks = this.#chunks;
		const check = async (): Promise<void> => {
			// After a stall the timer comes due before waiting input is read, so that gets one more turn.
			await setImmediate();
			if (this.#chunks !== chunks) return;
			this.#rest = '';
			this.#take(inputs);
		};

		setTimeout(() => void check(), ms);
	}

	#take(inputs: ReadonlyArray<Input | TerminalReport>): void {
		for (const input of inputs) {
			if ('cursor' in input) this.#handlers.onCursor(input.cursor);
			else if ('paste' in input) this.#markPaste(input.paste);
			else if (this.#paste) this.#hold(this.#paste, input);
			else this.#enqueue(input);
		}

		if (!this.#draining) void this.#drain();
	}

	#markPaste(edge: 'start' | 'end'): void {
		const pasted = this.#flooded ? [] : (this.#paste ?? []);
		this.#paste = edge === 'start' ? [] : undefined;
		this.#flooded = false;
		if (pasted.length > 0 && this.#handlers.takesPaste?.()) this.#enqueue({pasted: pasted.join('')});
		else for (const key of pasted) this.#enqueue({key});
	}

	#hold(paste: string[], input: Input): void {
		if (this.#flooded || !isText(input)) return;
		paste.push(input.key);
		const longest = this.#handlers.takesPaste?.() ? longestWholePaste : longestPaste;
		if (paste.length > longest) this.#refuse();
	}

	#enqueue(input: Input): void {
		const isInterrupt = 'control' in input && input.control === 'interrupt';
		if (this.#flooded && !isInterrupt) return;
		if (isInterrupt) this.#keepFirst(keptBeforeInterrupt);
		this.#waiting.push(input);
		if (isText(input)) this.#waitingText++;
		if (this.#waitingText > longestBurst) {
			this.#keepFirst(0);
			this.#refuse();
		}
	}

	#keepFirst(count: number): void {
		const dropped = this.#waiting.splice(count);
		this.#waitingText -= dropped.filter(isText).length;
	}

	#refuse(): void {
		this.#flooded = true;
		this.#handlers.onFlood();
	}

	async #drain(): Promise<void> {
		this.#draining = true;
		while (this.#waiting.length > 0) {
			const input = this.#waiting.shift()!;
			if (isText(input)) this.#waitingText--;
			this.#handlers.onInput(input);
			for (let turn = 0; turn < turnsPerInput; turn++) await setImmediate();
		}

		this.#draining = false;
	}
}
