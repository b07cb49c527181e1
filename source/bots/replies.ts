import {grouped, quoted} from '../common/words.js';
import type {Fault} from './fault.js';

/** What a bot said to a position, or what it did wrong. */
export type BotResponse = {readonly answer: string} | Fault;

/** The most characters that a bot may print for one position, blank lines included. */
export const longestReply = 4096;

const firstLine = (text: string): string => text.split('\n', 1)[0]!.trim();

/** Reads a bot's stdout, which should be one line for each position and nothing in between. */
export class ReplyReader {
	#due = false;
	#held = '';
	#characters = 0;
	#answer: string | undefined;

	/** Notes that a position has been sent. */
	expect(): void {
		this.#due = true;
		this.#characters = 0;
	}

	/** Takes any piece of the output. After a fault it must be given no more. */
	read(piece: string): BotResponse | undefined {
		this.#characters += piece.length;
		if (this.#characters > longestReply)
			return {
				kind: 'stray output',
				deed: `flooded stdout with over ${grouped(longestReply)} characters for one move`,
			};
		const text = (this.#held + piece).trimStart();
		this.#held = '';
		if (!this.#due) return this.#surplus(text);
		const end = text.indexOf('\n');
		if (end === -1) {
			this.#held = text;
			return undefined;
		}

		this.#due = false;
		this.#answer = firstLine(text);
		return this.#surplus(text.slice(end).trimStart()) ?? {answer: this.#answer};
	}

	#surplus(text: string): BotResponse | undefined {
		if (text === '') return undefined;
		const extra = quoted(firstLine(text));
		const deed =
			this.#answer === undefined
				? `printed ${extra} before it had a position`
				: `answered twice, ${quoted(this.#answer)} and ${extra}`;
		return {kind: 'stray output', deed: `${deed}; print only moves on stdout, and the rest on stderr`};
	}
}
